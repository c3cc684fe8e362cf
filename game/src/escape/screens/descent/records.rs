//! Every run of the Descent that was played to its end, the best first.

use super::{prelude::*, run_card, with_journal};
use crate::{
    escape::profile::{daily::Dailies, journal::Descent},
    ui::{
        mode::watch_replay,
        page::{ListRow, cards::GATE},
    },
};
use std::cmp::Reverse;

pub struct Records {
    pub runs: Vec<Descent>,
    dailies: Dailies,
    menu: Menu,
}

pub fn open() -> Next {
    with_journal(|journal, _, _| {
        let mut runs = Vec::from_iter(journal.finished().cloned());
        runs.sort_by_key(|run| {
            Reverse((run.end == Some(End::Won), run.floor, run.rank, run.started))
        });
        Next::push(Records { runs, dailies: journal.dailies(), menu: Menu::default() })
    })
}

impl Screen for Records {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() {
            return Some(Next::back());
        }
        let chosen = self.menu.respond(self.runs.len(), cx)?;
        Some(watch_replay(self.runs[chosen].replay_in(cx.profile.folders.as_ref()?)))
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        let Some(selected) = self.runs.get(self.menu.selected) else {
            let room = page::frame(painter, "menu-records").inset(4, 6);
            PictureCard::scenic(painter, room, 3, GATE).explain(painter, "records-none");
            return painter.footer(&[painter.back()]);
        };
        let row = |row: usize| {
            let run = &self.runs[row];
            let icon = if run.end == Some(End::Won) { Icon::Trophy } else { Icon::Skull };
            let (name, _) = run_card::heading(run.end, run.floor, text);
            let name = format!("{name}  ·  {}", text.count("rank", run.rank.number()));
            ListRow { icon: Some(icon.into()), name, detail: clock::local_date(run.started) }
        };
        let story = (&*run_card::outcome(selected.end, selected.floor, text), WHITE);
        let card = page::list_and_card(
            painter,
            &text.get("menu-records"),
            (self.menu, self.runs.len()),
            row,
            story,
        );
        let is_first = self.dailies.is_a_first_attempt(&selected.seed, selected.started);
        let Descent { hero, rank, end, floor, .. } = *selected;
        let name = text.get(if is_first { "records-first-attempt" } else { "menu-descent" });
        run_card::Card {
            name,
            hero,
            rank,
            end,
            floor,
            seed: &selected.seed,
            boons: &selected.boons,
        }
        .draw(painter, card);
        painter.footer(&[painter.hint(&[Button::Confirm], "hint-watch"), painter.back()]);
    }
}
