//! Duel's screens, and what they share.

pub mod combat;
pub mod replay_card;
pub mod result;
pub mod rules_page;
pub mod seats;
pub mod selection;
pub mod viewer;

use super::prelude::*;
use crate::{
    engine::audio::MusicControl,
    ui::{
        mode::{Mode, ReplayReader, TitleEntry},
        screen::PlayOptions,
        screens::title_menu::TitleMenu,
    },
};
use seats::Seats;

/// The cursors start apart.
const FIRST_CURSORS: [usize; 2] = [0, usize::MAX];
/// They work for as long as Duel is played.
const MUSIC_KEYS: [(Button, MusicControl); 4] = [
    (Button::MusicResume, MusicControl::Resume),
    (Button::MusicPause, MusicControl::Pause),
    (Button::MusicHalf, MusicControl::Half),
    (Button::MusicFull, MusicControl::Full),
];

pub struct DuelMode {
    options: DuelOptions,
    duels_begun: u32,
}

impl DuelMode {
    pub fn new(options: DuelOptions) -> Self {
        Self { options, duels_begun: 0 }
    }
}

fn menu() -> Next {
    let against = |id, computer| {
        Choice::new(id, move || {
            selection::open(Seats::new([Chooser(None), Chooser(computer)]), FIRST_CURSORS)
        })
    };
    Next::overlay(TitleMenu(Choices::new([
        against("menu-two-players", None),
        against("menu-random", Some(Computer::Random)),
        against("menu-greedy", Some(Computer::Greedy)),
        against("menu-search", Some(Computer::Search)),
        Choice::new("menu-duel-rules", || Next::push(rules_page::RulesPage)),
    ])))
}

impl Mode for DuelMode {
    fn name(&self) -> &'static str {
        "duel"
    }

    fn title_entries(&self) -> Vec<TitleEntry> {
        vec![TitleEntry::pictured(3, "menu-duel", menu)]
    }

    fn start(&self, play: PlayOptions) -> Next {
        let stand_in = play.is_unattended().then_some(Computer::Search);
        let seats = Seats::new(self.options.players.map(|player| Chooser(player.0.or(stand_in))));
        if play.is_unattended() || self.options.fighters.is_some() {
            combat::open(seats, None)
        } else {
            selection::open(seats, FIRST_CURSORS)
        }
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        Some(|path, assets| Box::pin(replay_card::read(path, assets)))
    }
}

fn follow_music_keys(cx: &mut Context) {
    let is_pressed =
        |button| cx.gesture.input.is_some_and(|it| cx.controls.bindings.has(button, it));
    if let Some((button, control)) = MUSIC_KEYS.into_iter().find(|key| is_pressed(key.0)) {
        cx.toasts.remark(format!("button-{button}"));
        cx.cues.push(Cue::Control(control));
    }
}
