//! The ways between the screens.

use super::{
    Shell, arena,
    custom_levels::CustomLevels,
    dialog::Dialog,
    duel::Way,
    ending::Ending,
    playing::Playing,
    replays::{Opened, Replays},
    saves,
    saves::Saves,
    scores::Scores,
    screen::Screen,
    starter::{Replay, Start},
    text_entry::{Question, TextEntry},
    title,
    title::Title,
    viewer::Viewer,
};
use crate::{
    engine::{
        Result, Runtime, Ticks,
        audio::{Cue, Music},
        storage::{Notice, Trouble},
    },
    escape::{
        authoring::BONUS_FOLDER,
        profile::{records::Record, saves::WayToPlay},
        replay::Ghost,
        run::Status,
    },
};
use std::{mem, path::PathBuf};

/// Where a screen asks to go.
#[derive(Clone, Debug)]
pub enum Route {
    Title,
    Back,
    HowToPlay,
    Settings,
    SeedEntry,
    NameEntry,
    PasswordEntry,
    CustomLevels,
    Records,
    Replays,
    /// It asks first, if that way to play has a save.
    Start(Start),
    /// Starts in the place of a save.
    Replace(Start, Replay),
    /// The only save, or else the list of them.
    Continue,
    /// The save in this file, as it is by then.
    Resume(PathBuf),
    AskToGiveUp(Replay),
    GiveUp(Replay),
    RaceFile(PathBuf),
    Watch(Replay),
    WatchFile(PathBuf),
    DuelRules,
    Duel(Way),
    ArenaRules,
    Arena(arena::Way),
    /// From a level that is over: to the next, or to the run's ending.
    Onward,
    Quit,
}

impl Shell {
    pub(super) fn title(&mut self) -> Screen {
        Screen::Title(Title::new(self.profile.saves()))
    }

    /// A run or a replay that cannot be had leaves the player among the menus, with the reason.
    pub(super) fn go(&mut self, route: Route, runtime: &mut Runtime) -> Result<()> {
        match (self.try_to_go(route, runtime), &mut self.screen) {
            (Ok(()), _) => {}
            (Err(notice), Screen::CustomLevels(list)) => list.refusal = Some(notice),
            (Err(notice), _) => {
                self.toasts.answer(notice);
                self.play_title_music(runtime)?;
            }
        }
        Ok(())
    }

    pub(super) fn try_to_go(&mut self, route: Route, runtime: &mut Runtime) -> Result<(), Notice> {
        self.time = Ticks::ZERO;
        if let Route::Onward = route {
            return self.onward(runtime);
        }
        // A duel's result waits behind its replay.
        let stays =
            matches!((&route, &self.screen), (Route::Duel(Way::Watch(_)), Screen::Combat(_)));
        if let (Screen::Lobby(lobby), None) = (&self.screen, &self.steward.session) {
            self.steward.terms = Some(lobby.terms.clone());
        }
        let has_left = !stays && self.leave_scene(runtime);
        let folders = self.profile.folders.clone();
        let next = match route {
            Route::Back | Route::Onward | Route::Quit => {
                if !has_left {
                    self.step_back();
                }
                // A result has had its fanfare.
                if !self.screen.is_a_menu() {
                    self.cues.push(Cue::Silence);
                    return Ok(());
                }
                return self.play_title_music(runtime);
            }
            Route::Title => {
                self.behind.clear();
                self.screen = self.title();
                return self.play_title_music(runtime);
            }
            Route::RaceFile(path) => {
                return self.start(Start::Race(Replay::read(&path)?), None, runtime);
            }
            Route::Start(start) => return self.start(start, None, runtime),
            Route::Replace(start, save) => return self.start(start, Some(save), runtime),
            Route::Continue => match &self.profile.saves()[..] {
                [] => {
                    return self.resume(folders.map(|it| it.saves()).unwrap_or_default(), runtime);
                }
                [only] => return self.resume(only.path.clone(), runtime),
                several => Screen::Saves(Saves::new(several.into())),
            },
            Route::Resume(path) => return self.resume(path, runtime),
            Route::AskToGiveUp(save) => Screen::Dialog(saves::ask_to_give_up(save, &self.text)),
            Route::GiveUp(save) => {
                self.profile.give_up(&save);
                self.try_to_go(Route::Title, runtime)?;
                let Some(rest) = Some(self.profile.saves()).filter(|it| !it.is_empty()) else {
                    return Ok(());
                };
                Screen::Saves(Saves::new(rest))
            }
            Route::WatchFile(path) => return self.try_to_go(Opened::read(&path)?.watch(), runtime),
            Route::Duel(way) => self.usher.open(way, &self.launch, runtime, &mut self.cues)?,
            Route::Arena(way) => {
                let next = self.steward.open(
                    way,
                    (&self.launch, &self.profile),
                    runtime,
                    &mut self.cues,
                )?;
                // Arena's screens take each other's place.
                if matches!(
                    self.screen,
                    Screen::Lobby(_)
                        | Screen::ArenaResult(_)
                        | Screen::Join(_)
                        | Screen::PasswordEntry(_)
                ) {
                    self.step_back();
                }
                next
            }
            Route::ArenaRules => Screen::ArenaRules(Default::default()),
            Route::DuelRules => Screen::DuelRules,
            Route::Watch(replay) => self.viewer(replay, runtime)?,
            Route::HowToPlay => Screen::HowToPlay,
            Route::Settings => Screen::Settings(Default::default()),
            Route::SeedEntry => {
                Screen::SeedEntry(TextEntry::new(Question::seed("menu-play", "type-seed-about")))
            }
            Route::NameEntry => Screen::NameEntry(TextEntry::new(arena::NAME)),
            Route::PasswordEntry => Screen::PasswordEntry(TextEntry::new(arena::NEW_PASSWORD)),
            Route::CustomLevels => Screen::CustomLevels(CustomLevels::new(
                &runtime.data.resolve(BONUS_FOLDER),
                folders.map(|folders| folders.levels()),
            )),
            Route::Replays => {
                Screen::Replays(Replays::new(folders.map(|folders| folders.replays())))
            }
            Route::Records => {
                let mut records = self.profile.records();
                self.starter.library.identify(&mut records, |_| true, runtime);
                let todays = self.starter.main_campaign(runtime).ok().map(|it| it.edition());
                let first = (todays, self.starter.options.difficulty);
                Screen::Records(Scores::new(records, self.profile.archive(), first))
            }
        };
        self.behind.push(mem::replace(&mut self.screen, next));
        Ok(())
    }

    fn play_title_music(&mut self, runtime: &Runtime) -> Result<(), Notice> {
        self.cues.push(Cue::Music(Music::Loop(runtime.load(title::MUSIC)?)));
        Ok(())
    }

    fn step_back(&mut self) {
        self.screen = self.behind.pop().unwrap_or_else(|| self.title());
    }

    /// Steps back from a screen that has a scene in the engine, and says whether this was one.
    fn leave_scene(&mut self, runtime: &mut Runtime) -> bool {
        match &self.screen {
            Screen::Viewer(viewer) => viewer.play.run.close(runtime),
            Screen::Selection(selection) => selection.scene.close(runtime),
            Screen::Combat(combat) => combat.presenter.close(runtime),
            Screen::DuelViewer(viewer) => viewer.presenter.close(runtime),
            Screen::Battle(battle) => battle.close(runtime),
            Screen::Playing(playing) => {
                playing.leave(&mut self.profile);
                playing.run().close(runtime);
            }
            _ => return false,
        }
        self.step_back();
        true
    }

    fn viewer(&mut self, replay: Replay, runtime: &mut Runtime) -> Result<Screen> {
        let staged = self.starter.stage(&replay, runtime)?;
        Ok(Screen::Viewer(Box::new(Viewer::new(staged, replay, runtime, &mut self.cues)?)))
    }

    /// Another copy of the game may have played on, or to the end, since the save was listed.
    fn resume(&mut self, path: PathBuf, runtime: &mut Runtime) -> Result<(), Notice> {
        let Some(save) = self.profile.saves().into_iter().find(|save| save.path == path) else {
            self.try_to_go(Route::Title, runtime)?;
            return Err(Notice::new(Trouble::SaveGone, &path, "that run is no longer saved"));
        };
        self.start(Start::Continue(save.clone()), Some(save), runtime)
    }

    fn ask(&mut self, dialog: Dialog<Route>, runtime: &Runtime) -> Result<(), Notice> {
        self.behind.push(mem::replace(&mut self.screen, Screen::Dialog(dialog)));
        self.play_title_music(runtime)
    }

    /// The run is saved in the place of the save that is `replaced`, or else beside the others.
    fn start(
        &mut self,
        start: Start,
        replaced: Option<Replay>,
        runtime: &mut Runtime,
    ) -> Result<(), Notice> {
        let course = self.starter.course(&start, runtime)?;
        if replaced.is_none() && self.may_ask {
            let way = WayToPlay::of(&course.heading);
            let mut saves = self.profile.saves().into_iter();
            if let Some(save) = saves.find(|save| WayToPlay::of(&save.recording) == way) {
                return self.ask(saves::ask_to_replace(save, start, &self.text), runtime);
            }
        }
        let (run, ghost) = self.starter.begin((&start, course), runtime, &mut self.profile)?;
        replaced.iter().for_each(|save| self.profile.hand_over(save, &run));
        let playing = Playing::new(run, ghost, &self.launch, runtime, &mut self.cues);
        self.screen = Screen::Playing(Box::new(playing));
        self.behind.clear();
        Ok(())
    }

    fn onward(&mut self, runtime: &mut Runtime) -> Result<(), Notice> {
        let Screen::Playing(playing) = &mut self.screen else { return Ok(()) };
        if playing.run().status(runtime) == Status::BetweenLevels {
            let entered = playing.enter_next_level(runtime, &mut self.cues);
            // A run that has lost its scene cannot be left in the usual way.
            return Ok(entered.inspect_err(|_| self.step_back())?);
        }
        let rival = playing.play.ghost.as_ref().map(Ghost::times).unwrap_or_default();
        let recording = playing.run().recording.clone();
        let Some(recording) = recording.filter(|_| !self.launch.repeats_its_mode()) else {
            return self.try_to_go(Route::Start(Start::Again), runtime);
        };
        let was_armed = playing.run().is_armed(runtime);
        self.leave_scene(runtime);
        let mut records = self.profile.records();
        let is_won = recording.status() == Status::Won;
        let is_rival = |it: &Record| it.total().is_some() && it.difficulty == recording.difficulty;
        self.starter.library.identify(&mut records, |it| is_won && is_rival(it), runtime);
        let ending = Ending::new(Replay::of(recording), (rival, was_armed), &records);
        self.cues.push(Cue::Music(Music::Once(runtime.load(ending.fanfare())?)));
        self.screen = Screen::Ending(ending);
        Ok(())
    }
}
