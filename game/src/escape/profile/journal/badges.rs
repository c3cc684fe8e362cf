//! The badges, and what earns each.

use super::Journal;
use crate::escape::{
    descent::{lessons::Lesson, prelude::*, run::Floor},
    profile::{daily::Dailies, medals::*, records::*},
};
use strum_macros::{Display, VariantArray};

const PICTURES: Sheet = Sheet::new(data_file!("data/ui/badges.png"), 24, 24);

/// In the order of their sheet. Each has the texts `badge-NAME` and `badge-NAME-about`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Badge {
    Escaped,
    EscapedOnHard,
    GoldenRoom,
    GoldenRooms,
    Daily,
    Week,
    FirstTrial,
    AllTrials,
    Lessons,
    Crypt,
    Forge,
    BriarKing,
    PaleAbbess,
    FurnaceTyrant,
    ThirdRank,
    SixthRank,
    TenthRank,
    Wanderer,
    Lamplighter,
    Smith,
    Alchemist,
    BigBlast,
    WideBlow,
    UnhurtFloor,
    DarkDoor,
    LastBreath,
    CleanFloor,
    ManyFlasks,
    Bestiary,
    AllBoons,
    ManyKills,
    ManyRuns,
}

/// All that the player has done, in every part of Escape.
pub struct Standing<'a> {
    pub journal: &'a Journal,
    pub records: &'a Records,
    /// Of the three rooms, and of the Descent.
    pub dailies: [Dailies; 2],
    /// For each of the Trials.
    pub trials: Vec<Option<Best>>,
}

impl Badge {
    pub fn picture(self) -> Frame {
        PICTURES.frame(self as u32 % 8, self as u32 / 8)
    }

    /// None for the hero who is open from the start.
    pub fn that_opens(hero: HeroKind) -> Option<Self> {
        match hero {
            HeroKind::Wanderer => None,
            HeroKind::Lamplighter => Some(Self::DarkDoor),
            HeroKind::Smith => Some(Self::WideBlow),
            HeroKind::Alchemist => Some(Self::ManyFlasks),
        }
    }

    pub fn opens(self) -> Option<HeroKind> {
        HeroKind::VARIANTS.iter().copied().find(|&hero| Self::that_opens(hero) == Some(self))
    }

    /// Those that take a deed on one floor.
    pub fn earned_on(floor: &Floor) -> impl Iterator<Item = Self> {
        let deeds = || floor.deeds.iter().flatten();
        let left_with = deeds()
            .find_map(|deed| if let Deed::Left(health) = deed { Some(*health) } else { None });
        let kills = |touch: &[Option<Deed>]| {
            touch.iter().filter(|deed| matches!(deed, Some(Deed::Slew(..)))).count()
        };
        let touches = || floor.deeds.split(Option::is_none);
        let has_a_blast = |touch: &[Option<Deed>]| touch.contains(&Some(Deed::Detonated));
        let is_a_blow = |touch: &[Option<Deed>]| {
            !has_a_blast(touch) && !touch.contains(&Some(Deed::Used(FlaskKind::Poison)))
        };
        let is_deep = floor.plan.theme != Theme::Ruins;
        let all = [
            (Self::BigBlast, touches().any(|touch| has_a_blast(touch) && kills(touch) >= 5)),
            (Self::WideBlow, touches().any(|touch| is_a_blow(touch) && kills(touch) >= 3)),
            (
                Self::UnhurtFloor,
                left_with.is_some() && is_deep && deeds().all(|deed| *deed != Deed::Wounded),
            ),
            (Self::DarkDoor, left_with.is_some() && floor.gear().is_dark()),
            (Self::LastBreath, left_with == Some(1)),
            (Self::CleanFloor, left_with.is_some() && floor.secrets().next().is_none()),
        ];
        all.into_iter().filter_map(|(badge, is_earned)| is_earned.then_some(badge))
    }

    /// For those that the stored runs and medals tell.
    pub fn is_earned(self, Standing { journal, records, dailies, trials }: &Standing) -> bool {
        let rooms = || records.runs.iter().filter(|run| run.custom.is_none());
        let golds =
            |run: &Record| (0..3).filter(|&room| run.medal_in(room) == Some(Medal::Gold)).count();
        let has_slain =
            |species| journal.descents.iter().any(|run| run.kills.contains_key(&species));
        let has_reached = |floor| journal.descents.iter().any(|run| run.floor >= floor);
        let has_won_at = |rank| journal.wins().any(|run| run.rank.number() >= rank);
        let has_won_as = |hero| journal.wins().any(|run| run.hero == hero);
        match self {
            Self::Escaped => rooms().any(|run| run.total().is_some()),
            Self::EscapedOnHard => {
                rooms().any(|run| run.total().is_some() && run.difficulty == Difficulty::Hard)
            }
            Self::GoldenRoom => rooms().any(|run| golds(run) > 0),
            Self::GoldenRooms => rooms().any(|run| golds(run) == 3),
            Self::Daily => dailies.iter().any(|it| it.longest_streak() >= 1),
            Self::Week => dailies.iter().any(|it| it.longest_streak() >= 7),
            Self::FirstTrial => trials.iter().any(Option::is_some),
            Self::AllTrials => !trials.is_empty() && trials.iter().all(Option::is_some),
            Self::Lessons => journal.lessons.len() == Lesson::VARIANTS.len(),
            Self::Crypt => has_reached(5),
            Self::Forge => has_reached(9),
            Self::BriarKing => has_slain(Species::BriarKing),
            Self::PaleAbbess => has_slain(Species::PaleAbbess),
            Self::FurnaceTyrant => has_slain(Species::FurnaceTyrant),
            Self::ThirdRank => has_won_at(3),
            Self::SixthRank => has_won_at(6),
            Self::TenthRank => has_won_at(10),
            Self::Wanderer => has_won_as(HeroKind::Wanderer),
            Self::Lamplighter => has_won_as(HeroKind::Lamplighter),
            Self::Smith => has_won_as(HeroKind::Smith),
            Self::Alchemist => has_won_as(HeroKind::Alchemist),
            Self::ManyFlasks => journal.descents.iter().any(|run| run.flasks >= 10),
            Self::Bestiary => journal.monsters.len() == Species::COUNT,
            Self::AllBoons => journal.boons.len() == Boon::COUNT,
            Self::ManyKills => journal.sum(|run| run.all_kills()) >= 1_000,
            Self::ManyRuns => journal.finished().count() >= 25,
            Self::BigBlast
            | Self::WideBlow
            | Self::UnhurtFloor
            | Self::DarkDoor
            | Self::LastBreath
            | Self::CleanFloor => journal.badges.contains_key(&self),
        }
    }
}
