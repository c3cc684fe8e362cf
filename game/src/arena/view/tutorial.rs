//! The hints of a first match. Each waits until it is of use, and goes once it has been followed
//! or has had its time.

use super::{Seen, status};
use crate::{
    arena::{prelude::*, steering::*},
    engine::input::Device,
};
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

/// A hint that is followed at once can still be read.
const SHORTEST: Ticks = Ticks::from_seconds(2);

/// In order of urgency. Each has a text `lesson-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Lesson {
    Walk,
    Attack,
    Dodge,
    Rest,
    Active,
    Hunt,
    Grace,
    Stag,
    Bonfire,
    Smithy,
    Merchant,
    Sight,
    Pack,
}

pub struct Tutorial {
    settings: Settings,
    waiting: Vec<Lesson>,
    /// With how long it has shown, and whether it has been followed.
    showing: Option<(Lesson, Ticks, bool)>,
    start: Option<rules::Point>,
}

/// The first slot with an active.
fn active_slot(me: &Member) -> Option<Slot> {
    let is_active = |held: Held| matches!(held.gear, Gear::Item(item) if item.kind.is_active());
    Slot::ALL.into_iter().find(|&slot| me.slots[slot as usize].is_some_and(is_active))
}

impl Lesson {
    /// How long it shows if it is not followed. The controls stay until they have been tried.
    fn longest(self) -> Option<Ticks> {
        match self {
            Self::Walk | Self::Attack => None,
            Self::Dodge => Some(Ticks::from_seconds(4)),
            _ => Some(Ticks::from_seconds(9)),
        }
    }

    fn is_due(self, Seen { view, me, assets }: Seen, settings: &Settings) -> bool {
        match self {
            Self::Bonfire if view.tick < settings.bonfire_opens => false,
            Self::Smithy if view.tick < settings.smithies_open => false,
            Self::Walk | Self::Attack | Self::Hunt | Self::Sight => true,
            Self::Dodge => {
                view.warnings.iter().any(|warning| warning.at.distance(me.at) < 6 * CELL)
            }
            Self::Rest => me.health * 3 <= me.stats[Stat::Health as usize],
            Self::Active => active_slot(me).is_some(),
            Self::Grace => view.grace_left < Ticks::from_seconds(15),
            Self::Stag => view.stag_wakes_in.0 == 0,
            Self::Bonfire => Stat::ALL.into_iter().any(|stat| {
                let next = assets.tuning.training(stat, me.trained[stat as usize]);
                next.is_some_and(|training| training.cost <= me.experience)
            }),
            Self::Smithy => me.slots.iter().flatten().any(|held| {
                let price =
                    held.gear.weapon().and_then(|it| assets.tuning.upgrade_price(Gear::Weapon(it)));
                price.is_some_and(|price| price <= me.coins)
            }),
            Self::Merchant => view.tick >= settings.merchant_arrives(&assets.tuning),
            Self::Pack => view.tick > Ticks::from_seconds(45),
        }
    }

    fn is_followed(self, Seen { view, me, .. }: Seen, start: rules::Point) -> bool {
        let is_it = |event: &Event| match (self, *event) {
            (Self::Attack, Event::Attacked { who })
            | (Self::Active, Event::Activated { who, .. }) => Some(who) == me.body,
            (Self::Hunt, Event::Gathered { seat, .. })
            | (Self::Bonfire, Event::Trained { seat, .. })
            | (Self::Smithy, Event::Upgraded { seat }) => seat == me.seat,
            _ => false,
        };
        self == Self::Walk && me.at.distance(start) > CELL || view.events.iter().any(is_it)
    }
}

impl Tutorial {
    pub fn new(settings: &Settings) -> Self {
        let applies = |lesson: &Lesson| match lesson {
            Lesson::Bonfire => settings.bonfire,
            Lesson::Smithy => settings.smithies > 0,
            Lesson::Merchant => settings.merchant,
            _ => true,
        };
        Self {
            settings: settings.clone(),
            waiting: Lesson::iter().filter(applies).collect(),
            showing: None,
            start: None,
        }
    }

    pub fn tick(&mut self, seen: Seen, is_wanted: bool) {
        let start = *self.start.get_or_insert(seen.me.at);
        self.waiting.retain(|lesson| !lesson.is_followed(seen, start));
        if !is_wanted || seen.me.life != Life::Alive {
            self.showing = None;
            return;
        }
        if let Some((lesson, time, is_followed)) = &mut self.showing {
            time.count_up();
            *is_followed |= lesson.is_followed(seen, start);
            let is_stale = lesson.longest().is_some_and(|longest| *time > longest);
            if is_stale || *is_followed && *time > SHORTEST {
                self.showing = None;
            }
        } else if let Some(place) =
            self.waiting.iter().position(|lesson| lesson.is_due(seen, &self.settings))
        {
            self.showing = Some((self.waiting.remove(place), Ticks::ZERO, false));
        }
    }

    /// The sort of place that the hint speaks of.
    pub fn goal(&self) -> Option<Sign> {
        match self.showing?.0 {
            Lesson::Bonfire => Some(Sign::Bonfire),
            Lesson::Smithy => Some(Sign::Smithy),
            _ => None,
        }
    }

    pub fn draw(&self, painter: &mut Painter, seen: Seen) {
        use Button::*;
        let Some((lesson, ..)) = self.showing else { return };
        let buttons = match lesson {
            Lesson::Walk => WALK_BUTTONS.into(),
            Lesson::Attack => vec![ArenaAttack],
            Lesson::Active => {
                Vec::from_iter(active_slot(seen.me).map(|slot| SLOT_BUTTONS[slot as usize]))
            }
            Lesson::Pack => vec![ArenaPack],
            _ => Vec::new(),
        };
        let caption = match (lesson, painter.controls.device()) {
            (Lesson::Attack, Device::Gamepad) => painter.text.get("lesson-attack-on-pad"),
            (Lesson::Grace, _) if seen.view.members.len() == 1 => {
                painter.text.get("lesson-grace-alone")
            }
            _ => names::name(painter.text, "lesson", lesson),
        };
        let hint = match painter.words_for_fingers(&format!("lesson-{}", <&str>::from(lesson))) {
            Some(words) => Hint::new([], words),
            None => painter.hint_saying(&buttons, caption),
        };
        let hint = Hint { color: CYAN, ..hint }.unclickable();
        painter.prompt(&[hint], painter.foot(status::HEIGHT + 30).row(0, 30).center());
    }
}

#[cfg(test)]
mod tests {
    use super::{Lesson, Tutorial};
    use crate::{
        arena::{assets::ArenaAssets, tests::match_of_bots, view::Seen},
        engine::testing::{loaded, runtime},
    };
    use arena_rules::{Settings, Team};

    /// The hints that a bot would be shown in its first minutes, in order.
    fn lessons(settings: &Settings, is_wanted: bool, ticks: u32, plays: bool) -> Vec<Lesson> {
        let assets = loaded(ArenaAssets::load(&runtime().assets));
        let (mut game, mut tutorial) = (match_of_bots("hints", settings), Tutorial::new(settings));
        let mut shown = Vec::from_iter((0..ticks).filter_map(|_| {
            if plays {
                game.tick(&[]);
            }
            let view = game.view(Team::Sun);
            tutorial.tick(Seen { view, me: &view.members[0], assets: &assets }, is_wanted);
            Some(tutorial.showing?.0)
        }));
        shown.dedup();
        shown
    }

    #[test]
    fn the_first_hint_stays_until_the_player_walks() {
        assert_eq!(lessons(&Settings::new(2, 1, "hints"), true, 3_000, false), [Lesson::Walk]);
    }

    #[test]
    fn each_hint_comes_once_and_none_speaks_of_a_structure_that_is_not_there() {
        let usual = Settings::new(2, 1, "hints");
        let bare = Settings { bonfire: false, smithies: 0, ..usual.clone() };
        let [usual, bare] = [usual, bare].map(|settings| lessons(&settings, true, 10_000, true));
        for lesson in [Lesson::Sight, Lesson::Grace, Lesson::Pack] {
            assert_eq!(usual.iter().filter(|&&shown| shown == lesson).count(), 1, "{usual:?}");
        }
        let has_a_shop = |shown: &[Lesson]| {
            shown.iter().any(|it| matches!(it, Lesson::Bonfire | Lesson::Smithy))
        };
        assert!(has_a_shop(&usual) && !has_a_shop(&bare), "{usual:?}, {bare:?}");
    }

    #[test]
    fn hints_that_are_turned_off_do_not_show() {
        assert_eq!(lessons(&Settings::new(2, 1, "hints"), false, 600, true), []);
    }
}
