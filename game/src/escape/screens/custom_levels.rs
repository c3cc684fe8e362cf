//! The list of bonus levels and of the player's own.

use super::prelude::*;
use crate::{
    engine::storage::Folders,
    ui::page::{ListRow, cards::GATE},
};

pub struct CustomLevels {
    pub levels: Vec<PathBuf>,
    own_folder: Option<PathBuf>,
    menu: Menu,
    /// Why the level last chosen did not start.
    pub refusal: Option<Notice>,
}

pub fn open() -> Next {
    Next::run(|cx| {
        let library = cx.modes.get::<EscapeMode>().library.clone();
        let own_folder = cx.profile.folders.as_ref().map(Folders::levels);
        let list = async move |_| {
            let levels = library.custom_levels().collect();
            Ok(CustomLevels { levels, own_folder, menu: Menu::default(), refusal: None })
        };
        Ok(Next::load(list, |screen, _| Ok(Next::push(screen))))
    })
}

impl CustomLevels {
    fn is_own(&self, level: &Path) -> bool {
        level.parent() == self.own_folder.as_deref()
    }
}

impl Screen for CustomLevels {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.refusal.take_if(|_| cx.gesture.menu.is_some());
        if cx.goes_back() {
            return Some(Next::back());
        }
        let chosen = self.menu.respond(self.levels.len(), cx)?;
        Some(Start::Custom(self.levels[chosen].clone()).go())
    }

    fn refuse(&mut self, notice: Notice) -> Option<Notice> {
        self.refusal = Some(notice);
        None
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        let row = |item: usize| {
            let level = &self.levels[item];
            let icon = if self.is_own(level) { Icon::Door } else { Icon::Star };
            ListRow { icon: Some(icon.into()), name: page::name_of(level), detail: String::new() }
        };
        let (note, color) = match (&self.refusal, &self.own_folder) {
            (Some(refusal), _) => (refusal.in_words(text), ORANGE),
            (None, Some(folder)) => {
                (text.with("custom-folder", [("folder", folder.to_string_lossy().into())]), SILVER)
            }
            (None, None) => (String::new(), SILVER),
        };
        let list = (self.menu, self.levels.len());
        let card = page::list_and_card(painter, "menu-custom-levels", list, row, (&note, color));
        let card = PictureCard::scenic(painter, card, 3, GATE);
        if let Some(level) = self.levels.get(self.menu.selected) {
            let about = text.get(if self.is_own(level) { "custom-own" } else { "custom-bonus" });
            card.say(painter, (&page::name_of(level), YELLOW), &about);
        }
        painter.footer(&[painter.hint(&[Button::Confirm], "menu-play"), painter.back()]);
    }
}
