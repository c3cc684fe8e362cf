//! The journal: badges, the bestiary, the boons that have been met, and statistics.

use super::{descent::with_journal, prelude::*, statistics::Statistics};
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
    journal: Journal,
    statistics: Statistics,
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
        let show = |records, _: &mut Context| {
            Ok(with_journal(move |journal, tuning, _| {
                Next::push(JournalScreen {
                    statistics: Statistics::of(&journal, &records),
                    journal,
                    tuning,
                    tab: Tab::Badges,
                    album: Album::default(),
                    is_in_the_album: false,
                })
            }))
        };
        Ok(Next::load(async |_| Ok(records.await), show))
    })
}

impl JournalScreen {
    pub fn exhibits(&self, text: &Text, time: Ticks) -> Vec<Exhibit> {
        match self.tab {
            Tab::Badges => Badge::VARIANTS.iter().map(|&it| self.badge(it, text)).collect(),
            Tab::Bestiary => {
                Species::VARIANTS.iter().map(|&it| self.monster(it, text, time)).collect()
            }
            Tab::Boons => Boon::VARIANTS.iter().map(|&it| self.boon(it, text)).collect(),
            Tab::Statistics => Vec::new(),
        }
    }

    fn badge(&self, badge: Badge, text: &Text) -> Exhibit {
        let earned = self.journal.badges.get(&badge);
        let about = text.get(&format!("badge-{badge}-about"));
        let opens = badge.opens().map(|hero| {
            text.with("badge-opens", [("hero", text.get(&format!("hero-{hero}")).into())])
        });
        Exhibit {
            picture: badge.picture(),
            is_known: earned.is_some(),
            name: text.get(&format!("badge-{badge}")),
            about: format!("{about} {}", opens.unwrap_or_default()),
            detail: earned.map(|&time| clock::local_date(time)).unwrap_or_default(),
        }
    }

    fn monster(&self, species: Species, text: &Text, time: Ticks) -> Exhibit {
        let is_known = self.journal.monsters.contains(&species);
        let (name, about) = words::of_a_species(species, is_known, text);
        let (danger, slain) =
            (self.tuning.monsters[&species].danger, self.statistics.slain[&species]);
        let detail =
            text.with("journal-monster", [("danger", danger.into()), ("slain", slain.into())]);
        let picture = species.picture(if is_known { time } else { Ticks::ZERO });
        Exhibit { picture, is_known, name, about, detail }
    }

    fn boon(&self, boon: Boon, text: &Text) -> Exhibit {
        let is_known = self.journal.boons.contains(&boon);
        let (name, about) = if is_known {
            words::of_a_boon(boon, &self.tuning, text)
        } else {
            ("???".into(), text.get("boon-unmet"))
        };
        let detail = text.count("journal-taken", self.statistics.taken[&boon]);
        Exhibit { picture: boon.picture(), is_known, name, about, detail }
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
            self.statistics.draw(painter, body)
        } else {
            self.album.draw(painter, &exhibits, self.is_in_the_album, body)
        }
        painter.footer(&[
            painter.hint(&crate::engine::input::DIRECTIONS, "hint-choose"),
            painter.back(),
        ]);
    }
}
