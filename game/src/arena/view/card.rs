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
            let power = match item.kind.power() {
                Power::Dashes => in_tenths("fact-distance", it.power),
                Power::PoisonsShots | Power::PoisonsBlows => {
                    fact("fact-poison", it.power, it.power.to_string())
                }
                Power::Raises(Stat::Health) => {
                    fact("fact-effect", it.power, format!("+{}", it.power))
                }
                Power::Shields => fact("fact-effect", it.power, format!("-{}%", it.power)),
                Power::Raises(_) | Power::Own => {
                    fact("fact-effect", it.power, format!("+{}%", it.power))
                }
            };
            let lasts = fact("fact-lasts", it.lasts.0, names::seconds(text, it.lasts));
            let cooldown = fact("fact-cooldown", it.cooldown.0, names::seconds(text, it.cooldown));
            let cooldown = Fact { merit: -cooldown.merit, ..cooldown };
            let lasts = Some(lasts).filter(|_| item.kind.power() != Power::Dashes);
            [Some(power), lasts, Some(cooldown)]
                .into_iter()
                .flatten()
                .filter(|fact| fact.merit != 0)
                .collect()
        }
    }
}

fn are_alike(one: Gear, other: Gear) -> bool {
    match (one, other) {
        (Gear::Item(one), Gear::Item(other)) => one.kind == other.kind,
        (one, other) => matches!((one, other), (Gear::Weapon(_), Gear::Weapon(_))),
    }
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
        let (sort, has_levels) = match gear {
            Gear::Weapon(weapon) if weapon.kind.is_ranged() => ("sort-ranged", true),
            Gear::Weapon(_) => ("sort-melee", true),
            Gear::Item(item) if item.kind.is_active() => {
                ("sort-active", tuning.has_levels(item.kind))
            }
            Gear::Item(item) => ("sort-passive", tuning.has_levels(item.kind)),
        };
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
        HEAD + painter.height_of(&self.about, WIDTH)
            + (self.rows.len() as i32 + i32::from(self.rival.is_some())) * LINE_HEIGHT
            + 6
    }

    /// From the top of `area` down.
    pub fn draw(&self, painter: &mut Painter, area: Area) {
        let (text, heights) = (
            painter.text,
            [Px(HEAD), Px(painter.height_of(&self.about, area.w()) + 3), Px(1), Fill],
        );
        let [head, about, rule, facts] = area.rows(heights);
        let [icon, words] = head.columns([Px(32), Fill]);
        slots::draw_gear(painter, self.gear, icon.position + point(0, 1));
        painter.label(&names::gear_id(self.gear), words.row(0, LINE_HEIGHT), WHITE);
        painter.write(
            &self.grade,
            words.row(1, LINE_HEIGHT),
            sheets::rarity_color(sheets::grade(self.gear).0).may_be_cut(),
        );
        painter.paragraph(&self.about, about, SILVER);
        painter.fill(rule, GREY);
        if let Some(rival) = self.rival {
            let name = text.get(&names::gear_id(rival));
            painter.write(
                &text.with("card-against", [("name", name.into())]),
                facts.row(0, LINE_HEIGHT),
                GREY,
            );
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
            other
                .iter()
                .for_each(|other| painter.write(&other.shown, theirs, GREY.right_aligned()));
            painter.write(&fact.shown, own, color.right_aligned());
            painter.write(arrow, sign, color.right_aligned());
        }
    }
}
