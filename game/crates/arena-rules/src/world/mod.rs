//! The whole truth of a match, and the rules that change it. Nothing here is public: a team learns
//! of it only through its [`TeamKnowledge`](crate::knowledge::TeamKnowledge).
//!
//! Each player, creature, boss and structure rolls dice of its own, so that no roll tells of
//! what has happened elsewhere.

mod actives;
mod boss;
mod boss_attacks;
mod camps;
mod chests;
mod creature;
mod creature_decisions;
mod deaths;
mod eyes;
mod figure;
mod hits;
mod lag_compensation;
mod loot;
mod merchant;
mod orders;
mod player;
mod poison;
mod rewards;
mod shops;
mod shots;
mod steering;
mod threats;
mod verdict;
mod weapons;

use crate::{ground::Ground, prelude::*, sight::FieldOfView};
use creature::{CALM, Creature, Going, Mood};
pub use figure::{Figure, Who};
pub use hits::Hit;
pub use player::Player;
use shots::{Flight, SLIM};
use std::{collections::VecDeque, ops::Range};
pub use threats::{Threat, along_and_across};

#[derive(Clone, Debug)]
pub struct World {
    pub tuning: Tuning,
    pub settings: Settings,
    pub ground: Ground,
    pub now: Ticks,
    pub sides: Vec<Side>,
    pub players: Vec<Player>,
    pub camps: Vec<camps::Camp>,
    /// By camp. One that dies keeps its place here, and another later takes it.
    pub creatures: Vec<Creature>,
    pub bosses: Vec<boss::Boss>,
    pub shots: Vec<shots::Shot>,
    pub threats: Vec<Threat>,
    pub loot: Vec<loot::Loot>,
    pub merchant: merchant::Merchant,
    /// As it was last announced.
    stag_health: u8,
    last_chest_at: Ticks,
    chest_dice: Dice,
    /// What has happened in this tick.
    pub news: Vec<News>,
    /// Who has died in this tick, and by whom.
    slain: Vec<(Who, Who)>,
    last_serial: Serial,
    /// The places of all bodies at the end of each recent tick, the newest first. It is kept only
    /// while some player has a delay.
    past_places: VecDeque<Vec<(Serial, Point)>>,
    pub outcome: Option<Outcome>,
}

/// One team.
#[derive(Clone, Debug)]
pub struct Side {
    pub players: Range<usize>,
    /// For a team of one.
    pub lives: Option<u8>,
    pub is_out: bool,
    /// As of the end of the last tick.
    pub fields_of_view: Vec<FieldOfView>,
}

/// An event, and who may learn of it.
#[derive(Clone, Debug)]
pub enum News {
    /// Those who see the body. The event's id is filled in for each team.
    Body {
        who: Who,
        event: Event,
        /// What is seen instead by those whom a mask deceives.
        masked: Option<Event>,
    },
    /// Those who saw the body.
    Death(Who),
    /// Those who see the place.
    Place(Point, Event),
    /// Those who were shown the warning.
    Landing(Threat),
    Team(Team, Event),
    All(Event),
}

/// Tells apart all the things that ever exist in a match. No view holds one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(u64);

impl Serial {
    /// Counts on.
    fn next(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

impl World {
    pub fn new(tuning: &Tuning, settings: &Settings, ground: Ground, seed: &Seed) -> Self {
        let mut world = Self {
            tuning: tuning.clone(),
            settings: settings.clone(),
            ground,
            now: Ticks(0),
            sides: Vec::new(),
            players: Vec::new(),
            camps: Vec::new(),
            creatures: Vec::new(),
            bosses: Vec::new(),
            shots: Vec::new(),
            threats: Vec::new(),
            loot: Vec::new(),
            merchant: merchant::Merchant::new(settings.merchant_arrives(tuning), seed),
            stag_health: 100,
            last_chest_at: Ticks(0),
            chest_dice: seed.dice("chests"),
            news: Vec::new(),
            slain: Vec::new(),
            last_serial: Serial(0),
            past_places: VecDeque::new(),
            outcome: None,
        };
        for (team, weapons) in Team::ALL.into_iter().zip(&settings.teams) {
            let first = world.players.len();
            for (place, &weapon) in (0..).zip(weapons) {
                world.add_player(Seat { team, place }, weapon, seed);
            }
            let lives = (weapons.len() == 1).then_some(tuning.basics.death.lone_lives as u8);
            let players = first..world.players.len();
            world.sides.push(Side { players, lives, is_out: false, fields_of_view: Vec::new() });
        }
        for camp in world.ground.map.camps.clone() {
            world.add_camp(camp, seed);
        }
        for (kind, lair) in world.ground.map.lairs.clone() {
            world.add_boss(kind, lair.center(), seed);
        }
        world.look();
        world
    }

    /// Everyone moves, then all blows land, and only then are the dead counted. So two can fell
    /// each other, and a team that slays the Stag as it falls still wins.
    pub fn tick(&mut self, inputs: &[Input]) {
        self.now.0 += 1;
        // Seats take turns to go first, so that no team wins every tie.
        let (count, first) = (self.players.len(), self.now.0 as usize % self.players.len());
        let seats = (first..count).chain(0..first);
        let input = |seat: usize| inputs.get(seat).copied().unwrap_or_default();

        self.run_merchant();
        self.place_chests();
        for player in seats.clone() {
            self.steer(player, input(player));
        }
        self.run_camps();
        self.run_bosses();

        for player in seats.filter(|&player| input(player).attack) {
            self.attack(player);
        }
        self.land_threats();
        self.fly_shots();

        let slayer = self.resolve_deaths();
        self.announce_the_stags_health();
        self.run_loot();
        self.judge(slayer);
        self.remember_places();
        self.look();
    }

    /// The players of `team`, with their indices.
    pub fn members(&self, team: Team) -> impl Iterator<Item = (usize, &Player)> + Clone {
        let players = self.sides.get(team.index()).map_or(0..0, |side| side.players.clone());
        players.map(|index| (index, &self.players[index]))
    }

    /// True once in `period` ticks, at a time that `index` staggers.
    fn is_turn(&self, index: usize, period: u32) -> bool {
        (self.now.0 as usize + index).is_multiple_of(period as usize)
    }

    fn tell_team(&mut self, player: usize, event: impl FnOnce(Seat) -> Event) {
        let seat = self.players[player].seat;
        self.news.push(News::Team(seat.team, event(seat)));
    }

    fn show(&mut self, who: Who, event: Event) {
        self.news.push(News::Body { who, event, masked: None });
    }
}
