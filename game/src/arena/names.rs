//! What things are called. A kind's texts are found by its own name: `gear-sword`, `team-sun`.

use super::prelude::*;

/// Such as `move-speed`.
pub fn id_of(kind: impl Into<&'static str>) -> &'static str {
    kind.into()
}

/// The text `FAMILY-KIND`.
pub fn name(text: &Text, family: &str, kind: impl Into<&'static str>) -> String {
    text.get(&format!("{family}-{}", id_of(kind)))
}

/// The text `id`, whose one variable is `$name`.
pub fn about(text: &Text, id: &str, name: &str) -> String {
    text.with(id, [("name", name.into())])
}

pub fn kind_of(gear: Gear) -> &'static str {
    match gear {
        Gear::Weapon(weapon) => id_of(weapon.kind),
        Gear::Item(item) => id_of(item.kind),
    }
}

pub fn gear_id(gear: Gear) -> String {
    format!("gear-{}", kind_of(gear))
}

pub fn gear(text: &Text, gear: Gear) -> String {
    text.get(&gear_id(gear))
}

/// Who sits where.
#[derive(Clone, Debug)]
pub struct Names {
    pub me: Seat,
    people: Vec<(Seat, String)>,
    /// Nobody is then called "you".
    is_watched: bool,
}

impl Names {
    pub fn new(me: Seat, people: &[Person]) -> Self {
        let mut names = Self { me, people: Vec::new(), is_watched: false };
        names.follow(people);
        names
    }

    /// For someone who only follows the player at `seat`.
    pub fn watched(seat: Seat, people: &[(Seat, String)]) -> Self {
        Self { me: seat, people: people.into(), is_watched: true }
    }

    /// People come and go during a match.
    pub fn follow(&mut self, people: &[Person]) {
        self.people = people.iter().map(|person| (person.seat, person.name.clone())).collect();
    }

    /// A bot goes by its team and its place.
    pub fn player(&self, text: &Text, seat: Seat) -> String {
        match self.people.iter().find(|person| person.0 == seat) {
            _ if seat == self.me && !self.is_watched => text.get("arena-you"),
            Some((_, name)) => name.clone(),
            None => format!("{} {}", name(text, "team", seat.team), seat.place + 1),
        }
    }

    pub fn killer(&self, text: &Text, killer: Killer) -> String {
        match killer {
            Killer::Player(seat) => self.player(text, seat),
            Killer::Creature(kind) => name(text, "creature", kind),
            Killer::Boss(kind) => name(text, "boss", kind),
        }
    }
}

pub fn verdict(text: &Text, verdict: Verdict) -> String {
    let team = |team| [("team", name(text, "team", team).into())];
    match verdict {
        Verdict::Boss(winner) => text.with("verdict-boss", team(winner)),
        Verdict::Elimination(winner) => text.with("verdict-elimination", team(winner)),
        Verdict::Draw => text.get("verdict-draw"),
    }
}

/// The match's clock, which counts up and so is rounded down.
pub fn clock(time: Ticks) -> String {
    Ticks(time.0 - time.0 % Ticks::PER_SECOND).on_a_clock()
}

/// With one decimal, where that is not 0.
pub fn tenths(text: &Text, tenths: u32) -> String {
    match tenths % 10 {
        0 => (tenths / 10).to_string(),
        rest => format!("{}{}{rest}", tenths / 10, text.get("decimal-mark")),
    }
}

pub fn seconds(text: &Text, time: Ticks) -> String {
    format!("{} s", tenths(text, (time.0 + 3) / 6))
}
