//! The rosters that the tests use.

use dice::Seed;
use duel_rules::{Duel, Effect, Event, Kind, Mistake, Roster, Round, Seat, Slot};
use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;

pub const RULES: &str = "rules.toml";
pub const FIGHTER: &str = "fighters/sample/fighter.toml";
pub const STAGE: &str = "stages/yard/stage.toml";

/// The abilities of a fighter in [`plain`]. `HIT` deals 100, and `FINISH` costs 80.
pub const HIT: Slot = Slot::First;
pub const WAIT: Slot = Slot::Second;
pub const SPECIAL: Slot = Slot::Third;
pub const FINISH: Slot = Slot::Fourth;

pub fn shipped() -> Roster {
    Roster::load(&disk::Disk, &shipped_folder()).unwrap()
}

pub fn shipped_folder() -> PathBuf {
    in_crate("../../../data/duel")
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A copy of the frozen sample, to be edited.
pub struct Sample(TempDir);

impl Sample {
    pub fn new() -> Self {
        let sample = Self(TempDir::new().unwrap());
        for file in [RULES, FIGHTER, STAGE] {
            sample.write(file, fs::read(in_crate("tests/format-1").join(file)).unwrap());
        }
        sample
    }

    /// With the frozen fighter of format 2 in the place of the other.
    pub fn of_format_2() -> Self {
        let sample = Self::new();
        sample.write(FIGHTER, include_str!("../format-2/fighter.toml"));
        sample.edit(RULES, "format = 1", "format = 2\nopen_percent = 10\npierce_percent = 20")
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    /// Replaces the first `old` in `file`.
    pub fn edit(self, file: &str, old: &str, new: &str) -> Self {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        self.write(file, text.replacen(old, new, 1));
        self
    }

    pub fn load(&self) -> Result<Roster, Mistake> {
        Roster::load(&disk::Disk, self.0.path())
    }
}

/// Two like warriors, with no shield, no spread in their damage and no condition for 20 rounds.
pub fn plain() -> Roster {
    plain_from(Sample::new().edit(RULES, "warrior_shield = 80", "warrior_shield = 0"))
}

/// Like [`plain`], but with what `sample` says of shields.
pub fn plain_from(sample: Sample) -> Roster {
    let sample = sample.edit(RULES, "spread_percent = 25", "spread_percent = 0").edit(
        STAGE,
        "pause = 3",
        "pause = 20",
    );
    let mut roster = sample.load().unwrap();
    roster.fighters[0].abilities[WAIT.index()].effects.clear();
    roster.fighters.push(roster.fighters[0].clone());
    roster
}

/// A [`plain`] duel in which the first fighter is the faster, and `SPECIAL` has these effects.
pub fn start_with_special(effects: &[Effect]) -> Duel {
    let mut roster = plain();
    roster.fighters[0].speed = 60;
    for fighter in &mut roster.fighters {
        fighter.abilities[SPECIAL.index()].effects = effects.to_vec();
        fighter.abilities[SPECIAL.index()].cost = 0;
    }
    start(&roster)
}

/// The roster's first fighter against its last.
pub fn start(roster: &Roster) -> Duel {
    start_with_seed(roster, 0)
}

pub fn start_with_seed(roster: &Roster, seed: u32) -> Duel {
    Duel::new(roster, [0, roster.fighters.len() - 1], 0, &Seed::new(&seed.to_string()))
}

pub fn events(round: &Round, seat: Seat) -> &[Event] {
    &round.acts.iter().find(|act| act.seat == seat).unwrap().events
}

/// What `seat` dealt to shield and health together.
pub fn damage(round: &Round, seat: Seat) -> u32 {
    let dealt = |event: &Event| match *event {
        Event::Damaged { amount, blocked, .. } => amount + blocked,
        _ => 0,
    };
    events(round, seat).iter().map(dealt).sum()
}

/// Whether `one` gets the better of `other`, when both are chosen in one round.
pub fn beats(one: Kind, other: Kind) -> bool {
    match one {
        Kind::Strike => other.is_open(),
        _ if one.is_stance() => other == Kind::Strike,
        _ => other.is_stance() && !other.stops(one),
    }
}
