//! The list of runs that can be continued, and the questions that are asked before one is given up.

use super::{
    custom_levels::name_of,
    dialog::Dialog,
    menu,
    menu::Menu,
    page, replays,
    replays::preview,
    routes::Route,
    starter::{Replay, Start},
};
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
        render::{
            palette::{GREY, SILVER},
            sheet::Icon,
        },
        text::Text,
    },
    escape::{profile::saves::WayToPlay, replay::Recording},
    ui::paint::{
        painter::{Painter, Pen, point},
        words::Words,
    },
};

pub struct Saves {
    /// Never empty.
    saves: Vec<Replay>,
    menu: Menu,
}

fn icon_and_name(run: &Recording, text: &Text) -> (Icon, String) {
    match WayToPlay::of(run) {
        WayToPlay::ThreeRooms => (Icon::Key, text.get("way-three-rooms")),
        WayToPlay::Daily => (Icon::Calendar, text.get("menu-daily")),
        WayToPlay::Custom { is_bonus, .. } => {
            let name = name_of(run.custom.as_deref().unwrap_or_default().as_ref());
            (if is_bonus { Icon::Star } else { Icon::Door }, name)
        }
    }
}

/// What was played and how far, on one line.
pub fn summary(run: &Recording, text: &Text) -> String {
    format!("{}  ·  {}", icon_and_name(run, text).1, replays::standing(run, text))
}

pub fn ask_to_replace(save: Replay, start: Start, text: &Text) -> Dialog<Route> {
    let subject = summary(&save.recording, text);
    let answers = vec![
        ("save-continue", Some(Route::Resume(save.path.clone()))),
        ("save-replace", Some(Route::Replace(start, save))),
        ("hint-back", None),
    ];
    Dialog::new("save-waits", Some(subject), answers)
}

pub fn ask_to_give_up(save: Replay, text: &Text) -> Dialog<Route> {
    let subject = summary(&save.recording, text);
    let answers = vec![("save-keep", None), ("hint-give-up", Some(Route::GiveUp(save)))];
    Dialog::new("save-give-up", Some(subject), answers)
}

impl Saves {
    pub fn new(saves: Vec<Replay>) -> Self {
        Self { saves, menu: Menu::default() }
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        let chosen = self.menu.respond(self.saves.len(), gesture, cues);
        let save = &self.saves[self.menu.selected];
        if gesture.menu == Some(Button::Retry) {
            cues.push(Cue::Play(Sfx::MenuSelect));
            return Some(Route::AskToGiveUp(save.clone()));
        }
        chosen.map(|_| Route::Resume(save.path.clone()))
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let text = words.text;
        page::draw_frame(painter, &text.get("menu-continue"));
        let list = (self.saves.len(), page::draw_side_plate(painter));
        page::draw_list(painter, self.menu, list, time, |painter, item, area, pen| {
            let run = &self.saves[item].recording;
            let ((icon, name), started) =
                (icon_and_name(run, text), replays::local_time(run.started));
            let name = painter.font.shorten(&name, area.w() - 64 - painter.font.width(&started));
            painter.sprite(icon, area.position + point(24, 3));
            painter.text(&name, area.position + point(46, 4), pen);
            let pen = if item == self.menu.selected { pen } else { Pen::new(GREY) };
            painter.text(&started, area.position + point(area.w() - 8, 4), pen.right_aligned());
        });
        preview::draw_run(painter, text, &self.saves[self.menu.selected].recording);
        page::draw_note(painter, page::SIDE_NOTE, &text.get("saves-about"), SILVER);
        painter.footer(&[
            words.hint(&[Button::Confirm], "menu-continue"),
            words.hint(&[Button::Retry], "hint-give-up"),
            words.back(),
        ]);
    }
}
