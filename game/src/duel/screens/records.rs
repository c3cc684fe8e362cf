//! How the player has fared with each fighter.

use super::{ending, loading::with_records};
use crate::duel::{
    ladder::Progress,
    prelude::*,
    records::{Against, Record, Records},
};
use std::sync::Arc;

pub struct DuelRecords {
    assets: Arc<DuelAssets>,
    pub records: Records,
    menu: Menu,
}

pub fn open() -> Next {
    with_records(|assets, records| {
        Next::push(DuelRecords { assets, records, menu: Menu::default() })
    })
}

/// Wins, and then losses.
fn tally<'a>(records: impl Iterator<Item = &'a Record>) -> String {
    let (won, lost): (Vec<_>, _) =
        records.filter(|it| it.outcome != Outcome::Draw).partition(|it| it.is_won());
    format!("{} - {}", won.len(), lost.len())
}

impl DuelRecords {
    fn of(&self, fighter: usize) -> impl Iterator<Item = &Record> + Clone {
        self.records.of(&self.assets.roster.fighters[fighter])
    }

    fn best_climb(&self, fighter: usize) -> Option<u32> {
        Progress::of(self.of(fighter)).best
    }
}

impl Screen for DuelRecords {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() {
            return Some(Next::back());
        }
        let fighter = self.menu.respond(self.assets.looks.len(), cx)?;
        self.best_climb(fighter).map(|_| ending::open(fighter))
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(HALL_PICTURE);
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, fighter) = (painter.text, self.menu.selected);
        let row = |fighter: usize| page::ListRow {
            icon: Some(
                if self.best_climb(fighter).is_some() { Icon::Trophy } else { Icon::NoMedal }
                    .into(),
            ),
            name: self.assets.roster.fighters[fighter].name.clone(),
            detail: tally(self.of(fighter)),
        };
        let best = self.best_climb(fighter);
        let note = best
            .map_or_else(|| text.get("ladder-unclimbed"), |best| text.count("ladder-best", best));
        let list = (self.menu, self.assets.looks.len());
        let card =
            page::list_and_card(painter, &text.get("menu-records"), list, row, (&note, SILVER));
        let card = PictureCard::plain(painter, card, 8);
        painter.icon(self.assets.looks[fighter].portrait.frame(0, 0), card.picture);
        painter.label("records-won-lost", card.line(0).inset(6, 0), CYAN.right_aligned());
        let computers = Computer::ALL.map(|it| (format!("computer-{it}"), Against::Computer(it)));
        let people =
            [("menu-two-players".into(), Against::Friend), ("menu-online".into(), Against::Online)];
        for (line, (id, against)) in (1..).zip(computers.into_iter().chain(people)) {
            let [label, figures] = card.line(line).inset(6, 0).columns([Fill, Px(80)]);
            painter.label(&id, label, SILVER);
            let records = self.of(fighter).filter(|record| record.against == against);
            painter.write(&tally(records), figures, WHITE.right_aligned().may_be_cut());
        }
        let ending = best.map(|_| painter.hint(&[Button::Confirm], "menu-ending"));
        painter.footer(&Vec::from_iter(
            [painter.choose()].into_iter().chain(ending).chain([painter.back()]),
        ));
    }
}
