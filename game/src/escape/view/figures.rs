//! The numbers on runes and on the Descent's enemies. They differ by shape, and never by colour alone.

use super::camera::Camera;
use crate::{
    escape::{rules::prelude::*, sheets::descent::*},
    ui::prelude::*,
};

/// The rows of both sheets of numerals.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain,
    Lit,
    /// Orange in the large sheet, and cyan in the small one.
    Odd,
}

/// Writes digits and question marks around `middle`.
pub fn write(painter: &mut Painter, sheet: Sheet, figure: &str, middle: Point, ink: Ink) {
    // Neighbours share a column of their outlines.
    let pitch = sheet.width - 1;
    let first = middle - point(figure.len() as i32 * pitch + 1, sheet.height) / 2;
    for (place, sign) in (0..).zip(figure.chars()) {
        painter.sprite(
            sheet.frame(sign.to_digit(10).unwrap_or(10), ink as u32),
            first + point(place * pitch, 0),
        );
    }
}

/// In a row whose top edge has its middle at `top`.
fn draw_pips(painter: &mut Painter, pip: Symbol, count: u32, top: Point) {
    let pitch = if count > 4 { 3 } else { 7 };
    let first = top - point((count as i32 - 1) * pitch + 8, 0) / 2;
    (0..count as i32).for_each(|place| painter.sprite(pip, first + point(place * pitch, 0)));
}

/// One that `is_covered` by the hero or a thing moves to its cell's corner.
pub fn draw_rune(
    painter: &mut Painter,
    middle: Point,
    reading: Reading,
    is_covered: bool,
    ink: Ink,
) {
    let middle = middle + if is_covered { point(9, 9) } else { point(0, 0) };
    let Reading::Legible { danger, bombs, enemies } = reading else {
        return painter.sprite_centered(Symbol::Blot, middle);
    };
    if danger > 0 {
        write(painter, NUMERALS, &danger.to_string(), middle, ink);
    }
    draw_pips(painter, Symbol::BombPip, bombs, middle - point(0, if danger > 0 { 15 } else { 4 }));
    draw_pips(
        painter,
        Symbol::EnemyPip,
        enemies.unwrap_or(0),
        middle + if is_covered { point(-16, 1) } else { point(0, 7) },
    );
}

/// Its attack at the top, and at its feet its health and the blows up to its next strike.
pub fn draw_fighter(painter: &mut Painter, middle: Point, fighter: Fighter) {
    let Fighter { foe, full_health, blows_left, .. } = fighter;
    write(painter, NUMERALS, &foe.attack.to_string(), middle + point(-11, -9), Ink::Odd);
    painter.gauge(Area::new(middle.x - 15, middle.y + 11, 30, 4), (foe.health, full_health), RED);
    write(painter, SMALL_NUMERALS, &foe.health.to_string(), middle + point(-9, 9), Ink::Plain);
    for blow in 0..blows_left as i32 {
        let pip = Area::new(middle.x + 11, middle.y + 6 - blow * 4, 3, 3);
        painter.fill(pip.inflate(1, 1), BLACK);
        painter.fill(pip, if blow == 0 { ORANGE } else { WHITE });
    }
}

/// For those that a designer has placed in a level. The chests that the hero's own rune counts are lit.
pub fn draw_placed(painter: &mut Painter, camera: &Camera, view: &View) {
    for Seen { cell, sight, .. } in &view.things {
        let (middle, is_underfoot) = (camera.locate(*cell), *cell == view.hero.cell);
        sight.fighter.into_iter().for_each(|fighter| draw_fighter(painter, middle, fighter));
        let Some(reading) = sight.rune else { continue };
        draw_rune(
            painter,
            middle,
            reading,
            is_underfoot || view.at(*cell).len() > 1,
            if is_underfoot { Ink::Lit } else { Ink::Plain },
        );
        let is_a_chest = |near: &Cell| {
            view.at(*near).iter().any(|it| it.sight.marker.is_some_and(|it| it.icon == Icon::Chest))
        };
        for chest in cell.around().filter(|near| is_underfoot && is_a_chest(near)) {
            painter.sprite_centered(Outline::Counted, camera.locate(chest));
        }
    }
}
