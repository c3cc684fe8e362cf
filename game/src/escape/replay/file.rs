//! A recording as a file. Anyone may have made the file, so all that play relies on is checked.

use super::{Recording, Setup};
use crate::{
    engine::storage::{Flaw, Stored, sealed},
    escape::{
        level::{
            campaign::MOST_LEVELS,
            fields::{MOST_DOORS, MOST_THINGS},
            ground::LARGEST_SIDE,
        },
        run::prelude::*,
        scripts::player::MOST_HEALTH,
    },
};
use std::io;

/// Of play. A room without a clock stands still while the player thinks, so that adds little.
const LONGEST_HOURS: u32 = 100;
/// Of all the levels together: four of the largest.
const MOST_CELLS: usize = 1_100_000;
const LONGEST_TEXT: usize = 4_000;

/// The tag that tells a run of Escape from the other kinds of replay.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode<R> {
    Escape(R),
}

impl Stored for Recording {
    const LIMIT_MB: u64 = sealed::REPLAY_LIMIT_MB;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let Mode::<Self>::Escape(recording) = sealed::unseal(bytes, sealed::REPLAY_FORMAT)?;
        recording.check().map_err(Flaw::Damaged)?;
        Ok(recording)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        self.check().map_err(io::Error::other)?;
        // Format 2 added the placed things, levels without a clock, and more doors than one.
        let is_plain = |setup: &Setup| setup.things.is_empty() && setup.tuning.clock_seconds > 0;
        let format = if self.setups.iter().all(is_plain) && self.routes.is_none() { 1 } else { 2 };
        sealed::seal(format, &Mode::Escape(self))
    }
}

fn require(holds: bool, fault: impl ToString) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_string()) }
}

impl Recording {
    fn check(&self) -> Result<(), String> {
        let Self { setups, legs, .. } = self;
        require(setups.len() <= MOST_LEVELS, format!("it has more than {MOST_LEVELS} levels"))?;
        let routes = self.routes();
        require(
            routes.fits(setups.iter().map(|setup| setup.more_doors.len() + 1)),
            "its doors and its levels do not match",
        )?;
        require((1..=setups.len()).contains(&legs.len()), "its play and its levels do not match")?;
        let longest = Ticks::from_seconds(LONGEST_HOURS * 3600);
        require(
            self.ticks() <= longest,
            format!("it is longer than the limit of {LONGEST_HOURS} hours"),
        )?;
        let cells: usize = setups.iter().map(|setup| setup.board.len()).sum();
        require(cells <= MOST_CELLS, format!("its levels have more than {MOST_CELLS} cells"))?;
        let names = setups.iter().flat_map(|setup| [&setup.file, &setup.title]);
        for name in names.chain([&self.seed]).chain(&self.custom).chain(&self.pack) {
            let fits = name.chars().count() <= LONGEST_TEXT;
            require(fits, format!("a name in it has more than {LONGEST_TEXT} characters"))?;
        }
        let in_level = |index: usize| move |fault| format!("in level {}, {fault}", index + 1);
        for (index, setup) in setups.iter().enumerate() {
            setup.check().map_err(in_level(index))?;
        }
        for (index, leg) in legs.iter().enumerate() {
            leg.check(index + 1 == legs.len()).map_err(in_level(index))?;
        }
        require(routes.taken_by(legs).count() >= legs.len(), "its play and its levels do not match")
    }

    pub fn file_name(&self) -> String {
        // Two copies of the game may start one seed in one second, or go on from one save.
        let mark = match self.last_moment().filter(|_| self.is_over()) {
            Some(moment) => format!("{:04x}", moment.2 as u16),
            None => "unfinished".into(),
        };
        sealed::replay_name(self.started, &self.seed, &mark)
    }
}

fn can_be_shown(content: &Content) -> bool {
    let pictures = Theme::all().count() as u32 * PICTURES_A_THEME;
    !matches!(content, Content::Enemy(stats) if stats.picture >= pictures)
}

impl Setup {
    fn check(&self) -> Result<(), String> {
        let board = self.board().ok_or("the board is ragged")?;
        let side = board.width.max(board.height);
        require(side <= LARGEST_SIDE, format!("the board is over {LARGEST_SIDE} cells a side"))?;
        let chests = self.chests.len();
        require(chests <= MOST_THINGS as usize, format!("there are over {MOST_THINGS} chests"))?;
        let mut on_floor = self.chests.iter().map(|&(cell, _)| cell).chain([self.hero]);
        let doors = Vec::from_iter(self.doors().iter().map(|door| door.cell));
        require(
            doors.len() <= MOST_DOORS as usize && doors.is_sorted(),
            "the doors make no sense",
        )?;
        let standing = on_floor.clone().chain(doors.iter().copied());
        let mut taken = BTreeSet::from_iter(standing.map(|cell| (cell, Layer::Standing)));
        require(taken.len() == chests + doors.len() + 1, "two things share a cell")?;
        let is_inside = doors.iter().all(|&door| board.contains(door))
            && on_floor.all(|cell| board.is_floor(cell));
        require(is_inside, "a thing is off the floor")?;
        require(self.chests.iter().all(|(_, held)| can_be_shown(held)), "an enemy is unknown")?;
        let things = self.things.len();
        require(things <= MOST_THINGS as usize, format!("there are over {MOST_THINGS} things"))?;
        for thing in &self.things {
            let script =
                thing.script().ok_or("a thing is unknown, or has a field that it cannot")?;
            require(board.is_floor(thing.cell), "a thing is off the floor")?;
            require(taken.insert((thing.cell, script.layer())), "two things share a cell")?;
        }
        require(
            self.tuning.entry_health() > 0 && self.tuning.max_health <= MOST_HEALTH,
            format!("the hero's health is not from 1 to {MOST_HEALTH}"),
        )
    }
}

impl Leg {
    fn check(&self, is_last: bool) -> Result<(), String> {
        let times = self.moments.iter().map(|moment| moment.0);
        require(
            [Ticks::ZERO].into_iter().chain(times).is_sorted_by(|early, late| early < late)
                && self.moments.last().is_none_or(|last| last.0 <= self.ticks),
            "the actions are out of order",
        )?;
        require(
            self.unopened.len() <= MOST_THINGS as usize && self.unopened.iter().all(can_be_shown),
            "the unopened chests make no sense",
        )?;
        require(is_last || self.outcome == Some(Outcome::Cleared), "the door was never opened")
    }
}
