//! A match as the list of replays shows it.

use super::viewer::{self, Source};
use crate::{
    arena::{prelude::*, replay::Replay},
    engine::storage,
    ui::mode::{AnyReplay, OpenedReplay},
};
use arena_netcode::Recording;
use std::sync::Arc;

struct ArenaReplay {
    recording: Arc<Recording>,
    path: PathBuf,
}

pub fn read(path: PathBuf) -> OpenedReplay {
    let Replay { recording, .. } = storage::read(&path).map_err(|flaw| flaw.notice(&path))?;
    Ok(Box::new(ArenaReplay { recording: recording.into(), path }))
}

impl AnyReplay for ArenaReplay {
    fn watch(&self) -> Next {
        viewer::open(self.recording.clone(), Source::File(self.path.clone()))
    }

    fn draw_card(&self, painter: &mut Painter, area: Area) {
        let (recording, text) = (&self.recording, painter.text);
        let card = super::campfire_card(painter, area, 5, recording.teams());
        let verdict = recording.finish.as_ref().map(|it| names::verdict(text, it.outcome.verdict));
        let heading = format!("{}  {}", text.get("menu-arena"), names::clock(recording.length()));
        card.say(painter, (&heading, YELLOW), &verdict.unwrap_or_else(|| text.get("match-left")));
    }
}
