//! A saved run of the three rooms or of custom levels, as the list of saves has it.

use super::{custom_levels::bonus_name, prelude::*, replay_card};
use crate::{
    escape::{pack::Manifest, profile::library::Library},
    ui::page::ListRow,
};

pub struct Save {
    replay: Replay,
    /// It has the level's title in other languages.
    pack: Option<Manifest>,
}

impl Save {
    pub fn new(replay: Replay, library: &Library) -> Self {
        Self {
            pack: replay.recording.pack.as_ref().and_then(|key| library.manifest_of(key)),
            replay,
        }
    }

    fn icon_and_name(&self, text: &Text) -> (Icon, String) {
        let run = &self.replay.recording;
        let by_its_file = || page::name_of(run.custom.as_deref().unwrap_or_default().as_ref());
        let title = run.setups.first().map(|it| it.title.trim()).filter(|it| !it.is_empty());
        match WayToPlay::of(run) {
            WayToPlay::ThreeRooms => (Icon::Key, text.get("menu-escape")),
            WayToPlay::Daily => (Icon::Calendar, text.get("menu-daily")),
            WayToPlay::Custom { pack: Some(_), .. } => {
                let title =
                    self.pack.as_ref().zip(title).map(|(pack, it)| pack.translations.of(it, text));
                (Icon::Pack, title.map_or_else(by_its_file, Into::into))
            }
            WayToPlay::Custom { is_bonus: true, .. } => {
                (Icon::Star, bonus_name(run.custom.as_deref().unwrap_or_default().as_ref(), text))
            }
            WayToPlay::Custom { .. } => (Icon::Door, by_its_file()),
        }
    }
}

impl AnyReplay for Save {
    fn draw_card(&self, painter: &mut Painter, area: Area) {
        self.replay.draw_card(painter, area)
    }

    fn watch(&self) -> Next {
        self.replay.watch()
    }
}

impl SavedGame for Save {
    fn path(&self) -> &Path {
        &self.replay.path
    }

    fn row(&self, text: &Text) -> ListRow {
        let (icon, name) = self.icon_and_name(text);
        ListRow {
            icon: Some(icon.into()),
            name,
            detail: clock::local_time(self.replay.recording.started),
        }
    }

    fn summary(&self, text: &Text) -> String {
        format!(
            "{}  ·  {}",
            self.icon_and_name(text).1,
            replay_card::standing(&self.replay.recording, text)
        )
    }

    fn resume(&self) -> Next {
        Start::Continue(self.replay.clone()).replace(self.replay.clone())
    }

    fn give_up(&self, cx: &mut Context) {
        cx.modes.get::<EscapeMode>().archive.give_up(&self.replay, &mut cx.profile.writer);
    }
}
