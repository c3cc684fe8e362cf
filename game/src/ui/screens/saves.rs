//! The list of runs that can be continued, and the questions that are asked before one is given up.

use super::dialog::Dialog;
use crate::{
    engine::files::last_change,
    ui::{mode::SavedGame, prelude::*},
};
use fyrox::core::futures::future::join_all;
use std::{cmp::Reverse, sync::Arc};

pub type Save = Arc<dyn SavedGame>;

pub struct Saves {
    /// Never empty.
    saves: Vec<Save>,
    menu: Menu,
}

/// Those of every mode, the one played last first. They are read afresh each time, since another
/// copy of the game may have played on, or to the end.
pub fn with_saves(decide: impl FnOnce(Vec<Save>, &mut Context) -> Next + 'static) -> Next {
    Next::run(|cx| {
        let asked =
            Vec::from_iter(cx.modes.all.iter().filter_map(|mode| mode.saved_games(cx.profile)));
        let gather = async |_| {
            let mut saves = join_all(asked).await.concat();
            saves.sort_by_cached_key(|save| Reverse(last_change(save.path())));
            Ok(saves)
        };
        Ok(Next::load(gather, |saves, cx| Ok(decide(saves, cx))))
    })
}

fn list(saves: Vec<Save>) -> Next {
    Next::push(Saves { saves, menu: Menu::default() })
}

/// The save in this file, as it is among `saves`.
fn resume_among(saves: &[Save], path: &Path) -> Next {
    let gone = Notice::new(Trouble::SaveGone, path, "that run is no longer saved");
    match saves.iter().find(|save| save.path() == path) {
        Some(save) => save.resume(),
        None => Next::title().then(Next::run(|_| Err(gone))),
    }
}

fn resume(path: PathBuf) -> Next {
    with_saves(move |saves, _| resume_among(&saves, &path))
}

/// The title's Continue: the only save, or else the list of them.
pub fn choice(saves: Vec<Save>) -> Option<Choice> {
    let listed = saves.first()?.path().to_owned();
    let open = move || {
        let listed = listed.clone();
        with_saves(move |saves, _| match &saves[..] {
            [] => resume_among(&saves, &listed),
            [only] => only.resume(),
            _ => list(saves),
        })
    };
    Some(Choice::new("menu-continue", open).about(move |painter| match &saves[..] {
        [only] => only.summary(painter.text),
        several => painter.text.count("saves-count", several.len() as u32),
    }))
}

/// `replace` starts a run in the place of `save`.
pub fn ask_to_replace(
    save: &dyn SavedGame,
    replace: impl Fn() -> Next + Send + 'static,
    text: &Text,
) -> Next {
    let (subject, path) = (Some(save.summary(text)), save.path().to_owned());
    let answers = Choices::new([
        Choice::new("save-continue", move || resume(path.clone())),
        Choice::new("save-replace", replace),
        Choice::new("hint-back", Next::back),
    ]);
    Next::push(Dialog { id: "save-waits", subject, answers })
}

fn give_up(save: Save) -> Next {
    Next::title().then(Next::run(move |cx| {
        save.give_up(cx);
        Ok(with_saves(|rest, _| if rest.is_empty() { Next::title() } else { list(rest) }))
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
            let subject = Some(save.summary(cx.text));
            let answers = Choices::new([
                Choice::new("save-keep", Next::back),
                Choice::new("hint-give-up", move || give_up(save.clone())),
            ]);
            return Some(Next::push(Dialog { id: "save-give-up", subject, answers }));
        }
        chosen.map(|_| resume(save.path().into()))
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        let (list, row) = ((self.menu, self.saves.len()), |item: usize| self.saves[item].row(text));
        let card = page::list_and_card(
            painter,
            &text.get("menu-continue"),
            list,
            row,
            (&text.get("saves-about"), SILVER),
        );
        self.saves[self.menu.selected].draw_card(painter, card);
        painter.footer(&[
            painter.hint(&[Button::Confirm], "menu-continue"),
            painter.hint(&[Button::Retry], "hint-give-up"),
            painter.back(),
        ]);
    }
}
