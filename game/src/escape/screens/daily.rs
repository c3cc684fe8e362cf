//! The daily run's page: the last week, the streak, and a line to share.

use super::{
    end_page::{HERO, VICTORY},
    prelude::*,
};
use crate::engine::input::clipboard;
use jiff::civil::Date;

const WEEK: usize = 7;
/// The middle of the card's picture, in the backdrop.
const VIEW: Point = point(320, 90);

/// Which of the day's two runs a page is of.
#[derive(Clone, Copy)]
pub enum Way {
    ThreeRooms,
    /// With what starts a run of it.
    Descent(fn(Seed) -> Next),
}

pub struct DailyScreen {
    way: Way,
    day: Date,
    dailies: Dailies,
    streak: u32,
    choices: Choices,
    /// Whether the clipboard took the line, once that has been tried.
    is_copied: Option<bool>,
}

pub fn open(way: Way, day: Date) -> Next {
    Next::run(move |cx| {
        let (archive, writer) = (&cx.modes.get::<EscapeMode>().archive, &mut cx.profile.writer);
        let show =
            move |dailies, _: &mut Context| Ok(Next::push(DailyScreen::new(way, day, dailies)));
        Ok(match way {
            Way::ThreeRooms => {
                let dailies = archive.dailies(writer);
                Next::load(async |_| Ok(dailies.await), show)
            }
            Way::Descent(_) => {
                let journal = archive.journal(writer);
                Next::load(async |_| Ok(journal.await.dailies()), show)
            }
        })
    })
}

fn outcome(score: Score, text: &Text) -> String {
    match score {
        Score::Escaped(time) => text.with("daily-won", [("time", time.0.on_a_stopwatch().into())]),
        Score::FellInLevel(level) => text.count("daily-lost", level),
        Score::CameThrough { health } => text.count("daily-came-through", health),
        Score::FellOnFloor(floor) => text.count("daily-fell", floor),
    }
}

impl DailyScreen {
    fn new(way: Way, day: Date, dailies: Dailies) -> Self {
        let play = if dailies.was_tried(day) { "menu-try-again" } else { "menu-play" };
        let copy = || {
            Next::tell(|page: &mut Self, cx| {
                let way = if let Way::Descent(_) = page.way { "descent" } else { "escape" };
                let link = WebLink::new([("daily", way)]).address(&cx.profile.settings);
                let parts = [page.line_to_share(cx.text)].into_iter().chain(link);
                page.is_copied = Some(clipboard::copy(&Vec::from_iter(parts).join(" · ")));
                None
            })
        };
        let items = [
            Some(Choice::new(play, move || match way {
                Way::ThreeRooms => Start::Main(Some(daily_seed(day))).go(),
                Way::Descent(start) => start(daily_seed(day)),
            })),
            dailies.best(day).map(|_| Choice::new("daily-copy", copy)),
        ];
        Self {
            way,
            day,
            streak: dailies.streak(day),
            dailies,
            choices: Choices::new(items.into_iter().flatten()),
            is_copied: None,
        }
    }

    /// How the first attempt went, and the best if that is another.
    fn results(&self, text: &Text) -> Vec<String> {
        let (first, best) = (self.dailies.first(self.day), self.dailies.best(self.day));
        let line = |id, outcome: String| text.with(id, [("outcome", outcome.into())]);
        let opening = match first {
            Some(first) => line("daily-first", outcome(first, text)),
            None if self.dailies.was_tried(self.day) => line("daily-first", text.get("daily-left")),
            None => text.get("daily-untried"),
        };
        let best = best
            .filter(|&best| Some(best) > first)
            .map(|best| line("daily-best", outcome(best, text)));
        [opening].into_iter().chain(best).collect()
    }

    /// It gives away nothing of the chests.
    pub fn line_to_share(&self, text: &Text) -> String {
        let heading = text.with(
            if let Way::Descent(_) = self.way { "daily-line-descent" } else { "daily-line" },
            [("day", self.day.to_string().into())],
        );
        let streak = (self.streak > 1 && self.dailies.counts(self.day))
            .then(|| text.count("daily-streak", self.streak));
        Vec::from_iter([heading].into_iter().chain(self.results(text)).chain(streak)).join(" · ")
    }

    fn draw_week(&self, painter: &mut Painter, area: Area) {
        let days = std::iter::successors(Some(self.day), |day| day.yesterday().ok());
        for (place, day) in (0..WEEK).rev().zip(days) {
            let [slot, number] = area.cell(place, (WEEK, 1), 0).rows([Px(34), Fill]);
            let slot = slot.centered(point(34, 34));
            painter.panel(if day == self.day { Skin::Selection } else { Skin::Slot }, slot);
            let is_won = |score: Option<Score>| score.is_some_and(Score::is_a_win);
            let icon = match () {
                _ if !self.dailies.counts(day) => None,
                _ if is_won(self.dailies.first(day)) => Some(Icon::Star),
                _ if is_won(self.dailies.best(day)) => Some(Icon::Done),
                _ => Some(Icon::Skull),
            };
            icon.into_iter().for_each(|icon| painter.icon(icon, slot));
            let color = if day == self.day { YELLOW } else { SILVER };
            painter.write(&day.day().to_string(), number, color.centered());
        }
    }
}

impl Screen for DailyScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() { Some(Next::back()) } else { self.choices.respond(cx) }
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        let [_, upper, _, note] =
            page::frame(painter, "menu-daily").inset(4, 0).rows([Px(2), Fill, Px(6), Px(48)]);
        let [left, _, card] = upper.columns([Fill, Px(18), Px(210)]);
        let card = PictureCard::scenic(painter, card, 4, (VICTORY, VIEW));
        let is_won = self.dailies.best(self.day).is_some_and(Score::is_a_win);
        let figure =
            if is_won { sheets::hero_cheering(painter.time.0 / 18) } else { Icon::Chest.into() };
        painter.sprite_centered(figure, card.picture.center() + HERO - VIEW);
        card.say(painter, (&self.day.to_string(), CYAN), &text.get("daily-rule"));

        let [streak, week, _, results, menu] =
            left.rows([Px(36), Px(54), Px(10), Fill, Px(2 * ROW_HEIGHT + 2)]);
        let color = if self.dailies.counts(self.day) { YELLOW } else { SILVER };
        painter.write(&text.count("daily-streak", self.streak), streak, color.scaled(2).centered());
        self.draw_week(painter, week.centered(point(WEEK as i32 * 42, week.h())));
        for (row, line) in self.results(text).iter().enumerate() {
            painter.write(line, results.row(row, 18), WHITE.centered());
        }
        self.choices.draw(painter, menu.centered(point(240, menu.h())));

        // Without a clipboard, the line can at least be read.
        match self.is_copied {
            None => page::note(painter, note, &text.get("daily-legend"), SILVER),
            Some(is_copied) => {
                let (id, color) = if is_copied {
                    ("clipboard-copied", LIME)
                } else {
                    ("clipboard-missing", ORANGE)
                };
                page::note(
                    painter,
                    note,
                    &format!("{}: {}", text.get(id), self.line_to_share(text)),
                    color,
                )
            }
        }
        let choose = (self.choices.items.len() > 1).then(|| painter.choose());
        painter
            .footer(&Vec::from_iter(choose.into_iter().chain([painter.confirm(), painter.back()])));
    }
}
