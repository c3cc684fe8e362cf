//! The small signs for Duel's numbers, and figures written with them.

use crate::{duel::prelude::*, engine::text::Language};
use strum::EnumCount as _;
use strum_macros::{AsRefStr, EnumCount};

const _: () = assert!(Mark::COUNT as i32 == MARK_COUNT);
const GAP: i32 = 5;

/// The pictures of [`MARKS`], in its order. Most have a text `mark-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumCount)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Health,
    Energy,
    Strength,
    Speed,
    Shield,
    Magic,
    Critical,
    Wind,
    Calm,
    Heat,
    Ready,
    Coin,
    Computer,
    Strike,
    Feint,
    Break,
    Charged,
    Support,
    Guard,
    Counter,
    Evade,
    Poison,
    Burning,
    Chill,
    Sealed,
    Resting,
}

impl Mark {
    pub fn name(self, text: &Text) -> String {
        text.get(&format!("mark-{}", self.as_ref()))
    }
}

impl From<Mark> for Frame {
    fn from(mark: Mark) -> Self {
        MARKS.frame(mark as u32, 0)
    }
}

impl From<Attribute> for Mark {
    fn from(attribute: Attribute) -> Self {
        match attribute {
            Attribute::Strength => Self::Strength,
            Attribute::Speed => Self::Speed,
            Attribute::Shield => Self::Shield,
            Attribute::Magic => Self::Magic,
            Attribute::Critical => Self::Critical,
        }
    }
}

impl From<Condition> for Mark {
    fn from(condition: Condition) -> Self {
        match condition {
            Condition::Wind => Self::Wind,
            Condition::Calm => Self::Calm,
            Condition::Heat => Self::Heat,
        }
    }
}

impl From<Kind> for Mark {
    fn from(kind: Kind) -> Self {
        use Mark::*;
        [Strike, Feint, Break, Charged, Support, Guard, Counter, Evade][kind as usize]
    }
}

impl From<Ailment> for Mark {
    fn from(ailment: Ailment) -> Self {
        [Self::Poison, Self::Burning, Self::Chill, Self::Sealed][ailment as usize]
    }
}

/// A name from the roster, in the player's language.
pub fn say<'a>(words: &'a Words, text: &'a Text) -> &'a str {
    let own = if text.language().base() == Language::SPANISH { &words.es } else { &words.en };
    text.phrase(&words.en).unwrap_or(own)
}

/// A number with its sign. A gain is the actor's, and a loss the rival's.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub mark: Mark,
    pub number: String,
    pub color: Color,
}

impl Figure {
    pub fn new(mark: impl Into<Mark>, number: impl ToString, color: Color) -> Self {
        Self { mark: mark.into(), number: number.to_string(), color }
    }

    fn gain(mark: impl Into<Mark>, amount: u32) -> Self {
        Self::new(mark, format!("+{amount}"), LIME)
    }

    fn loss(mark: impl Into<Mark>, amount: u32) -> Self {
        Self::new(mark, format!("-{amount}"), ORANGE)
    }

    pub fn is_loss(&self) -> bool {
        self.color == ORANGE
    }

    pub fn of_preview(preview: &Preview) -> Self {
        match *preview {
            Preview::Damage { least, most } => {
                Self::new(Mark::Health, format!("{least}-{most}"), ORANGE)
            }
            Preview::Heal { amount } => Self::gain(Mark::Health, amount),
            Preview::Energy { amount } => Self::gain(Mark::Energy, amount),
            Preview::Raise { attribute, amount } => Self::gain(attribute, amount),
            Preview::Lower { attribute, amount } => Self::loss(attribute, amount),
            Preview::Afflict { ailment, rounds } => Self::new(ailment, rounds, ORANGE),
        }
    }

    pub fn of_event(event: &Event) -> Vec<Self> {
        match *event {
            Event::Damaged { amount, blocked, .. } => {
                let parts = [(Mark::Shield, blocked), (Mark::Health, amount)].into_iter();
                parts.filter(|part| part.1 > 0).map(|(mark, lost)| Self::loss(mark, lost)).collect()
            }
            Event::Healed { amount } => vec![Self::gain(Mark::Health, amount)],
            Event::Energized { amount } => vec![Self::gain(Mark::Energy, amount)],
            Event::Raised { attribute, amount } => vec![Self::gain(attribute, amount)],
            Event::Lowered { attribute, amount } => vec![Self::loss(attribute, amount)],
            Event::Afflicted { ailment, rounds } => vec![Self::new(ailment, rounds, ORANGE)],
        }
    }

    pub fn of_act(act: &Act) -> Vec<Self> {
        act.events.iter().flat_map(Self::of_event).collect()
    }

    pub fn of_harm(harm: &Harm) -> Vec<Self> {
        Vec::from_iter((harm.amount > 0).then(|| Self::loss(harm.ailment, harm.amount)))
    }

    /// Strength and speed, and whichever of the others the fighter has.
    pub fn of_attributes(side: &Side, color: Color) -> Vec<Self> {
        let all = [
            (Mark::Strength, side.strength, ""),
            (Mark::Speed, side.speed, ""),
            (Mark::Shield, side.shield, ""),
            (Mark::Magic, side.magic, ""),
            (Mark::Critical, side.critical, "%"),
        ];
        let had = all.into_iter().filter(|&(_, value, _)| value > 0);
        had.map(|(mark, value, unit)| Self::new(mark, format!("{value}{unit}"), color)).collect()
    }
}

pub fn width_of(painter: &Painter, figures: &[Figure]) -> i32 {
    let widths =
        figures.iter().map(|figure| painter.font.width(&figure.number) + MARKS.width + 1 + GAP);
    (widths.sum::<i32>() - GAP).max(0)
}

/// Side by side, from `top_left`.
pub fn draw(painter: &mut Painter, figures: &[Figure], mut top_left: Point) {
    for figure in figures {
        painter.sprite(figure.mark, top_left);
        let after = top_left + point(MARKS.width + 1, 0);
        painter.write_at(&figure.number, after, figure.color.outlined());
        top_left.x += width_of(painter, std::slice::from_ref(figure)) + GAP;
    }
}
