//! What one run of the Descent adds to the journal.

use super::{Badge, Journal};
use crate::{
    engine::{clock, storage::Folders},
    escape::descent::{
        prelude::*,
        replay::{End, Recording, Unseen},
        run::Floor,
    },
};
use jiff::Timestamp;

/// One run, as far as it has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Descent {
    pub started: Timestamp,
    pub seed: String,
    pub hero: HeroKind,
    pub rank: Rank,
    /// None for one that goes on, or was given up.
    pub end: Option<End>,
    /// The deepest, counted from 1.
    pub floor: u32,
    pub health: u32,
    pub moves: u32,
    pub boons: Vec<Boon>,
    pub kills: BTreeMap<Species, u32>,
    pub chests: u32,
    pub bombs: u32,
    pub flasks: u32,
    /// A file name in the folder of replays.
    pub replay: String,
}

impl Descent {
    /// Whether `other` is this run, as it is or as it stood earlier.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.started == other.started
            && (self == other || other.end.is_none() && other.moves <= self.moves)
    }

    pub fn replay_in(&self, folders: &Folders) -> PathBuf {
        folders.replay(&self.replay)
    }

    pub fn all_kills(&self) -> u32 {
        self.kills.values().copied().fold(0, u32::saturating_add)
    }
}

impl Journal {
    /// Of one run alone. It is played again, so it counts the same however many sittings it took.
    pub fn of(recording: &Recording) -> Self {
        let (mut journal, mut deeds, now) = (Self::default(), Vec::new(), clock::now());
        let mut note = |floor: &Floor| {
            journal.badges.extend(Badge::earned_on(floor).map(|badge| (badge, now)));
            journal.boons.extend(floor.offered.iter().chain(&floor.gear().kept.boons));
            deeds.extend(floor.deeds.iter().flatten().copied());
        };
        let (Unseen { floor, .. }, _) = Unseen::replay(recording, &mut note);
        note(&floor);

        let count =
            |is_it: fn(&Deed) -> bool| deeds.iter().filter(|deed| is_it(deed)).count() as u32;
        let mut kills = BTreeMap::new();
        for deed in &deeds {
            match *deed {
                Deed::Found(_, find) => journal.monsters.extend(find.species()),
                Deed::Slew(_, species) => *kills.entry(species).or_default() += 1,
                _ => {}
            }
        }
        let &Recording { started, hero, rank, end, .. } = recording;
        journal.descents.push(Descent {
            started,
            seed: recording.seed.clone(),
            hero,
            rank,
            end,
            floor: recording.legs.len() as u32,
            health: floor.hero.health,
            moves: recording.moves() as u32,
            boons: floor.gear().kept.boons.clone(),
            kills,
            chests: count(|deed| matches!(deed, Deed::Found(..))),
            bombs: count(|deed| *deed == Deed::Detonated),
            flasks: count(|deed| matches!(deed, Deed::Used(_))),
            replay: recording.file_name(),
        });
        journal
    }
}
