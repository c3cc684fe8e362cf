//! Every screen, and what each is given to tick and to draw.

use super::{
    Shell, arena, custom_levels,
    dialog::{Answer, Dialog},
    duel, ending, how_to_play, options, page, playing, replays,
    routes::Route,
    saves, scores,
    starter::Start,
    text_entry::{Entry, TextEntry},
    title, viewer,
};
use crate::{
    engine::{
        Result, Runtime, SceneView,
        input::{Controls, Scope},
    },
    escape::{rules::difficulty::Difficulty, scripts::flask::Labels},
    ui::paint::{
        painter::{Painter, point},
        words::Words,
    },
};
use dice::Seed;

pub(super) enum Screen {
    Title(title::Title),
    HowToPlay,
    Settings(options::Options),
    SeedEntry(TextEntry),
    NameEntry(TextEntry),
    /// For a game that is about to be hosted.
    PasswordEntry(TextEntry),
    Join(Box<arena::Join>),
    CustomLevels(custom_levels::CustomLevels),
    Saves(saves::Saves),
    Dialog(Dialog<Route>),
    Records(scores::Scores),
    Replays(replays::Replays),
    Playing(Box<playing::Playing>),
    Viewer(Box<viewer::Viewer>),
    Ending(ending::Ending),
    DuelRules,
    Selection(Box<duel::Selection>),
    Combat(Box<duel::Combat>),
    DuelViewer(Box<duel::Viewer>),
    ArenaRules(page::Leaf),
    Lobby(Box<arena::Lobby>),
    Battle(Box<arena::Battle>),
    ArenaResult(arena::Results),
}

impl Screen {
    /// Whether it is drawn over the title's picture.
    pub fn is_a_menu(&self) -> bool {
        let is_a_run = matches!(self, Self::Playing(_) | Self::Viewer(_) | Self::Ending(_));
        let is_arena = matches!(self, Self::Lobby(_) | Self::Battle(_) | Self::ArenaResult(_));
        !(is_a_run || is_arena || self.is_a_duel())
    }

    /// A duel shows its result itself.
    pub fn scope_of_play(&self) -> Option<Scope> {
        match self {
            Self::Playing(_) => Some(Scope::Play),
            Self::Battle(_) => Some(Scope::Arena),
            _ => None,
        }
    }

    /// Whether it can come unasked, while the player's hands are still playing.
    pub fn may_follow_play(&self) -> bool {
        matches!(self, Self::Ending(_) | Self::ArenaResult(_) | Self::Join(_))
    }

    pub fn is_a_duel(&self) -> bool {
        matches!(self, Self::Selection(_) | Self::Combat(_) | Self::DuelViewer(_))
    }
}

impl Shell {
    pub(super) fn tick_screen(
        &mut self,
        runtime: &mut Runtime,
        controls: &Controls,
    ) -> Result<Option<Route>> {
        let (gesture, cues, profile) =
            (self.spillover.filter(controls), &mut self.cues, &mut self.profile);
        self.music_keys.tick(controls, &self.screen, cues);
        Ok(match &mut self.screen {
            Screen::Title(title) => {
                title.respond(gesture, &mut self.starter.options.difficulty, cues)
            }
            Screen::HowToPlay | Screen::DuelRules => {
                how_to_play::respond(gesture, cues).then_some(Route::Back)
            }
            Screen::Settings(options) => {
                options.respond(gesture, &mut profile.settings, cues).then_some(Route::Back)
            }
            Screen::SeedEntry(entry) => entry.respond(gesture, cues).map(|entry| match entry {
                Entry::Typed(seed) => Route::Start(Start::Main(Some(Seed::new(&seed)))),
                Entry::Cancelled => Route::Back,
            }),
            Screen::NameEntry(entry) => entry.respond(gesture, cues).map(|entry| {
                if let Entry::Typed(name) = entry {
                    profile.settings.name = name.parse().unwrap_or(profile.settings.name);
                }
                Route::Back
            }),
            Screen::PasswordEntry(entry) => entry.respond(gesture, cues).map(|entry| match entry {
                Entry::Typed(password) => Route::Arena(arena::Way::Host(Some(password))),
                Entry::Cancelled => Route::Back,
            }),
            Screen::Join(join) => join.respond(gesture, cues),
            Screen::CustomLevels(list) => list.respond(gesture, cues),
            Screen::Saves(list) => list.respond(gesture, cues),
            Screen::Dialog(dialog) => dialog.respond(gesture, cues).map(|answer| match answer {
                Answer::Chosen(route) => route,
                Answer::Cancelled => Route::Back,
            }),
            Screen::Records(scores) => scores.respond(gesture, cues),
            Screen::Replays(list) => {
                let route = list.respond(gesture, cues);
                list.find_cast(|| self.usher.cast(runtime).ok());
                route
            }
            Screen::Playing(playing) => playing.tick(runtime, (controls, profile), cues)?,
            Screen::Viewer(viewer) => {
                viewer.play.run.calm = !profile.settings.flashes_and_shake;
                viewer.tick(runtime, gesture, (cues, &mut profile.writer.notices))?
            }
            Screen::Ending(ending) => ending.respond(gesture, cues),
            Screen::Selection(selection) => selection.tick(runtime, gesture, cues)?,
            Screen::Combat(combat) => combat.tick(runtime, (controls, profile), cues)?,
            Screen::DuelViewer(viewer) => {
                viewer.presenter.calm = !profile.settings.flashes_and_shake;
                viewer.tick(runtime, gesture, cues)
            }
            Screen::ArenaRules(leaf) => leaf.respond(gesture, cues).then_some(Route::Back),
            Screen::Lobby(lobby) => {
                lobby.respond(gesture, (&mut profile.settings, self.steward.session.as_mut()), cues)
            }
            Screen::Battle(battle) => match &mut self.steward.session {
                Some(session) => {
                    battle.tick(runtime, (controls, &mut profile.settings, session), cues)?
                }
                None => Some(Route::Title),
            },
            Screen::ArenaResult(results) => {
                results.respond(gesture, self.steward.session.as_ref(), cues)
            }
        })
    }

    /// Returns the scene that lies under what it drew.
    pub(super) fn draw_screen(
        &self,
        painter: &mut Painter,
        runtime: &Runtime,
        controls: &Controls,
    ) -> Option<SceneView> {
        let (words, time) = (Words { text: &self.text, controls }, self.time);
        let (settings, mut scene) = (&self.profile.settings, None);
        if self.screen.is_a_menu() {
            painter.sprite(title::BACKDROP.frame(0, 0), point(0, 0));
        }
        match &self.screen {
            Screen::Title(title) => {
                title.draw(painter, words, (self.starter.options.difficulty, settings.name), time)
            }
            Screen::HowToPlay => {
                let is_hard = self.starter.options.difficulty == Difficulty::Hard;
                let labels = if is_hard { Labels::UNKNOWN } else { Labels::PLAIN };
                how_to_play::draw(painter, words, labels, time)
            }
            Screen::Saves(list) => list.draw(painter, words, time),
            Screen::Dialog(dialog) => dialog.draw(painter, words, time),
            Screen::Settings(options) => options.draw(painter, words, settings, time),
            Screen::SeedEntry(entry) | Screen::NameEntry(entry) | Screen::PasswordEntry(entry) => {
                entry.draw(painter, words, time)
            }
            Screen::CustomLevels(list) => list.draw(painter, words, time),
            Screen::Records(scores) => scores.draw(painter, words, time),
            Screen::Replays(list) => list.draw(painter, words, time),
            Screen::Playing(playing) => {
                scene = Some(playing.draw(painter, words, (runtime, settings), time))
            }
            Screen::Viewer(viewer) => scene = Some(viewer.draw(painter, words, runtime)),
            Screen::Ending(ending) => ending.draw(painter, words, time),
            Screen::DuelRules => duel::rules_page::draw(painter, words),
            Screen::Selection(selection) => scene = Some(selection.draw(painter, words)),
            Screen::Combat(combat) => scene = Some(combat.draw(painter, words, settings, time)),
            Screen::DuelViewer(viewer) => scene = Some(viewer.draw(painter, words)),
            Screen::ArenaRules(leaf) => arena::rules_pages::draw(painter, words, *leaf),
            Screen::Lobby(lobby) => {
                lobby.draw(painter, words, (settings, self.steward.session.as_ref()), time)
            }
            Screen::Join(join) => join.draw(painter, words, time),
            Screen::Battle(battle) => {
                let session = self.steward.session.as_ref();
                scene =
                    session.map(|session| battle.draw(painter, words, (settings, session), time))
            }
            Screen::ArenaResult(results) => results.draw(painter, words, time),
        }
        scene
    }
}
