//! What a mode tells the app of itself. The title and the list of replays know no more than this.

use super::prelude::*;
use crate::{
    engine::{
        input::Scope,
        online::{OnlineState, joining::Joining, opening::Opening},
        profile::Profile,
        storage::sealed,
    },
    ui::{menu::ListRow, screen::PlayOptions, toasts::Award},
};
use fyrox::core::futures::future::LocalBoxFuture;
use net::Invite;
use online::{Game, Hello};
use std::{any::Any, sync::Arc};

pub type OpenedReplay = Result<Box<dyn AnyReplay>, Notice>;
/// It is called in a task.
pub type ReplayReader = fn(PathBuf, Assets) -> LocalBoxFuture<'static, OpenedReplay>;

/// One of the game's ways to play. It also holds what its screens share.
pub trait Mode: Any {
    /// Its replays carry it.
    fn name(&self) -> &'static str;

    fn title_entries(&self) -> Vec<TitleEntry>;

    /// Goes straight in, as the command line asks.
    fn start(&self, options: PlayOptions) -> Next;

    /// Looks for games that the title can offer to continue.
    fn saved_games(&self, _: &mut Profile) -> Option<Task<Vec<Arc<dyn SavedGame>>>> {
        None
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        None
    }

    fn online(&self) -> Option<&'static OnlineMode> {
        None
    }

    /// Keeps a file that was dropped on the window, if it takes such files. Its answer has the text
    /// that says so, and leads to what was kept.
    fn take_file(&self, _: &Path) -> Option<Task<Result<Choice, Notice>>> {
        None
    }

    /// Where `link` leads, if it is one of this mode's.
    fn follow(&mut self, _: &WebLink) -> Option<Next> {
        None
    }

    /// Called in every tick, whichever screen shows.
    fn end_tick(&mut self, _: &mut Profile) {}

    /// The game is closing.
    fn close(&mut self, _: &mut Profile) {}

    /// What the player has earned since the last call.
    fn take_awards(&mut self) -> Vec<Award> {
        Vec::new()
    }
}

/// What the screens for hosting and joining need of a mode.
pub struct OnlineMode {
    pub game: Game,
    pub music: &'static str,
    /// Of its play.
    pub scope: Scope,
    /// Draws a card in its style, with room for so many lines.
    pub card: fn(&mut Painter, Area, i32) -> PictureCard,
    pub host: fn(Opening) -> Next,
    pub join: fn(Joining, (Invite, Hello)) -> Next,
}

/// A way into a mode from the title screen.
pub struct TitleEntry {
    /// The column of its picture in `data/ui/modes.png`, which is also its place among the others.
    /// With one, it has the text `ID-line` too. Without, it is a plain button.
    pub picture: Option<u32>,
    pub choice: Choice,
}

impl TitleEntry {
    pub fn pictured(picture: u32, id: &str, open: fn() -> Next) -> Self {
        Self { picture: Some(picture), choice: Choice::new(id, open) }
    }
}

/// A run of any mode that can be continued.
pub trait SavedGame: AnyReplay + Sync {
    fn path(&self) -> &Path;

    /// For the list of saves.
    fn row(&self, text: &Text) -> ListRow;

    /// What was played and how far, on one line.
    fn summary(&self, text: &Text) -> String;

    fn resume(&self) -> Next;

    /// Turns it into a replay.
    fn give_up(&self, cx: &mut Context);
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

#[derive(Default)]
pub struct Modes {
    /// In the order of a tour.
    pub all: Vec<Box<dyn Mode>>,
    pub online: OnlineState,
}

impl Modes {
    pub fn get<M: Mode>(&mut self) -> &mut M {
        let mut all = self.all.iter_mut().map(|mode| &mut **mode as &mut dyn Any);
        all.find_map(|mode| mode.downcast_mut()).expect("the app has every mode")
    }

    /// Has the replay at `path` read by the mode that it is of.
    pub fn read_replay(&self, path: PathBuf, assets: &Assets) -> Task<OpenedReplay> {
        let readers =
            Vec::from_iter(self.all.iter().filter_map(|it| Some((it.name(), it.replay_reader()?))));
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
