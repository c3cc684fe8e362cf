//! From what a player or the command line asks for to a run that is ready to be played.

use super::{
    bot::{Bot, Style},
    floor::{self, FloorPlan, FloorRoom, Rooms},
    prelude::*,
    replay::{Recording, TuningFile, Unseen},
};
use crate::{engine::files, escape::level::campaign::LevelFile};

/// How many seeds the planner gets to reach a room that a designer wants to try.
const MOST_DESCENTS: u32 = 30;

/// What a run of the Descent is played with.
#[derive(Clone, Debug, Default)]
pub struct DescentOptions {
    /// Without one, each run gets a random code.
    pub seed: Option<Seed>,
    /// Who goes down.
    pub hero: HeroKind,
    /// How hard it is.
    pub rank: Rank,
    /// A scene to play in. One in a floor's folder is dealt as that floor; any other is played as
    /// it is filled.
    pub room: Option<PathBuf>,
    /// Writes the replay to this file. Later runs get `-2`, `-3` and so on before its extension.
    pub record: Option<PathBuf>,
}

impl DescentOptions {
    pub(crate) async fn deal(&self, assets: &Assets) -> Result<Recording> {
        Ok(self.deal_with_scenes(assets).await?.0)
    }

    /// With the scene that each floor was dealt into, which spares the window loading it again.
    pub(crate) async fn deal_with_scenes(
        &self,
        assets: &Assets,
    ) -> Result<(Recording, Vec<LevelFile>)> {
        let (tuning, seed) =
            (TuningFile::load(&assets.data)?, self.seed.clone().unwrap_or_else(Seed::random));
        let own = self.room.as_deref().map(|path| (path, floor::floor_of(&assets.data, path)));
        if let Some((path, None)) = own {
            let scene = LevelFile::load(assets, path).await?;
            let plan = FloorRoom::as_placed(&scene)?.plan;
            let plan = FloorPlan { torch: tuning.numbers.floors[0].torch, ..plan };
            let run = Recording::new(tuning, &seed, self.hero, self.rank, vec![plan]);
            return Ok((run, vec![scene]));
        }
        let (files, mut rooms, mut scenes) = (Rooms::list(&assets.data)?, Vec::new(), Vec::new());
        for depth in 0..FLOORS {
            let path = own
                .filter(|own| own.1 == Some(depth))
                .map_or(files.choose(depth, &seed), |own| own.0);
            let scene = LevelFile::load(assets, path).await?;
            rooms.push(FloorRoom::empty(&scene)?);
            scenes.push(scene);
        }
        let deal = |seed: &Seed| {
            Recording::deal(tuning.clone(), seed, self.hero, self.rank, &Vec::from_iter(&rooms))
        };
        let Some((path, Some(depth))) = own else { return Ok((deal(&seed)?, scenes)) };
        for number in 1..=MOST_DESCENTS {
            if let Some(run) = played_down_to(depth, &deal(&seed.numbered(number))?) {
                return Ok((run, scenes));
            }
        }
        Err(Error::file(
            path,
            "the bot that plays the floors above it never got here; try a lower rank",
        ))
    }

    /// Where the replay of the `number`th run goes, counted from 1.
    pub(crate) fn record_path(&self, number: u32) -> Option<PathBuf> {
        self.record.as_deref().map(|path| files::numbered(path, number))
    }
}

/// A deep room is tried with a hero who has come all the way to it.
fn played_down_to(depth: usize, recording: &Recording) -> Option<Recording> {
    let (mut run, mut bot) = (Unseen::at(recording, 0), Bot::new(Style::Planner { without: None }));
    while run.floor.depth < depth {
        run.play(bot.choose(&run.view())).ok()?;
    }
    Some(run.recording)
}
