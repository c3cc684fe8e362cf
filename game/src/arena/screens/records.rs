//! Every match that the player had a seat in, the latest first.

use crate::{
    arena::{prelude::*, records, records::Record},
    engine::{clock, storage},
    ui::mode::watch_replay,
};

pub struct Records {
    pub matches: Vec<Record>,
    menu: Menu,
}

pub fn open() -> Next {
    Next::at_once(|cx| {
        let path = cx.profile.folders.as_ref().map(|folders| folders.arena_records());
        let read = cx
            .profile
            .writer
            .ask(move |notices| storage::load::<records::Records>(&path?, notices));
        Next::load(
            async |_| Ok(read.await),
            |records, _| {
                let matches = records.unwrap_or_default().matches.into_iter().rev().collect();
                Ok(Next::push(Records { matches, menu: Menu::default() }))
            },
        )
    })
}

fn draw_row(
    painter: &mut Painter,
    record: &Record,
    [icon, result, company, length, kills, deaths, date]: [Area; 7],
    color: Color,
) {
    let (text, figure) = (painter.text, SILVER.right_aligned().may_be_cut());
    let id = match record.verdict {
        None => "match-left",
        Some(Verdict::Draw) => "duel-draw",
        Some(_) if record.is_won() => "arena-victory",
        Some(_) => "arena-defeat",
    };
    let emblem = if record.is_won() { Icon::Trophy.into() } else { sheets::emblem(record.team) };
    painter.icon(emblem, icon);
    painter.label(id, result, color);
    painter.write(&text.count("match-people", record.people.min(99) as u32), company, SILVER);
    painter.write(&names::clock(record.ticks), length, figure);
    if let Some(score) = record.score {
        painter.write(&score.kills.to_string(), kills, figure);
        painter.write(&score.deaths.to_string(), deaths, figure);
    }
    painter.write(&clock::local_date(record.started), date, figure);
}

impl Screen for Records {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() {
            return Some(Next::back());
        }
        let chosen = self.menu.respond(self.matches.len(), cx)?;
        Some(watch_replay(cx.profile.folders.as_ref()?.replay(&self.matches[chosen].replay)))
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, room) = (painter.text, page::frame(painter, "menu-records"));
        if self.matches.is_empty() {
            let sky = (sheets::BACKDROP, point(350, 98));
            let card = PictureCard::scenic(painter, room.inset(4, 6), 3, sky);
            card.say(painter, (&text.get("records-none"), CYAN), &text.get("matches-none-about"));
            return painter.footer(&[painter.back()]);
        }
        let columns =
            |row: Area| row.columns([Px(22), Fill, Px(110), Px(60), Px(60), Px(64), Px(90)]);
        let [head, list] = room.inset(16, 0).rows([Px(22), Fill]);
        let mut headings = [head; 7];
        self.menu.list(painter, self.matches.len(), list, |painter, row, area, color| {
            headings = columns(Area::new(area.x(), head.y(), area.w(), head.h()));
            draw_row(painter, &self.matches[row], columns(area), color);
        });
        let wins = self.matches.iter().filter(|it| it.is_won()).count() as u32;
        painter.write(&text.count("matches-won", wins), headings[1], CYAN);
        for (id, &area) in ["column-time", "column-kills", "column-deaths", "column-date"]
            .into_iter()
            .zip(&headings[3..])
        {
            painter.label(id, area, CYAN.right_aligned());
        }
        painter.footer(&[painter.hint(&[Button::Confirm], "hint-watch"), painter.back()]);
    }
}
