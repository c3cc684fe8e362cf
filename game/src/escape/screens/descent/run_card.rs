//! A run of the Descent as the lists of replays, saves and records show it.

use super::{prelude::*, start, viewer};
use crate::{escape::profile::archive::is_a_daily, ui::page::ListRow};

pub fn terms(hero: HeroKind, rank: Rank, text: &Text) -> String {
    format!("{}  ·  {}", text.get(&format!("hero-{hero}")), text.count("rank", rank.number()))
}

/// Of a run that has come to `floor`, counted from 1.
pub fn outcome(end: Option<End>, floor: u32, text: &Text) -> String {
    match end {
        Some(End::Won) => text.get("descent-won-about"),
        Some(End::Lost(death)) => format!(
            "{}: {}",
            text.count("descent-floor", floor),
            text.get(&format!("death-{death}"))
        ),
        None => text.count("descent-floor", floor),
    }
}

/// From the top left of `area`, so many to a row.
pub fn draw_boons(painter: &mut Painter, boons: &[Boon], area: Area, columns: usize) {
    for (place, boon) in boons.iter().enumerate() {
        painter.sprite(
            boon.picture(),
            area.position + point((place % columns) as i32, (place / columns) as i32) * 26,
        );
    }
}

fn name(run: &Recording, text: &Text) -> String {
    text.get(if is_a_daily(run) { "way-daily-descent" } else { "menu-descent" })
}

/// The same in a word or two, with its colour.
pub fn heading(end: Option<End>, floor: u32, text: &Text) -> (String, Color) {
    match end {
        Some(End::Won) => (text.get("descent-won"), YELLOW),
        _ => (text.count("descent-floor", floor), if end.is_some() { ORANGE } else { CYAN }),
    }
}

pub struct Card<'a> {
    pub name: String,
    pub hero: HeroKind,
    pub rank: Rank,
    pub end: Option<End>,
    pub floor: u32,
    pub seed: &'a str,
    pub boons: &'a [Boon],
}

impl Card<'_> {
    pub fn draw(&self, painter: &mut Painter, area: Area) {
        let (text, card) = (painter.text, PictureCard::plain(painter, area, 8));
        let (heading, color) = heading(self.end, self.floor, text);
        painter.icon(self.hero.portrait(), card.picture);
        card.say(painter, (&self.name, WHITE), "");
        painter.write(&heading, card.line(1), color.centered());
        painter.write(&terms(self.hero, self.rank, text), card.line(2), SILVER.centered());
        painter.seed(self.seed, card.line(3), GREY.centered());
        draw_boons(
            painter,
            self.boons,
            card.caption.place(point(6 * 26, 56), Align::Middle, Align::End),
            6,
        );
    }
}

impl AnyReplay for Replay {
    fn draw_card(&self, painter: &mut Painter, area: Area) {
        let run @ &Recording { hero, rank, end, .. } = &*self.recording;
        let (name, floor) = (name(run, painter.text), run.legs.len() as u32);
        let boons = &run.legs[run.depth()].entry.kept.boons;
        Card { name, hero, rank, end, floor, seed: &run.seed, boons }.draw(painter, area);
    }

    fn watch(&self) -> Next {
        viewer::open(self.clone())
    }
}

impl SavedGame for Replay {
    fn path(&self) -> &Path {
        &self.path
    }

    fn row(&self, text: &Text) -> ListRow {
        ListRow {
            icon: Some(Symbol::Stairs.into()),
            name: name(&self.recording, text),
            detail: clock::local_time(self.recording.started),
        }
    }

    fn summary(&self, text: &Text) -> String {
        let run = &*self.recording;
        [
            name(run, text),
            outcome(None, run.legs.len() as u32, text),
            terms(run.hero, run.rank, text),
        ]
        .join("  ·  ")
    }

    fn resume(&self) -> Next {
        start::begin((*self.recording).clone(), Some(self.clone()), None)
    }

    fn give_up(&self, cx: &mut Context) {
        cx.modes.get::<DescentMode>().archive.give_up(self, &mut cx.profile.writer);
    }
}
