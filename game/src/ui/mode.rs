//! What a mode tells the app of itself. The title and the list of replays know no more than this.

use super::prelude::*;
use crate::{
    engine::{profile::Profile, storage::sealed},
    ui::screen::PlayOptions,
};
use fyrox::core::futures::future::LocalBoxFuture;
use std::any::Any;

pub type OpenedReplay = Result<Box<dyn AnyReplay>, Notice>;
/// It is called in a task.
pub type ReplayReader = fn(PathBuf, Assets) -> LocalBoxFuture<'static, OpenedReplay>;

/// One of the game's ways to play. It also holds what its screens share.
pub trait Mode: Any {
    /// It has the text `menu-NAME`, and its replays carry the name.
    fn name(&self) -> &'static str;

    /// Opens its menu on the title screen.
    fn menu(&self) -> Next;

    /// Goes straight in, as the command line asks.
    fn start(&self, options: PlayOptions) -> Next;

    /// Looks for a game that the title can offer to continue.
    fn saved_game(&self, _: &mut Profile) -> Option<Task<Option<Choice>>> {
        None
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        None
    }

    /// Called in every tick, whichever screen shows.
    fn end_tick(&mut self, _: &mut Profile) {}
}

/// A replay of any mode that has been read.
pub trait AnyReplay: Send {
    /// How it ended.
    fn draw_card(&self, painter: &mut Painter, area: Area);

    fn watch(&self) -> Next;

    fn race(&self) -> Option<Next> {
        None
    }
}

/// In the order of the title's menu.
pub struct Modes(pub Vec<Box<dyn Mode>>);

impl Modes {
    pub fn get<M: Mode>(&mut self) -> &mut M {
        let mut all = self.0.iter_mut().map(|mode| &mut **mode as &mut dyn Any);
        all.find_map(|mode| mode.downcast_mut()).expect("the app has every mode")
    }

    /// Has the replay at `path` read by the mode that it is of.
    pub fn read_replay(&self, path: PathBuf, assets: &Assets) -> Task<OpenedReplay> {
        let readers =
            Vec::from_iter(self.0.iter().filter_map(|it| Some((it.name(), it.replay_reader()?))));
        let assets = assets.clone();
        Task::spawn(async move || {
            let mode = sealed::mode_of(&path).map_err(|flaw| flaw.notice(&path))?;
            let unknown = || {
                Notice::new(Trouble::Damaged, &path, "it is a replay of no mode that this game has")
            };
            let (_, read) =
                readers.into_iter().find(|(name, _)| *name == mode).ok_or_else(unknown)?;
            read(path, assets).await
        })
    }
}

pub fn watch_replay(path: PathBuf) -> Next {
    open_replay(path, |replay| Some(replay.watch()))
}

pub fn race_replay(path: PathBuf) -> Next {
    open_replay(path, |replay| replay.race())
}

fn open_replay(path: PathBuf, open: fn(&dyn AnyReplay) -> Option<Next>) -> Next {
    Next::run(move |cx| {
        let replay = cx.modes.read_replay(path.clone(), &cx.runtime.assets);
        let refusal = move || Error::file(path, "only a run of Escape can be raced").into();
        Ok(Next::load(async |_| replay.await, move |replay, _| open(&*replay).ok_or_else(refusal)))
    })
}
