//! Duel's screens, and what they share.

mod board;
pub mod combat;
pub mod ending;
pub mod ladder;
mod loading;
pub mod online;
pub mod records;
pub mod replay_card;
pub mod result;
pub mod rules_page;
pub mod seats;
pub mod selection;
pub mod series;
mod setup;
mod terms;
pub mod viewer;

use super::{online::OnlineSession, prelude::*, report::Report};
use crate::{
    engine::{audio::MusicControl, json::print_json, profile::Profile},
    ui::{
        mode::{Mode, OnlineMode, ReplayReader, TitleEntry},
        screen::{PlayOptions, Trace},
        screens::title_menu,
    },
};
use seats::Seats;
use series::Series;
use std::{cell::RefCell, io, rc::Weak, sync::Arc};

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
    /// Once a screen has needed them.
    assets: Option<Arc<DuelAssets>>,
    terms: setup::LocalTerms,
    /// The online one, while its lobby is open.
    pub game: Weak<RefCell<OnlineSession>>,
}

impl DuelMode {
    pub fn new(options: DuelOptions) -> Self {
        Self { options, duels_begun: 0, assets: None, terms: Default::default(), game: Weak::new() }
    }
}

fn menu() -> Next {
    let choices = [
        Choice::new("menu-ladder", || selection::for_oneself(0, ladder::open)),
        Choice::new("menu-against-computer", || setup::open(true)),
        Choice::new("menu-two-players", || setup::open(false)),
        Choice::new("menu-online", online::menu),
        Choice::new("menu-records", records::open).about(|it| it.text.get("menu-duels-about")),
        Choice::new("menu-duel-rules", || Next::push(rules_page::RulesPage::default())),
    ];
    Next::at_once(|cx| {
        // So that an edit to the data shows without a restart.
        cx.modes.get::<DuelMode>().assets = None;
        title_menu::open("menu-duel", choices)
    })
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
        let series = Series::new(self.options.players.map(|player| player.computer().or(stand_in)));
        if play.is_unattended() || self.options.fighters.is_some() {
            combat::open(series)
        } else {
            selection::for_both(series)
        }
    }

    fn online(&self) -> Option<&'static OnlineMode> {
        Some(&online::ONLINE)
    }

    /// An online game goes on under whichever screen shows.
    fn end_tick(&mut self, profile: &mut Profile) {
        self.game
            .upgrade()
            .into_iter()
            .for_each(|game| game.borrow_mut().tick(&mut profile.writer.notices));
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        Some(|path, assets| Box::pin(replay_card::read(path, assets)))
    }
}

/// Prints the duel as it stands, if the command line asks for that.
fn trace(duel: &Recording, cx: &Context) -> Result<()> {
    if cx.options.trace != Trace::Off {
        print_json(&mut io::stdout(), &Report::of(duel))?;
    }
    Ok(())
}

fn follow_music_keys(cx: &mut Context) {
    let is_pressed =
        |button| cx.gesture.input.is_some_and(|it| cx.controls.bindings.has(button, it));
    if let Some((button, control)) = MUSIC_KEYS.into_iter().find(|key| is_pressed(key.0)) {
        cx.toasts.remark(format!("button-{button}"));
        cx.cues.push(Cue::Control(control));
    }
}
