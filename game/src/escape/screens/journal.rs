//! The journal: badges, the bestiary, the boons that have been met, and statistics.

use super::{descent::with_journal, prelude::*};
use crate::{
    escape::view::descent::words,
    ui::page::album::{Album, Exhibit},
};
use strum::VariantArray;

/// The tabs' items for the mouse come after any album's.
const FIRST_TAB: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, strum_macros::Display, strum_macros::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Badges,
    Bestiary,
    Boons,
    Statistics,
}

pub struct JournalScreen {
    pub journal: Journal,
    records: Records,
    tuning: Arc<DescentTuning>,
    pub tab: Tab,
    album: Album,
    /// Left and Right move within the album, and not among the tabs.
    is_in_the_album: bool,
}

pub fn open() -> Next {
    Next::run(|cx| {
        let mode = cx.modes.get::<EscapeMode>();
        // Runs from before there were badges earn theirs here.
        mode.review_badges(cx.profile);
        let records = mode.archive.records(&mut cx.profile.writer);
        Ok(Next::load(
            async |_| Ok(records.await),
            |records, _| {
                Ok(with_journal(|journal, tuning, _| {
                    Next::push(JournalScreen {
                        journal,
                        records,
                        tuning,
                        tab: Tab::Badges,
                        album: Album::default(),
                        is_in_the_album: false,
                    })
                }))
            },
        ))
    })
}

impl JournalScreen {
    pub fn exhibits(&self, text: &Text, time: Ticks) -> Vec<Exhibit> {
        let journal = &self.journal;
        let badge = |&badge: &Badge| {
            let earned = journal.badges.get(&badge);
            let (name, about) =
                (text.get(&format!("badge-{badge}")), text.get(&format!("badge-{badge}-about")));

            let opens = badge.opens().map(|hero| {
                text.with("badge-opens", [("hero", text.get(&format!("hero-{hero}")).into())])
            });
            let detail = earned.map(|&time| clock::local_date(time)).unwrap_or_default();
            Exhibit {
                picture: badge.picture(),
                is_known: earned.is_some(),
                name,
                about: format!("{about} {}", opens.unwrap_or_default()),
                detail,
            }
        };
        let monster = |&species: &Species| {
            let (is_known, slain) = (
                journal.monsters.contains(&species),
                journal.sum(|run| run.kills.get(&species).copied().unwrap_or(0)),
            );
            let (name, about) = words::of_a_species(species, is_known, text);
            let detail = text.with(
                "journal-monster",
                [("danger", self.tuning.monsters[&species].danger.into()), ("slain", slain.into())],
            );
            Exhibit {
                picture: species.picture(if is_known { time } else { Ticks::ZERO }),
                is_known,
                name,
                about,
                detail,
            }
        };
        let boon = |&boon: &Boon| {
            let is_known = journal.boons.contains(&boon);
            let (name, about) = if is_known {
                words::of_a_boon(boon, &self.tuning, text)
            } else {
                ("???".into(), text.get("boon-unmet"))
            };
            let detail =
                text.count("journal-taken", journal.sum(|run| run.boons.contains(&boon).into()));
            Exhibit { picture: boon.picture(), is_known, name, about, detail }
        };
        match self.tab {
            Tab::Badges => Badge::VARIANTS.iter().map(badge).collect(),
            Tab::Bestiary => Species::VARIANTS.iter().map(monster).collect(),
            Tab::Boons => Boon::VARIANTS.iter().map(boon).collect(),
            Tab::Statistics => Vec::new(),
        }
    }

    fn draw_statistics(&self, painter: &mut Painter, area: Area) {
        let (journal, rooms) =
            (&self.journal, || self.records.runs.iter().filter(|run| run.custom.is_none()));
        let or_none =
            |figure: Option<String>| figure.unwrap_or_else(|| painter.text.get("count-none"));
        let of_the_rooms = [
            ("count-runs", rooms().count().to_string()),
            ("count-wins", rooms().filter_map(Record::total).count().to_string()),
            (
                "count-fastest",
                or_none(rooms().filter_map(Record::total).min().map(Ticks::on_a_stopwatch)),
            ),
            (
                "count-time",
                rooms().flat_map(|run| run.level_ticks.iter().copied()).sum::<Ticks>().on_a_clock(),
            ),
        ];
        let of_the_descent = [
            ("count-runs", journal.finished().count().to_string()),
            ("count-wins", journal.wins().count().to_string()),
            (
                "count-deepest",
                or_none(
                    journal.descents.iter().map(|run| run.floor).max().map(|it| it.to_string()),
                ),
            ),
            (
                "count-rank",
                or_none(journal.wins().map(|run| run.rank).max().map(|it| it.number().to_string())),
            ),
            ("count-chests", journal.sum(|run| run.chests).to_string()),
            ("count-kills", journal.sum(|run| run.all_kills()).to_string()),
            ("count-bombs", journal.sum(|run| run.bombs).to_string()),
            ("count-flasks", journal.sum(|run| run.flasks).to_string()),
        ];
        for (place, (heading, rows)) in
            [("menu-escape", &of_the_rooms[..]), ("menu-descent", &of_the_descent)]
                .into_iter()
                .enumerate()
        {
            let plate = area.cell(place, (2, 1), 10);
            let row = |row: usize| plate.inset(12, 8).row(row, 22);
            painter.panel(Skin::Plate, plate);
            painter.label(heading, row(0), YELLOW.centered());
            for (index, (id, figure)) in rows.iter().enumerate() {
                let [name, value] = row(index + 1).columns([Fill, Px(80)]);
                painter.label(id, name, SILVER);
                painter.write(figure, value, WHITE.right_aligned().may_be_cut());
            }
        }
    }
}

impl Screen for JournalScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let (gesture, before, count) =
            (cx.gesture, self.tab, self.exhibits(cx.text, Ticks::ZERO).len());
        match (gesture.menu, gesture.item) {
            (Some(Button::Confirm), Some(item @ FIRST_TAB..)) => {
                self.tab = Tab::VARIANTS.get(item - FIRST_TAB).copied().unwrap_or(before)
            }
            (_, item)
                if count > 0 && (self.is_in_the_album || item.is_some_and(|item| item < count)) =>
            {
                self.is_in_the_album = self.album.respond(count, cx)
            }
            (Some(way @ (Button::Left | Button::Right)), _) => {
                self.tab = menu::cycle(Tab::VARIANTS.iter().copied(), before, way == Button::Right)
            }
            (Some(Button::Down | Button::Confirm), _) => self.is_in_the_album = count > 0,
            _ => {}
        }
        if self.tab != before {
            (self.album, self.is_in_the_album) = Default::default();
            cx.play(menu::MOVE);
        }
        cx.goes_back().then(Next::back)
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, exhibits) = (painter.text, self.exhibits(painter.text, painter.time));
        let [tabs, _, body] =
            page::frame(painter, "menu-journal").inset(4, 0).rows([Px(ROW_HEIGHT), Px(8), Fill]);
        for (place, &tab) in Tab::VARIANTS.iter().enumerate() {
            let (area, is_open) = (tabs.cell(place, (Tab::VARIANTS.len(), 1), 6), tab == self.tab);
            let known = (is_open && !exhibits.is_empty()).then(|| {
                format!(" {}/{}", exhibits.iter().filter(|it| it.is_known).count(), exhibits.len())
            });
            menu::draw_cell(painter, area, FIRST_TAB + place, is_open && !self.is_in_the_album);
            painter.write(
                &(text.get(&format!("journal-{tab}")) + &known.unwrap_or_default()),
                area,
                if is_open { YELLOW } else { SILVER }.centered(),
            );
        }
        if exhibits.is_empty() {
            self.draw_statistics(painter, body)
        } else {
            self.album.draw(painter, &exhibits, self.is_in_the_album, body)
        }
        painter.footer(&[
            painter.hint(&crate::engine::input::DIRECTIONS, "hint-choose"),
            painter.back(),
        ]);
    }
}
