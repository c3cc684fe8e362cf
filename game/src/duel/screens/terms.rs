//! The rows and the card with which a duel's terms are set, here or online.

use crate::duel::{
    prelude::*,
    view::{marks::*, story},
};

const HALL_GATE: Point = point(100, 120);
const STAGE_MIDDLE: Point = point(320, 150);

pub struct Row {
    /// Of its text.
    pub id: &'static str,
    pub value: String,
    /// Left and right change its value.
    pub turns: bool,
}

impl Row {
    pub fn plain(id: &'static str) -> Self {
        Self { id, value: String::new(), turns: false }
    }
}

/// On a `plate`, from its top down.
pub fn draw_rows(painter: &mut Painter, menu: Menu, rows: &[Row], plate: Area) {
    let (area, height) = page::ruled_plate(painter, plate, rows.len());
    for (item, Row { id, value, turns }) in rows.iter().enumerate() {
        let area = area.row(item, height);
        let color = menu.row(painter, item, area);
        let width = if value.is_empty() { 0 } else { 170 };
        let [label, right] = area.columns([Fill, Px(width)]);
        painter.row_label(id, label, if item == 0 { YELLOW } else { color });
        let between = if *turns { menu::draw_arrows(painter, Some(item), right) } else { right };
        painter.write(value, between, color.centered().may_be_cut());
    }
}

/// The one before or after `stage`, among none and all of the roster's.
pub fn turn_stage(stage: Option<usize>, roster: &Roster, forwards: bool) -> Option<usize> {
    menu::cycle([None].into_iter().chain((0..roster.stages.len()).map(Some)), stage, forwards)
}

pub fn stage_row(stage: Option<usize>, turns: bool, assets: &DuelAssets, text: &Text) -> Row {
    let name = stage.map(|stage| say(&assets.roster.stages[stage].name, text).into());
    Row { id: "terms-stage", value: name.unwrap_or_else(|| text.get("terms-any-stage")), turns }
}

/// A card with room for so many `lines`, under a picture of the hall or of a `stage`.
pub fn card(painter: &mut Painter, area: Area, lines: i32, stage: Option<Sheet>) -> PictureCard {
    PictureCard::scenic(
        painter,
        area,
        lines,
        stage.map_or((HALL_PICTURE, HALL_GATE), |stage| (stage, STAGE_MIDDLE)),
    )
}

pub fn draw_stage(painter: &mut Painter, stage: Option<usize>, assets: &DuelAssets, area: Area) {
    let (card, text) =
        (card(painter, area, 3, stage.and_then(|it| assets.stage_pictures[it])), painter.text);
    let Some(stage) = stage.map(|it| &assets.roster.stages[it]) else {
        let pictures = Vec::from_iter(assets.stage_pictures.iter().flatten().take(4));
        for (index, &&picture) in pictures.iter().enumerate() {
            painter
                .scenery((picture, STAGE_MIDDLE), card.picture.cell(index, (pictures.len(), 1), 0));
        }
        return card.explain(painter, "terms-any-stage");
    };
    let mark = Mark::from(stage.condition);
    let about = format!("{}: {}", mark.name(text), story::effect_of(mark, stage, text));
    card.say(painter, (say(&stage.name, text), CYAN), &about);
}
