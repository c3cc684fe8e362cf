//! What a run is played on: a campaign's levels, dealt from one seed.

use super::prelude::*;
use crate::{
    engine::{clock, files},
    escape::{
        rules::{room::Occupant, tick::Tick},
        scripts::door::Door,
    },
};

/// What a run of Escape is played with.
#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    /// Without one, each run gets a random code.
    pub seed: Option<Seed>,
    /// Normal, unless set.
    pub difficulty: Difficulty,
    /// The scene to start in, in place of level 1.
    pub first_level: Option<PathBuf>,
    /// The cell of that scene to start in, in place of the hero's.
    pub start: Option<Cell>,
    /// Writes the replay to this file. Later runs get `-2`, `-3` and so on before its extension.
    pub record: Option<PathBuf>,
}

impl RunOptions {
    /// Today's daily run, by the date in UTC.
    pub fn daily() -> Self {
        Self { seed: Some(daily_seed(day_at(clock::now()))), ..Self::default() }
    }

    /// Deals a `campaign` that has just been loaded.
    pub fn deal(&self, campaign: Arc<Campaign>) -> Result<Course> {
        let mut course = Course::deal(&campaign, self.seed.clone(), self.difficulty)?;
        drop(campaign);
        // The hero moves after the deal, which is then the one that the editor has shown.
        if let Some((start, campaign)) = self.start.zip(Arc::get_mut(&mut course.campaign)) {
            let LevelFile { plan, nodes, path, .. } = &mut campaign.level_files[0];
            let is_taken = course.deals[0].contains_key(&start)
                || nodes.things.keys().any(|place| place.0 == start);
            if is_taken || !plan.board.is_floor(start) {
                return Err(Error::file(
                    path,
                    format!("the hero cannot start at {start}, which is not empty floor"),
                ));
            }
            plan.hero = start;
        }
        Ok(course)
    }

    /// Where the replay of the `number`th run goes, counted from 1.
    pub fn record_path(&self, number: u32) -> Option<PathBuf> {
        self.record.as_deref().map(|path| files::numbered(path, number))
    }
}

/// Nothing of it is in the engine, and any number of runs can be played on it.
#[derive(Clone)]
pub struct Course {
    pub campaign: Arc<Campaign>,
    pub deals: Vec<Deal>,
    pub seed: Seed,
    pub difficulty: Difficulty,
}

impl Course {
    /// Without a seed, from a random one.
    pub fn deal(
        campaign: &Arc<Campaign>,
        seed: Option<Seed>,
        difficulty: Difficulty,
    ) -> Result<Self> {
        let seed = seed.unwrap_or_else(Seed::random);
        let deals =
            campaign.level_files.iter().map(|level| level.deal(&seed)).collect::<Result<_>>()?;
        Ok(Self { campaign: campaign.clone(), deals, seed, difficulty })
    }

    /// A copy of the scene of level `index`, with its chests filled and its hero ready.
    pub(super) fn scene_to_play(
        &self,
        index: usize,
        entry: Entry,
        is_watched: bool,
    ) -> Option<Scene> {
        let level_file @ LevelFile { plan, nodes, .. } = &self.campaign.level_files[index];
        let (mut scene, mut room) = level_file.copy_to_play(Room {
            difficulty: self.difficulty,
            labels: entry.labels,
            ..Room::new(plan.board.clone(), plan.numbers.tuning)
        })?;
        for (&(cell, _), &node) in &nodes.things {
            room.add(cell, Occupant::on(node, &scene.graph)?);
        }
        // A replay has its own.
        for door in &plan.doors {
            *scene.graph[nodes.door(door)].try_get_script_mut::<Door>()?.keys_needed =
                door.keys_needed;
        }
        let player = scene.graph[nodes.hero].try_get_script_mut::<Player>()?;
        player.enter(plan.hero, entry.carried, room.tuning);

        let (hero, log) = (&mut { player.hero }, &mut TickLog::default());
        let mut tick = Tick { room: &mut room, store: &mut scene, hero, log };
        tick.begin();
        for (&cell, &content) in &self.deals[index] {
            tick.fill(cell, content, "chest")?;
        }
        scene.graph[nodes.level].try_get_script_mut::<Level>()?.attempt =
            Some(Attempt::new(room, nodes.hero, is_watched));
        Some(scene)
    }
}
