//! One match: inputs go in, and each team's view comes out.

use crate::{ground::Ground, knowledge::TeamKnowledge, prelude::*, world::World};

/// A match. The same tuning, settings, dice and inputs always play the same one.
#[derive(Clone, Debug)]
pub struct Arena {
    pub(crate) world: World,
    seats: Vec<Seat>,
    /// One for each of the four teams, whether it plays or not.
    knowledge_by_team: [TeamKnowledge; 4],
}

/// How busy a match is, for benchmarks. No player may be told this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    /// Those of the camps that are alive.
    pub creatures: usize,
    /// Those of them that have a foe.
    pub fighting: usize,
}

impl Arena {
    /// A match on the map that the settings name. `dice` decides loot and all else but the map.
    pub fn new(tuning: &Tuning, settings: &Settings, dice: &Seed) -> Result<Self, BadSettings> {
        settings.check()?;
        let Settings { size, layout, .. } = *settings;
        let map = Map::generate(&Seed::new(&settings.map_seed), size, layout, settings.teams.len());
        Self::on_map(tuning, settings, map, dice)
    }

    /// A match on any map of 8 to 512 cells a side whose places can all be walked to.
    pub fn on_map(
        tuning: &Tuning,
        settings: &Settings,
        map: Map,
        dice: &Seed,
    ) -> Result<Self, BadSettings> {
        settings.check()?;
        let ground = Ground::new(map, settings.teams.len(), tuning.basics.healing.start_radius)
            .map_err(BadSettings::Map)?;
        let world = World::new(tuning, settings, ground, dice);
        let seats = world.players.iter().map(|player| player.seat).collect();
        let knowledge_by_team = Team::ALL.map(|team| TeamKnowledge::new(team, &world));
        let mut arena = Self { world, seats, knowledge_by_team };
        arena.observe();
        Ok(arena)
    }

    /// By team, and then by place.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Plays one tick, with one input for each of the [`seats`](Self::seats). A seat that has none
    /// stands still. Once the match is over, it does nothing.
    pub fn tick(&mut self, inputs: &[Input]) {
        if self.world.outcome.is_none() {
            self.world.tick(inputs);
            self.observe();
        }
    }

    /// How many ticks have been played.
    pub fn now(&self) -> Ticks {
        self.world.now
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.world.outcome.as_ref()
    }

    /// All that `team` knows, with the events since its last view, or the latest 1,024 of them.
    /// How often it is asked for does not change the match. A team that does not play is told
    /// only what everyone knows, and no events.
    pub fn view(&mut self, team: Team) -> View {
        self.knowledge_by_team[team.index()].view(&self.world)
    }

    pub fn census(&self) -> Census {
        let alive = || self.world.creatures.iter().filter(|creature| creature.figure.is_alive());
        let fighting = alive().filter(|creature| creature.foe().is_some()).count();
        Census { creatures: alive().count(), fighting }
    }

    fn observe(&mut self) {
        for knowledge in &mut self.knowledge_by_team[..self.world.sides.len()] {
            knowledge.observe(&self.world);
        }
        self.world.news.clear();
    }
}
