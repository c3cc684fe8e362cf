//! A saved run of the three rooms or of custom levels, as the list of saves has it.

use super::{prelude::*, replay_card};
use crate::ui::page::ListRow;

fn icon_and_name(run: &Recording, text: &Text) -> (Icon, String) {
    match WayToPlay::of(run) {
        WayToPlay::ThreeRooms => (Icon::Key, text.get("menu-escape")),
        WayToPlay::Daily => (Icon::Calendar, text.get("menu-daily")),
        WayToPlay::Custom { is_bonus, pack, .. } => {
            let name = page::name_of(run.custom.as_deref().unwrap_or_default().as_ref());
            (
                if pack.is_some() {
                    Icon::Pack
                } else if is_bonus {
                    Icon::Star
                } else {
                    Icon::Door
                },
                name,
            )
        }
    }
}

impl SavedGame for Replay {
    fn path(&self) -> &Path {
        &self.path
    }

    fn row(&self, text: &Text) -> ListRow {
        let (icon, name) = icon_and_name(&self.recording, text);
        ListRow { icon: Some(icon.into()), name, detail: clock::local_time(self.recording.started) }
    }

    fn summary(&self, text: &Text) -> String {
        format!(
            "{}  ·  {}",
            icon_and_name(&self.recording, text).1,
            replay_card::standing(&self.recording, text)
        )
    }

    fn resume(&self) -> Next {
        Start::Continue(self.clone()).replace(self.clone())
    }

    fn give_up(&self, cx: &mut Context) {
        cx.modes.get::<EscapeMode>().archive.give_up(self, &mut cx.profile.writer);
    }
}
