//! The small picture that stands before a row of a menu.

use super::prelude::*;

const SHEET: Sheet = Sheet::new(data_file!("data/ui/symbols.png"), 16, 16);
const COLUMNS: u32 = 8;
/// Of the cursor, and then of the picture.
const MARGINS: [i32; 2] = [19, 20];

/// For each picture of the sheet, the texts that it stands before.
const ROWS: &[&[&str]] = &[
    &["menu-new-run", "menu-play"],
    &["menu-resume", "menu-continue", "save-continue"],
    &[
        "action-restart",
        "menu-same-seed",
        "menu-try-again",
        "menu-rematch",
        "save-replace",
        "host-renew",
    ],
    &["hint-back", "menu-lobby", "room-unready"],
    &["menu-title"],
    &["menu-settings"],
    &["menu-how-to-play", "menu-arena-rules", "menu-duel-rules"],
    &["menu-records"],
    &["menu-daily", "daily-share"],
    &["menu-type-seed"],
    &["menu-custom-levels"],
    &["menu-trials"],
    &["menu-lessons", "menu-ending"],
    &["menu-watch", "menu-replays", "host-watching"],
    &["menu-ladder"],
    &["menu-against-computer", "menu-against-bots", "terms-rival"],
    &["menu-two-players", "menu-other-fighters"],
    &["menu-online", "menu-internet", "menu-public-relays"],
    &["menu-host"],
    &["menu-join"],
    &["menu-name"],
    &["menu-host-locked", "host-lock", "host-sign-in"],
    &["menu-copy-link", "menu-web-page"],
    &["daily-copy", "row-invite"],
    &["files-export"],
    &["files-import"],
    &["menu-concede", "hint-give-up", "menu-leave"],
    &["menu-next-duel", "menu-next-level", "menu-next-rival"],
    &["menu-levels", "host-list", "terms-length"],
    &["menu-quit", "menu-stop-hosting", "host-end-match"],
    &["menu-relay"],
    &["terms-start", "select-own"],
    &["terms-stage"],
    &["terms-turn"],
    &["host-player"],
    &["host-move"],
    &["host-remove"],
    &["host-ban"],
    &["menu-this-network"],
    &["row-manage"],
    &["menu-journal"],
    &["save-keep", "hosting-keep"],
];

fn symbol_of(id: &str) -> Option<Frame> {
    let place = ROWS.iter().position(|ids| ids.contains(&id))? as u32;
    Some(SHEET.frame(place % COLUMNS, place / COLUMNS))
}

impl Painter<'_> {
    /// Writes the text `id` in a `row` of a menu: after its picture, or in the middle if it has none.
    pub fn row_label(&mut self, id: &str, row: Area, color: Color) {
        let Some(symbol) = symbol_of(id) else {
            return self.label(id, row.inset(16, 0), color.centered());
        };
        let [_, picture, words, _] = row.columns([Px(MARGINS[0]), Px(MARGINS[1]), Fill, Px(4)]);
        self.sprite(symbol, point(picture.x(), picture.center().y - 9));
        self.label(id, words, color);
    }
}

#[cfg(test)]
mod tests {
    use super::ROWS;
    use crate::engine::{
        files::DataDir,
        text::{Language, Text},
    };

    #[test]
    fn each_picture_stands_before_a_text_that_exists() {
        let text = Text::of(&DataDir::find().unwrap(), Language::ENGLISH);
        assert_eq!(Vec::from_iter(ROWS.concat().into_iter().filter(|id| !text.has(id))), [""; 0]);
    }
}
