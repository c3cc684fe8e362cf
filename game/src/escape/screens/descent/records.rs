//! Every run of the Descent that was played to its end, the best first.

use super::{prelude::*, run_card, with_journal};
use crate::{
    escape::profile::{daily::Dailies, journal::Descent},
    ui::{mode::watch_replay, page::cards::GATE},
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
        let (text, room) = (painter.text, page::frame(painter, "menu-records"));
        let Some(selected) = self.runs.get(self.menu.selected) else {
            PictureCard::scenic(painter, room.inset(4, 6), 3, GATE)
                .explain(painter, "records-none");
            return painter.footer(&[painter.back()]);
        };
        let [list, _, note] = room.rows([Fill, Px(4), Px(34)]);
        self.menu.list(painter, self.runs.len(), list.inset(16, 0), |painter, row, area, color| {
            let (run, [icon, outcome, rank, date]) =
                (&self.runs[row], area.columns([Px(22), Fill, Px(70), Px(76)]));
            painter.icon(if run.end == Some(End::Won) { Icon::Trophy } else { Icon::Skull }, icon);
            painter.write(
                &run_card::outcome(run.end, run.floor, text),
                outcome,
                color.may_be_cut(),
            );
            painter.write(&text.count("rank", run.rank.number()), rank, color);
            painter.write(&clock::local_date(run.started), date, SILVER.right_aligned());
        });
        let [boons, words] = note.inset(4, 1).columns([Px(12 * 26), Fill]);
        let first = self
            .dailies
            .is_a_first_attempt(&selected.seed, selected.started)
            .then(|| format!("  ·  {}", text.get("records-first-attempt")));
        painter.rule(note.inset(4, -2), GREY);
        run_card::draw_boons(painter, &selected.boons, boons.translate(point(0, 4)), 12);
        painter.write(
            &(text.get(&format!("hero-{}", selected.hero)) + &first.unwrap_or_default()),
            words.row(0, LINE_HEIGHT),
            CYAN.right_aligned(),
        );
        painter.seed(&selected.seed, words.row(1, LINE_HEIGHT), SILVER.right_aligned());
        painter.footer(&[painter.hint(&[Button::Confirm], "hint-watch"), painter.back()]);
    }
}
