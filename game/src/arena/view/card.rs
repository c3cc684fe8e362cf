//! A card that says what a piece of gear does, and how that compares with what is held.

use super::slots;
use crate::arena::prelude::*;
use std::cmp::Ordering;

pub const WIDTH: i32 = 236;
const HEAD: i32 = 32;

/// One line of a card.
#[derive(Debug)]
pub struct Fact {
    pub label: &'static str,
    /// The more, the better.
    merit: i64,
    pub shown: String,
}

/// A common one of the first level.
pub fn plain(kind: WeaponKind) -> Weapon {
    Weapon { kind, rarity: Rarity::Common, level: 1 }
}

pub fn facts(gear: Gear, tuning: &Tuning, text: &Text) -> Vec<Fact> {
    let fact = |label, merit: u32, shown| Fact { label, merit: merit.into(), shown };
    let in_tenths = |label, tenths| fact(label, tenths, names::tenths(text, tenths));
    match gear {
        Gear::Weapon(weapon) => {
            let it = tuning.weapon(weapon);
            let (blow, period) = (it.damage * it.shots, it.period.0.max(1));
            let each = if it.shots > 1 {
                format!("{}×{}", it.shots, it.damage)
            } else {
                blow.to_string()
            };
            let a_second = blow * Ticks::PER_SECOND / period;
            vec![
                fact("fact-damage", blow, each),
                in_tenths("fact-rate", (10 * Ticks::PER_SECOND + period / 2) / period),
                fact("fact-damage-a-second", a_second, a_second.to_string()),
                in_tenths("fact-reach", ((it.reach * 10 + CELL / 2) / CELL) as u32),
            ]
        }
        Gear::Item(item) => {
            let it = tuning.item(item);
            let (label, shown) = match item.kind.power() {
                Power::Dashes => ("fact-distance", names::tenths(text, it.power)),
                Power::PoisonsShots | Power::PoisonsBlows => ("fact-poison", it.power.to_string()),
                Power::Raises(Stat::Health) => ("fact-effect", format!("+{}", it.power)),
                Power::Shields => ("fact-effect", format!("-{}%", it.power)),
                Power::Raises(_) | Power::Own => ("fact-effect", format!("+{}%", it.power)),
            };
            let lasts = fact("fact-lasts", it.lasts.0, names::seconds(text, it.lasts));
            let cooldown = fact("fact-cooldown", it.cooldown.0, names::seconds(text, it.cooldown));
            let cooldown = Fact { merit: -cooldown.merit, ..cooldown };
            let lasts = Some(lasts).filter(|_| item.kind.power() != Power::Dashes);
            let all = [Some(fact(label, it.power, shown)), lasts, Some(cooldown)];
            all.into_iter().flatten().filter(|fact| fact.merit != 0).collect()
        }
    }
}

/// Any two weapons are, and two items of one kind.
fn are_alike(one: Gear, other: Gear) -> bool {
    one.item().map(|item| item.kind) == other.item().map(|item| item.kind)
}

/// What `gear` is best compared with: the weapon in hand, or an item of its kind.
pub fn counterpart(gear: Gear, me: &Member) -> Option<Gear> {
    let slots = [me.slots[me.wielded as usize]].into_iter().chain(me.slots);
    slots.flatten().map(|held| held.gear).find(|&held| are_alike(held, gear))
}

pub struct GearCard {
    gear: Gear,
    grade: String,
    about: String,
    /// Each with the same fact of what it is compared with.
    pub rows: Vec<(Fact, Option<Fact>)>,
    rival: Option<Gear>,
}

impl GearCard {
    pub fn new(gear: Gear, held: Option<Gear>, tuning: &Tuning, text: &Text) -> Self {
        let rival = held.filter(|&held| are_alike(held, gear));
        let mut others =
            rival.map(|held| facts(held, tuning, text)).unwrap_or_default().into_iter();
        let (rarity, level) = sheets::grade(gear);
        let sort = match gear {
            Gear::Weapon(weapon) if weapon.kind.is_ranged() => "sort-ranged",
            Gear::Weapon(_) => "sort-melee",
            Gear::Item(item) if item.kind.is_active() => "sort-active",
            Gear::Item(_) => "sort-passive",
        };
        let has_levels = gear.item().is_none_or(|item| tuning.has_levels(item.kind));
        let level = has_levels.then(|| text.count("gear-level", level.into()));
        let grade = [names::name(text, "rarity", rarity), text.get(sort)].into_iter().chain(level);
        Self {
            gear,
            grade: Vec::from_iter(grade).join(" · "),
            about: text.get(&format!("{}-about", names::gear_id(gear))),
            rows: facts(gear, tuning, text).into_iter().map(|fact| (fact, others.next())).collect(),
            rival,
        }
    }

    pub fn height(&self, painter: &Painter) -> i32 {
        let lines = self.rows.len() as i32 + i32::from(self.rival.is_some());
        HEAD + painter.height_of(&self.about, WIDTH) + lines * LINE_HEIGHT + 6
    }

    /// From the top of `area` down.
    pub fn draw(&self, painter: &mut Painter, area: Area) {
        let about_height = painter.height_of(&self.about, area.w()) + 3;
        let [head, about, rule, facts] = area.rows([Px(HEAD), Px(about_height), Px(1), Fill]);
        let [icon, words] = head.columns([Px(32), Fill]);
        slots::draw_gear(painter, self.gear, icon.position + point(0, 1));
        painter.label(&names::gear_id(self.gear), words.row(0, LINE_HEIGHT), WHITE);
        let color = sheets::rarity_color(sheets::grade(self.gear).0);
        painter.write(&self.grade, words.row(1, LINE_HEIGHT), color.may_be_cut());
        painter.paragraph(&self.about, about, SILVER);
        painter.fill(rule, GREY);
        if let Some(rival) = self.rival {
            let line =
                names::about(painter.text, "card-against", &names::gear(painter.text, rival));
            painter.write(&line, facts.row(0, LINE_HEIGHT), GREY);
        }
        for (row, (fact, other)) in (usize::from(self.rival.is_some())..).zip(&self.rows) {
            let [label, theirs, own, sign] =
                facts.row(row, LINE_HEIGHT).columns([Fill, Px(47), Px(47), Px(11)]);
            let (arrow, color) = match other.as_ref().map(|other| fact.merit.cmp(&other.merit)) {
                Some(Ordering::Greater) => ("↑", LIME),
                Some(Ordering::Less) => ("↓", ORANGE),
                _ => ("", WHITE),
            };
            painter.label(fact.label, label, SILVER);
            if let Some(other) = other {
                painter.write(&other.shown, theirs, GREY.right_aligned());
            }
            painter.write(&fact.shown, own, color.right_aligned());
            painter.write(arrow, sign, color.right_aligned());
        }
    }
}
