//! The list of bonus levels and of the player's own.

use super::{EscapeMode, start::Start};
use crate::{
    engine::storage::Folders,
    ui::{
        page::{ListRow, cards::GATE},
        prelude::*,
    },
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
        Ok(Next::load(
            async move |_| Ok(library.custom_levels().collect()),
            |levels, cx| {
                let own_folder = cx.profile.folders.as_ref().map(Folders::levels);
                Ok(Next::push(CustomLevels {
                    levels,
                    own_folder,
                    menu: Menu::default(),
                    refusal: None,
                }))
            },
        ))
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
            let icon = if self.is_own(&self.levels[item]) { Icon::Door } else { Icon::Star };
            ListRow {
                icon: Some(icon.into()),
                name: page::name_of(&self.levels[item]),
                detail: String::new(),
            }
        };
        let (note, color) = match (&self.refusal, &self.own_folder) {
            (Some(refusal), _) => (refusal.in_words(text), ORANGE),
            (None, Some(folder)) => {
                (text.with("custom-folder", [("folder", folder.to_string_lossy().into())]), SILVER)
            }
            (None, None) => (String::new(), SILVER),
        };
        let card = page::list_and_card(
            painter,
            "menu-custom-levels",
            (self.menu, self.levels.len()),
            row,
            (&note, color),
        );
        let card = PictureCard::scenic(painter, card, 3, GATE);
        if let Some(level) = self.levels.get(self.menu.selected) {
            let about = text.get(if self.is_own(level) { "custom-own" } else { "custom-bonus" });
            card.say(painter, (&page::name_of(level), YELLOW), &about);
        }
        painter.footer(&[painter.hint(&[Button::Confirm], "menu-play"), painter.back()]);
    }
}
