//! The list of runs that can be continued, and the questions that are asked before one is given up.

use super::{prelude::*, replay_card};
use crate::ui::{page::ListRow, screens::dialog::Dialog};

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
            let name = page::name_of(run.custom.as_deref().unwrap_or_default().as_ref());
            (if is_bonus { Icon::Star } else { Icon::Door }, name)
        }
    }
}

/// What was played and how far, on one line.
fn summary(run: &Recording, text: &Text) -> String {
    format!("{}  ·  {}", icon_and_name(run, text).1, replay_card::standing(run, text))
}

/// Another copy of the game may have played on, or to the end, since the saves were last listed.
fn with_saves(decide: impl FnOnce(Vec<Replay>) -> Next + 'static) -> Next {
    Next::run(|cx| {
        let saves = cx.modes.get::<EscapeMode>().saves(cx.profile);
        Ok(Next::load(async |_| Ok(saves.await), |saves, _| Ok(decide(saves))))
    })
}

fn list(saves: Vec<Replay>) -> Next {
    Next::push(Saves { saves, menu: Menu::default() })
}

/// The save in this file, as it is among `saves`.
fn resume_among(saves: Vec<Replay>, path: &Path) -> Next {
    let gone = Notice::new(Trouble::SaveGone, path, "that run is no longer saved");
    match saves.into_iter().find(|save| save.path == path) {
        Some(save) => Start::Continue(save.clone()).replace(save),
        None => Next::title().then(Next::run(|_| Err(gone))),
    }
}

fn resume(path: PathBuf) -> Next {
    with_saves(move |saves| resume_among(saves, &path))
}

/// The title's Continue: the only save, or else the list of them.
pub fn choice(saves: Vec<Replay>) -> Option<Choice> {
    let listed = saves.first()?.path.clone();
    let open = move || {
        let listed = listed.clone();
        with_saves(move |saves| match saves.first().map_or(listed, |save| save.path.clone()) {
            _ if saves.len() > 1 => list(saves),
            only => resume_among(saves, &only),
        })
    };
    Some(Choice::new("menu-continue", open).about(move |painter| match &saves[..] {
        [only] => summary(&only.recording, painter.text),
        several => painter.text.count("saves-count", several.len() as u32),
    }))
}

pub fn ask_to_replace(save: Replay, start: Start, text: &Text) -> Next {
    let (subject, path) = (Some(summary(&save.recording, text)), save.path.clone());
    let answers = Choices::new([
        Choice::new("save-continue", move || resume(path.clone())),
        Choice::new("save-replace", move || start.clone().replace(save.clone())),
        Choice::new("hint-back", Next::back),
    ]);
    Next::push(Dialog { id: "save-waits", subject, answers })
}

fn give_up(save: Replay) -> Next {
    Next::title().then(Next::run(move |cx| {
        cx.modes.get::<EscapeMode>().archive.give_up(&save, &mut cx.profile.writer);
        Ok(with_saves(|rest| if rest.is_empty() { Next::title() } else { list(rest) }))
    }))
}

impl Screen for Saves {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() {
            return Some(Next::back());
        }
        let chosen = self.menu.respond(self.saves.len(), cx);
        let save = self.saves[self.menu.selected].clone();
        if cx.retries() {
            let subject = Some(summary(&save.recording, cx.text));
            let answers = Choices::new([
                Choice::new("save-keep", Next::back),
                Choice::new("hint-give-up", move || give_up(save.clone())),
            ]);
            return Some(Next::push(Dialog { id: "save-give-up", subject, answers }));
        }
        chosen.map(|_| resume(save.path))
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        let row = |item: usize| {
            let run = &self.saves[item].recording;
            let (icon, name) = icon_and_name(run, text);
            ListRow { icon: Some(icon.into()), name, detail: clock::local_time(run.started) }
        };
        let (list, about) = ((self.menu, self.saves.len()), text.get("saves-about"));
        let card = page::list_and_card(painter, "menu-continue", list, row, (&about, SILVER));
        self.saves[self.menu.selected].draw_card(painter, card);
        painter.footer(&[
            painter.hint(&[Button::Confirm], "menu-continue"),
            painter.hint(&[Button::Retry], "hint-give-up"),
            painter.back(),
        ]);
    }
}
