//! The list of replays: the player's own, and any that a friend has sent.

pub mod preview;

use super::{
    custom_levels::name_of,
    duel::Way,
    menu,
    menu::Menu,
    page,
    routes::Route,
    starter::{Replay, Start},
};
use crate::{
    any_replay::AnyReplay,
    duel,
    duel::DuelAssets,
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
        paths_in,
        render::palette::{GREY, SILVER},
        storage,
        storage::Notice,
        text::Text,
    },
    escape::{replay::Recording, run::Status},
    ui::paint::{
        painter::{Painter, Pen, point},
        widgets::Hint,
        words::Words,
    },
};
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
    rc::Rc,
};

/// A replay of any mode.
pub enum Opened {
    Escape(Replay),
    Duel(Rc<duel::Recording>),
}

impl Opened {
    pub fn read(path: &Path) -> Result<Self, Notice> {
        Ok(match storage::read(path).map_err(|flaw| flaw.notice(path))? {
            AnyReplay::Escape(run) => {
                Self::Escape(Replay { path: path.into(), recording: run.into() })
            }
            AnyReplay::Duel(duel) => Self::Duel(duel.into()),
        })
    }

    pub fn watch(&self) -> Route {
        match self {
            Self::Escape(replay) => Route::Watch(replay.clone()),
            Self::Duel(duel) => Route::Duel(Way::Watch(duel.clone())),
        }
    }
}

pub struct Replays {
    folder: Option<PathBuf>,
    /// By name from last to first: friends' files, as a rule, and then the newest run.
    files: Vec<PathBuf>,
    menu: Menu,
    /// Only the selected one is opened.
    selected: Option<Result<Opened, Notice>>,
    /// For a duel's portraits, which are done without if it does not load.
    assets: OnceCell<Option<Rc<DuelAssets>>>,
}

/// How far a run came, on which difficulty, and in what time.
fn facts(recording: &Recording, text: &Text) -> [String; 3] {
    let (level, levels) = (recording.legs.len(), recording.setups.len());
    let reached = match recording.status() {
        Status::Won => text.get("result-won"),
        _ => text.with("bar-level", [("level", level.into()), ("levels", levels.into())]),
    };
    let difficulty = text.get(&format!("difficulty-{}", recording.difficulty));
    [reached, difficulty, recording.ticks().on_a_stopwatch()]
}

/// The same on one line.
pub fn standing(recording: &Recording, text: &Text) -> String {
    facts(recording, text).join("  ·  ")
}

/// What Confirm and Retry do with the selected run.
pub fn hints(words: Words, has_selection: bool) -> Vec<Hint> {
    let all = [
        (Button::Confirm, "hint-watch"),
        (Button::Retry, "hint-race"),
        (Button::Back, "hint-back"),
    ];
    let shown = all.into_iter().filter(|&(button, _)| has_selection || button == Button::Back);
    shown.map(|(button, id)| words.hint(&[button], id)).collect()
}

/// As the player's own clock showed it.
pub fn local_time(time: Timestamp) -> String {
    time_in(time, TimeZone::system())
}

fn time_in(time: Timestamp, zone: TimeZone) -> String {
    zone.to_datetime(time).strftime("%Y-%m-%d  %H:%M").to_string()
}

/// `2027-03-01_093000_K7M-Q4X_1a2b.replay` as its time and its seed, and any other by its name.
/// The time in a name is in UTC.
fn columns(path: &Path, zone: TimeZone) -> (String, String) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let own = match stem.split('_').collect::<Vec<_>>()[..] {
        [day, time, seed, _] => {
            let seed = if seed.is_empty() { "..." } else { seed };
            let started = DateTime::strptime("%Y-%m-%d%H%M%S", [day, time].concat());
            let started = started.and_then(|time| TimeZone::UTC.to_timestamp(time));
            started.ok().map(|time| (seed.into(), time_in(time, zone)))
        }
        _ => None,
    };
    own.unwrap_or_else(|| (name_of(path), String::new()))
}

impl Replays {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let paths = folder.iter().flat_map(|folder| paths_in(folder));
        let is_replay =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("replay"));
        let mut files: Vec<_> = paths.filter(is_replay).collect();
        files.reverse();
        let selected = files.first().map(|path| Opened::read(path));
        Self { folder, files, menu: Menu::default(), selected, assets: OnceCell::new() }
    }

    /// Calls `load` the first time that a duel is selected.
    pub fn find_cast(&self, load: impl FnOnce() -> Option<Rc<DuelAssets>>) {
        if self.is_on_a_duel() {
            self.assets.get_or_init(load);
        }
    }

    fn is_on_a_duel(&self) -> bool {
        matches!(self.selected, Some(Ok(Opened::Duel(_))))
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        let before = self.menu.selected;
        let chosen = self.menu.respond(self.files.len(), gesture, cues);
        if self.menu.selected != before {
            self.selected = Some(Opened::read(&self.files[self.menu.selected]));
        }
        let replay = self.selected.as_ref()?.as_ref().ok()?;
        if let (Some(Button::Retry), Opened::Escape(replay)) = (gesture.menu, replay) {
            cues.push(Cue::Play(Sfx::MenuSelect));
            return Some(Route::Start(Start::Race(replay.clone())));
        }
        chosen.map(|_| replay.watch())
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let text = words.text;
        page::draw_frame(painter, &text.get("menu-replays"));
        let list = (self.files.len(), page::draw_side_plate(painter));
        page::draw_list(painter, self.menu, list, time, |painter, item, area, pen| {
            let (name, started) = columns(&self.files[item], TimeZone::system());
            let name = painter.font.shorten(&name, area.w() - 44 - painter.font.width(&started));
            painter.text(&name, area.position + point(26, 4), pen);
            let pen = if item == self.menu.selected { pen } else { Pen::new(GREY) };
            painter.text(&started, area.position + point(area.w() - 8, 4), pen.right_aligned());
        });
        let assets = self.assets.get().and_then(Option::as_deref);
        preview::draw(painter, text, self.selected.as_ref(), assets);
        if let Some(folder) = &self.folder {
            let note = text.with("replays-folder", [("folder", folder.to_string_lossy().into())]);
            page::draw_note(painter, page::SIDE_NOTE, &note, SILVER);
        }
        let mut hints = hints(words, matches!(self.selected, Some(Ok(_))));
        hints.retain(|hint| !(self.is_on_a_duel() && hint.button == Some(Button::Retry)));
        painter.footer(&hints);
    }
}

#[cfg(test)]
mod tests {
    use super::columns;
    use crate::engine::storage;
    use jiff::tz::TimeZone;

    #[test]
    fn a_replay_is_listed_by_its_seed_in_any_script_and_by_the_players_own_clock() {
        let name =
            storage::sealed::replay_name("2027-03-01T02:30:00Z".parse().unwrap(), "АННА", "a");
        let listed = columns(name.as_ref(), TimeZone::fixed(jiff::tz::offset(-5)));
        assert_eq!(listed, ("АННА".into(), "2027-02-28  21:30".into()));
    }
}
