//! The list of replays: the player's own, and any that a friend has sent.

use crate::{
    engine::platform::IS_BROWSER,
    engine::{
        clock,
        files::{has_extension, paths_in},
        storage::Folders,
    },
    ui::{
        mode::{OpenedReplay, watch_replay},
        page::{ListRow, cards::GATE},
        prelude::*,
    },
};
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
pub struct Replays {
    folder: Option<PathBuf>,
    /// By name from last to first: friends' files, as a rule, and then the newest run.
    files: Vec<PathBuf>,
    menu: Menu,
    /// Only the selected one is opened. The last stays on show meanwhile.
    opening: Option<Task<OpenedReplay>>,
    opened: Option<OpenedReplay>,
}

pub fn open() -> Next {
    Next::run(|cx| {
        let folder = cx.profile.folders.as_ref().map(Folders::replays);
        let listed = folder.clone();
        let files = cx.profile.writer.ask(move |_| {
            let paths = listed.iter().flat_map(|folder| paths_in(folder));
            Vec::from_iter(paths.filter(|path| has_extension(path, "replay")))
        });
        let show = |mut files: Vec<PathBuf>, cx: &mut Context| {
            files.reverse();
            let opening =
                files.first().map(|it| cx.modes.read_replay(it.clone(), &cx.runtime.assets));
            Ok(Next::push(Replays { folder, files, menu: Menu::default(), opening, opened: None }))
        };
        Ok(Next::load(async |_| Ok(files.await), show))
    })
}

/// `2027-03-01_093000_K7M-Q4X_1a2b.replay` as its seed and its time, and any other by its name.
/// The time in a name is in UTC.
fn columns(path: &Path) -> (String, Option<Timestamp>) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if let [day, time, seed, _] = Vec::from_iter(stem.split('_'))[..]
        && let Ok(started) = DateTime::strptime("%Y-%m-%d%H%M%S", [day, time].concat())
    {
        let name = if seed.is_empty() { "..." } else { seed };
        return (name.into(), TimeZone::UTC.to_timestamp(started).ok());
    }
    (page::name_of(path), None)
}

impl Screen for Replays {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() {
            return Some(Next::back());
        }
        let before = self.menu.selected;
        let chosen = self.menu.respond(self.files.len(), cx);
        let path = self.files.get(self.menu.selected)?.clone();
        if self.menu.selected != before {
            self.opening = Some(cx.modes.read_replay(path.clone(), &cx.runtime.assets));
        }
        self.opened = Task::take(&mut self.opening).or(self.opened.take());
        if self.opening.is_some() {
            return chosen.map(|_| watch_replay(path));
        }
        let replay = self.opened.as_ref()?.as_ref().ok()?;
        chosen.map(|_| replay.watch()).or_else(|| replay.race().filter(|_| cx.retries()))
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        let row = |item: usize| {
            let (name, started) = columns(&self.files[item]);
            ListRow { icon: None, name, detail: started.map(clock::local_time).unwrap_or_default() }
        };
        let folder = self.folder.as_ref().map(|it| it.to_string_lossy());
        let note = folder.map(|it| {
            text.with(
                if IS_BROWSER { "replays-in-a-browser" } else { "replays-folder" },
                [("folder", it.into())],
            )
        });
        let (list, note) = ((self.menu, self.files.len()), note.unwrap_or_default());
        let card = page::list_and_card(
            painter,
            &painter.text.get("menu-replays"),
            list,
            row,
            (&note, SILVER),
        );
        let mut hints = Vec::new();
        match &self.opened {
            Some(Ok(replay)) => {
                replay.draw_card(painter, card);
                hints.push(painter.hint(&[Button::Confirm], "hint-watch"));
                hints.extend(replay.race().map(|_| painter.hint(&[Button::Retry], "hint-race")));
            }
            Some(Err(notice)) => {
                let card = PictureCard::plain(painter, card, 11);
                painter.icon(Icon::Warning, card.picture);
                card.say(painter, (&text.get("replay-unreadable"), ORANGE), &notice.in_words(text));
            }
            None if self.files.is_empty() => {
                PictureCard::scenic(painter, card, 4, GATE).explain(painter, "replays-none")
            }
            None => _ = PictureCard::plain(painter, card, 7),
        }
        hints.push(painter.back());
        painter.footer(&hints);
    }
}

#[cfg(test)]
mod tests {
    use super::columns;
    use crate::engine::storage;

    #[test]
    fn a_replay_is_listed_by_its_seed_in_any_script_and_by_its_start() {
        let started = "2027-03-01T02:30:00Z".parse().unwrap();
        let name = storage::sealed::replay_name(started, "АННА", "a");
        assert_eq!(columns(name.as_ref()), ("АННА".into(), Some(started)));
    }
}
