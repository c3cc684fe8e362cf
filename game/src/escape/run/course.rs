//! What a run is played on: a campaign's levels, dealt from one seed.

use super::prelude::*;
use crate::{
    engine::{clock, storage},
    escape::rules::tick::Tick,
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
    /// Writes the replay to this file. Later runs get `-2`, `-3` and so on before its extension.
    pub record: Option<PathBuf>,
}

impl RunOptions {
    /// Today's daily run, by the date in UTC.
    pub fn daily() -> Self {
        Self { seed: Some(daily_seed(clock::now())), ..Self::default() }
    }

    /// Where the replay of the `number`th run goes, counted from 1.
    pub fn record_path(&self, number: u32) -> Option<PathBuf> {
        self.record.as_deref().map(|path| storage::numbered(path, number))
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
        let LevelFile { scene, plan, nodes, .. } = &self.campaign.level_files[index];
        let (mut scene, _) = scene.lock().clone_one_to_one();
        let prefabs = (*scene.graph[nodes.level].try_get_script::<Level>()?.prefabs).clone();
        let mut room = Room {
            board: plan.board.clone(),
            origin: nodes.origin,
            difficulty: self.difficulty,
            keys_needed: plan.keys_needed,
            tuning: plan.numbers.tuning,
            labels: entry.labels,
            prefabs: prefabs.clone(),
            occupants: Default::default(),
            switches: Default::default(),
        };
        for (&(cell, _), &node) in &nodes.things {
            room.add(cell, node, &scene.graph)?;
        }
        // The hero moves in world units, wherever the designer filed the node.
        scene.graph.link_nodes_keep_global_transform(nodes.hero, scene.graph.get_root());
        let player = scene.graph[nodes.hero].try_get_script_mut::<Player>()?;
        player.enter(plan.hero, entry.carried, room.tuning);

        let (hero, log) = (&mut { player.hero }, &mut TickLog::default());
        let mut tick = Tick { room: &mut room, scene: &mut scene, hero, log };
        tick.begin();
        for (&cell, &content) in &self.deals[index] {
            tick.fill(cell, content, prefabs.chest.clone())?;
        }
        scene.graph[nodes.level].try_get_script_mut::<Level>()?.attempt =
            Some(Attempt::new(room, nodes.hero, is_watched));
        Some(scene)
    }
}
