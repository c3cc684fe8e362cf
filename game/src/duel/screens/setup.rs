//! The terms of duels at this machine: who the computer is, how many duels decide, and the stage.

use super::{
    DuelMode, follow_music_keys, loading::with_assets, selection, series::Series, terms, terms::Row,
};
use crate::duel::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
enum Item {
    Start,
    Rival(Computer),
    Length,
    Stage,
}

/// They last for as long as the game runs.
#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct LocalTerms {
    #[default(Computer::Greedy)]
    rival: Computer,
    is_best_of_three: bool,
    stage: Option<usize>,
}

pub struct Setup {
    assets: Arc<DuelAssets>,
    terms: LocalTerms,
    has_a_computer: bool,
    menu: Menu,
}

pub fn open(has_a_computer: bool) -> Next {
    with_assets(move |assets, cx| {
        let mode = cx.modes.get::<DuelMode>();
        let named = mode.options.named_stage(&assets.roster, &cx.runtime.assets.data)?;
        let stage = mode.terms.stage.filter(|&it| it < assets.roster.stages.len()).or(named);
        let terms = LocalTerms { stage, ..mode.terms };
        Ok(Next::push(Setup { assets, terms, has_a_computer, menu: Menu::default() }))
    })
}

impl Setup {
    fn items(&self) -> Vec<Item> {
        let rival = self.has_a_computer.then_some(Item::Rival(self.terms.rival));
        [Item::Start].into_iter().chain(rival).chain([Item::Length, Item::Stage]).collect()
    }

    fn series(&self) -> Series {
        let mut series = Series::new([None, self.has_a_computer.then_some(self.terms.rival)]);
        (series.stage, series.score.is_best_of_three) =
            (self.terms.stage, self.terms.is_best_of_three);
        series
    }

    /// With the text that says more of it.
    fn row(&self, item: Item, text: &Text) -> (Row, String) {
        let turning = |id, value: String| (Row { id, value: text.get(&value), turns: true }, value);
        match item {
            Item::Start if !self.has_a_computer => {
                (Row::plain("terms-start"), "terms-secret".into())
            }
            Item::Start => (Row::plain("terms-start"), "terms-start".into()),
            Item::Rival(computer) => turning("terms-rival", format!("computer-{computer}")),
            Item::Length if self.terms.is_best_of_three => {
                turning("terms-length", "terms-three".into())
            }
            Item::Length => turning("terms-length", "terms-one".into()),
            Item::Stage => {
                (terms::stage_row(self.terms.stage, true, &self.assets, text), "mark-stage".into())
            }
        }
    }
}

impl Screen for Setup {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        if cx.goes_back() {
            return Some(Next::back());
        }
        let items = self.items();
        let (is_chosen, forwards) =
            (self.menu.respond(items.len(), cx).is_some(), menu::turn(cx.gesture)?);
        match items[self.menu.selected] {
            Item::Start => {
                return is_chosen.then(|| Next::leave().then(selection::for_both(self.series())));
            }
            Item::Rival(computer) => {
                self.terms.rival = menu::cycle(Computer::ALL, computer, forwards)
            }
            Item::Length => self.terms.is_best_of_three ^= true,
            Item::Stage => {
                self.terms.stage =
                    terms::turn_stage(self.terms.stage, &self.assets.roster, forwards)
            }
        }
        cx.cues.extend((!is_chosen).then_some(Cue::Play(menu::MOVE)));
        cx.modes.get::<DuelMode>().terms = self.terms;
        None
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(SELECTION_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(HALL_PICTURE);
    }

    fn draw(&self, painter: &mut Painter) {
        let heading =
            if self.has_a_computer { "menu-against-computer" } else { "menu-two-players" };
        let [upper, _, note] =
            page::frame(painter, heading).inset(4, 2).rows([Fill, Px(6), Px(40)]);
        let [list, _, card] = upper.columns([Fill, Px(12), Px(230)]);
        let (rows, notes): (Vec<_>, Vec<_>) =
            self.items().into_iter().map(|it| self.row(it, painter.text)).unzip();

        terms::draw_rows(painter, self.menu, &rows, list);
        terms::draw_stage(painter, self.terms.stage, &self.assets, card);
        page::note(
            painter,
            note,
            &painter.text.get(&format!("{}-about", notes[self.menu.selected])),
            SILVER,
        );
        let change = painter.hint(&[Button::Left, Button::Right], "hint-change");
        painter.footer(&[painter.choose(), change, painter.confirm(), painter.back()]);
    }
}
