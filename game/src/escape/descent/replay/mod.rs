//! A run written down: all that it is played on, each move, and a digest of the state after each.
//! A save is the recording of a run that is not over. It holds no time, so thinking adds nothing.
//!
//! The names of the fields here, and of the types that they hold, are a stored format.

mod file;
mod unseen;

use super::{
    floor::{self, FloorPlan, FloorRoom},
    prelude::*,
    run::{Death, Entry, Floor, Move, Stage, Terms},
};
use crate::engine::{clock, files::Disk, storage::sealed};
use jiff::Timestamp;
use tuning_file::Source;
pub use unseen::Unseen;

/// The tuning file, with its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TuningFile {
    pub numbers: Arc<DescentTuning>,
    text: Arc<str>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// It also tells one run from another.
    pub started: Timestamp,
    pub seed: String,
    pub hero: HeroKind,
    pub rank: Rank,
    pub tuning: TuningFile,
    /// Each of its floors, reached or not.
    pub plans: Vec<FloorPlan>,
    /// One for each floor that was entered. Never empty.
    pub legs: Vec<Leg>,
    /// None while it goes on.
    pub end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub entry: Entry,
    pub moves: Vec<(Move, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Won,
    Lost(Death),
}

impl End {
    pub fn of(stage: &Stage) -> Option<Self> {
        match *stage {
            Stage::Won => Some(Self::Won),
            Stage::Lost(death, _) => Some(Self::Lost(death)),
            _ => None,
        }
    }
}

impl TuningFile {
    pub fn load(data: &DataDir) -> Result<Self> {
        let path = data.resolve(TUNING_FILE);
        Ok(Self::of(Source::read(&Disk, &path)?)?)
    }

    fn of(source: Source) -> Result<Self, tuning_file::Mistake> {
        Ok(Self { numbers: DescentTuning::parse(&source)?.into(), text: source.into_text().into() })
    }
}

impl From<TuningFile> for String {
    fn from(file: TuningFile) -> Self {
        file.text.to_string()
    }
}

impl TryFrom<String> for TuningFile {
    type Error = tuning_file::Mistake;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::of(Source::from_text("its tuning".as_ref(), text)?)
    }
}

impl Recording {
    /// Of a run that begins now on these floors.
    pub fn new(
        tuning: TuningFile,
        seed: &Seed,
        hero: HeroKind,
        rank: Rank,
        plans: Vec<FloorPlan>,
    ) -> Self {
        let started = clock::now();
        let mut run = Self {
            started,
            seed: seed.to_string(),
            hero,
            rank,
            tuning,
            plans,
            legs: Vec::new(),
            end: None,
        };
        run.legs.push(Leg { entry: run.terms().entry(), moves: Vec::new() });
        run
    }

    /// The same on floors that are dealt into `rooms`, from the top down.
    pub fn deal(
        tuning: TuningFile,
        seed: &Seed,
        hero: HeroKind,
        rank: Rank,
        rooms: &[&FloorRoom],
    ) -> Result<Self> {
        let plans = rooms
            .iter()
            .enumerate()
            .map(|(depth, room)| floor::deal(room, &tuning.numbers, depth, rank, seed));
        let plans = plans.collect::<Result<_>>()?;
        Ok(Self::new(tuning, seed, hero, rank, plans))
    }

    /// As it was when the floor at `depth` began.
    pub fn rewound_to(&self, depth: usize) -> Self {
        let mut earlier = Self { end: None, ..self.clone() };
        earlier.legs.truncate(depth + 1);
        earlier.legs[depth].moves.clear();
        earlier
    }

    pub fn terms(&self) -> Terms {
        let (tuning, seed) = (self.tuning.numbers.clone(), Seed::stored(&self.seed));
        Terms { tuning, seed, hero: self.hero, rank: self.rank, floors: self.plans.len() }
    }

    /// Of the last floor that was entered, counted from 0.
    pub fn depth(&self) -> usize {
        self.legs.len() - 1
    }

    pub fn moves(&self) -> usize {
        self.legs.iter().map(|leg| leg.moves.len()).sum()
    }

    /// Adds a move that has been `made` on the last `floor`, and has led to that `digest`.
    pub fn note(&mut self, made: Move, digest: u32, floor: &Floor) {
        self.legs[floor.depth].moves.push((made, digest));
        self.end = End::of(&floor.stage);
        if let Stage::Leaving(entry) = &floor.stage {
            self.legs.push(Leg { entry: entry.clone(), moves: Vec::new() });
        }
    }

    pub fn file_name(&self) -> String {
        let last = self.legs.last().and_then(|leg| leg.moves.last()).filter(|_| self.end.is_some());
        let mark =
            last.map_or("unfinished".into(), |(_, digest)| format!("{:04x}", *digest as u16));
        sealed::replay_name(self.started, &self.seed, &format!("descent-{mark}"))
    }
}
