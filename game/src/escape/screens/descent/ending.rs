//! What follows a run: how it ended, what the hero had, and what would have helped.

use super::{prelude::*, run_card, setup, start};
use crate::escape::{
    profile::journal::Descent,
    run::daily::day_of_stored_seed,
    screens::{daily, end_page::EndPage},
};

pub struct Ending {
    pub run: Descent,
    page: EndPage,
    counts: bool,
}

/// Only a run that `counts` opens a rank.
pub fn open(recording: Recording, counts: bool) -> Next {
    let is_on_the_days_terms = (recording.hero, recording.rank) == Default::default();
    let day = day_of_stored_seed(&recording.seed).filter(|_| is_on_the_days_terms);
    let daily = day.map(|day| (daily::Way::Descent(start::daily), day));
    let starts = [Choice::new("menu-new-run", || setup::open(None)), start::same_seed(&recording)];
    let played = Arc::new(recording);
    let replay = Replay { path: played.file_name().into(), recording: played.clone() };
    let page = EndPage::of_a_run(played.end == Some(End::Won), starts, daily, replay);
    Next::run(move |cx| {
        let cache = cx.modes.get::<DescentMode>().archive.journal_cache.clone();
        Ok(Next::load(
            async move |_| Ok(cache.of(&played).descents.remove(0)),
            move |run, _| Ok(Next::push(Ending { run, page, counts })),
        ))
    })
}

impl Ending {
    fn draw_counts(&self, painter: &mut Painter, area: Area) {
        let run = &self.run;
        let [figures, boons] = area.rows([Fill, Px(28)]);
        let counts = [
            ("count-chests", run.chests, Symbol::Coffer.into()),
            ("count-kills", run.all_kills(), Species::Twin.picture(painter.time)),
            ("count-bombs", run.bombs, sheets::bomb()),
            ("count-flasks", run.flasks, sheets::carried_flask(FlaskKind::Poison)),
        ];
        for (place, (id, count, picture)) in counts.into_iter().enumerate() {
            let plate = figures.inset(2, 1).cell(place, (2, 2), 2);
            let [icon, words] = plate.columns([Px(38), Fill]);
            let [figure, name] = words.inset(0, 1).rows([Px(16), Fill]);
            painter.panel(Skin::Slot, plate);
            painter.icon(picture, icon);
            painter.write(&count.to_string(), figure, YELLOW);
            painter.label(id, name, SILVER);
        }
        run_card::draw_boons(painter, &run.boons, boons, 12);
    }
}

impl Screen for Ending {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.page.menu.respond(cx)
    }

    fn appear(&mut self, cx: &mut Context) {
        self.page.appear(cx);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.page.backdrop(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, run) = (painter.text, &self.run);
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
        let [heading, advice, panel] = EndPage::draw_hero(painter, hero);
        painter.label(id, heading, color.scaled(3).centered().outlined());
        painter.banner(&tip, advice, YELLOW);
        let terms = run_card::terms(run.hero, run.rank, text);
        self.page.draw_panel(painter, panel, (&terms, &run.seed), |painter, story, counts| {
            painter.write(&run_card::outcome(run.end, run.floor, text), story, WHITE);
            self.draw_counts(painter, counts);
        });
    }
}
