//! One fighter's ladder: whom it has beaten, and who is next.

use super::{combat, follow_music_keys, loading::with_records, selection, series::Series, terms};
use crate::duel::{
    ladder::{self, Progress, Rung},
    prelude::*,
    view::marks::say,
};
use std::sync::Arc;

/// Of a longer ladder, only those around the next are shown.
const MOST_SHOWN: usize = 7;

pub struct Ladder {
    assets: Arc<DuelAssets>,
    fighter: usize,
    rungs: Vec<Rung>,
    pub progress: Progress,
}

pub fn open(fighter: usize) -> Next {
    with_records(move |assets, records| {
        let rungs = ladder::rungs(&assets.roster, fighter);
        let mut progress = Progress::of(records.of(&assets.roster.fighters[fighter]));
        progress.rung = progress.rung.min(rungs.len() - 1);
        Next::push(Ladder { assets, fighter, rungs, progress })
    })
}

impl Ladder {
    fn fight(&self) -> Next {
        let rung = self.rungs[self.progress.rung];
        let (fighters, stage) = (Some([self.fighter, rung.rival]), Some(rung.stage));
        let series = Series {
            fighters,
            stage,
            rung: Some(rung),
            ..Series::new([None, Some(rung.computer)])
        };
        Next::leave().then(combat::open(series))
    }

    fn draw_rungs(&self, painter: &mut Painter, area: Area) {
        let shown = Menu { selected: self.progress.rung }.page(self.rungs.len(), MOST_SHOWN);
        for (place, rung) in self.rungs[shown].iter().enumerate() {
            let cell = area.cell(place, (MOST_SHOWN, 1), 2);
            let [frame, level] = cell.rows([Px(56), Px(18)]);
            let (frame, portrait) =
                (frame.centered(point(56, 56)), self.assets.looks[rung.rival].portrait.frame(0, 0));
            let (is_next, is_beaten) =
                (rung.number == self.progress.rung, rung.number < self.progress.rung);
            painter.panel(if is_next { Skin::Selection } else { Skin::Slot }, frame);
            painter.stretch(
                portrait,
                frame.centered(portrait.area.size),
                if is_beaten { SLATE } else { UNTINTED },
            );
            if is_beaten {
                painter.icon(Icon::Done, frame);
            }
            painter.label(
                &format!("computer-{}", rung.computer),
                level,
                if is_next { YELLOW } else { SILVER }.centered(),
            );
        }
    }
}

impl Screen for Ladder {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        if cx.goes_back() {
            return Some(Next::back());
        } else if self.progress.rung > 0 && cx.retries() {
            // The records keep the old climb until a duel of the new one has ended.
            self.progress = Progress { best: self.progress.best, ..Progress::default() };
        }
        (cx.gesture.menu == Some(Button::Confirm)).then(|| {
            cx.play(menu::SELECT);
            self.fight()
        })
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(SELECTION_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(HALL_PICTURE);
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, roster, next) =
            (painter.text, &self.assets.roster, self.rungs[self.progress.rung]);
        let name = painter.font.shorten(&roster.fighters[self.fighter].name, 100);
        let room = page::frame_saying(painter, &text.with("ladder-of", [("name", name.into())]));
        let [rungs, _, card, _, story, losses] =
            room.inset(4, 0).rows([Px(74), Px(4), Fill, Px(4), Px(34), Px(18)]);
        self.draw_rungs(painter, rungs);

        let (card, rival) = (
            terms::card(painter, card, 1, self.assets.stage_pictures[next.stage]),
            &roster.fighters[next.rival],
        );
        let [_, own, between, other, _] =
            card.picture.columns([Fill, Px(56), Px(60), Px(56), Fill]);
        for (fighter, area) in [(self.fighter, own), (next.rival, other)] {
            painter.panel(Skin::Slot, area.centered(point(56, 56)));
            painter.icon(self.assets.looks[fighter].portrait.frame(0, 0), area);
        }
        painter.panel(Skin::Plate, between.centered(point(26, 26)));
        painter.icon(Icon::Attack, between);
        let heading = format!(
            "{}, {}  -  {}",
            rival.name,
            say(&rival.title, text),
            say(&roster.stages[next.stage].name, text)
        );
        painter.write(&heading, card.line(0), CYAN.centered().may_be_cut());
        self.assets.looks[next.rival]
            .story
            .iter()
            .for_each(|told| selection::draw_story(painter, told, story));
        let best = self.progress.best.map(|best| text.count("ladder-best", best));
        let words = Vec::from_iter(
            [text.count("ladder-losses", self.progress.losses)].into_iter().chain(best),
        )
        .join("  ");
        painter.write(&words, losses, SILVER.centered());

        let anew =
            (self.progress.rung > 0).then(|| painter.hint(&[Button::Retry], "hint-climb-anew"));
        let hints =
            [Some(painter.hint(&[Button::Confirm], "hint-fight")), anew, Some(painter.back())];
        painter.footer(&Vec::from_iter(hints.into_iter().flatten()));
    }
}
