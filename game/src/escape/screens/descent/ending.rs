//! What follows a run: how it ended, what the hero had, and what would have helped.

use super::{prelude::*, run_card, setup, start};
use crate::{
    engine::input::Scope,
    escape::{
        profile::journal::Descent,
        run::daily::day_of_seed,
        screens::{
            daily,
            ending::{DEFEAT, HERO, VICTORY},
        },
    },
};

pub struct Ending {
    pub run: Descent,
    menu: ResultMenu,
    counts: bool,
    has_appeared: bool,
}

/// Only a run that `counts` opens a rank.
pub fn open(recording: Recording, counts: bool) -> Next {
    let (seed, terms) = (Seed::stored(&recording.seed), (recording.hero, recording.rank));
    let day = day_of_seed(&seed).filter(|_| terms == Default::default());
    let replay = Replay { path: recording.file_name().into(), recording: recording.into() };
    let again = start::same_seed(&replay.recording);
    let [first, second] = match day {
        Some(day) => [
            again,
            Choice::new("daily-share", move || daily::open(daily::Way::Descent(start::daily), day)),
        ],
        None => [Choice::new("menu-new-run", || setup::open(None)), again],
    };
    let played = replay.recording.clone();
    let items = [
        first,
        second,
        Choice::new("menu-watch", move || replay.watch()),
        Choice::new("menu-title", Next::title),
    ];
    let menu = ResultMenu::new(items, "menu-title", Scope::Play);
    Next::load(
        async move |_| Ok(Journal::of(&played).descents.remove(0)),
        move |run, _| Ok(Next::push(Ending { run, menu, counts, has_appeared: false })),
    )
}

impl Ending {
    fn draw_summary(&self, painter: &mut Painter, panel: Area) {
        let (text, run) = (painter.text, &self.run);
        let [story, facts, _, body] = panel.inset(14, 10).rows([Px(16), Px(16), Px(4), Fill]);
        painter.panel(Skin::Panel, panel);
        painter.write(&run_card::outcome(run.end, run.floor, text), story, WHITE);
        let terms = run_card::terms(run.hero, run.rank, text);
        let [left, _, right] = facts.columns([Px(painter.font.width(&terms)), Px(12), Fill]);
        painter.write(&terms, left, SILVER);
        painter.seed(&run.seed, right, SILVER.right_aligned());
        painter.rule(body, GREY);
        let [own, menu] = body.inset(0, 4).columns([Fill, Px(160)]);
        let [figures, boons] = own.rows([Fill, Px(32)]);
        let counts = [
            ("count-chests", run.chests),
            ("count-kills", run.all_kills()),
            ("count-bombs", run.bombs),
            ("count-flasks", run.flasks),
        ];
        for (row, (id, count)) in counts.into_iter().enumerate() {
            let [name, figure, _] =
                figures.inset(0, 4).row(row, LINE_HEIGHT).columns([Px(200), Px(50), Fill]);
            painter.label(id, name, CYAN);
            painter.write(&count.to_string(), figure, WHITE.right_aligned());
        }
        run_card::draw_boons(painter, &run.boons, boons, 12);
        self.menu.choices.draw(painter, menu.inset(0, 6));
    }
}

impl Screen for Ending {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.menu.respond(cx)
    }

    fn appear(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.has_appeared, true) {
            cx.cues.push(Cue::Silence)
        } else {
            cx.play_fanfare(self.run.end == Some(End::Won))
        }
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(if self.run.end == Some(End::Won) { VICTORY } else { DEFEAT });
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, run, picture) = (painter.text, &self.run, painter.canvas.centered(BASE_CANVAS));
        let (hero, id, color, tip) = match run.end {
            Some(End::Lost(death)) => {
                (run.hero.fallen(), "defeat", ORANGE, text.get(&format!("death-{death}-about")))
            }
            _ => {
                let news = match run.rank {
                    _ if !self.counts => text.get("descent-not-counted"),
                    Rank::HIGHEST => text.get("rank-all-won"),
                    rank => text.count("rank-opened", rank.next().number()),
                };
                (run.hero.triumphant(painter.time), "descent-won", YELLOW, news)
            }
        };
        let [_, heading, advice, panel, _] = picture.rows([Px(18), Px(58), Fill, Px(170), Px(30)]);
        painter.sprite_centered(hero, picture.position + HERO);
        painter.label(id, heading, color.scaled(3).centered().outlined());
        painter.banner(&tip, advice, YELLOW);
        self.draw_summary(painter, panel.inset(8, 0));
        painter.footer(&self.menu.shortcuts(painter));
    }
}
