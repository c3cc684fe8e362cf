//! What is drawn over the floor: runes, notes on chests, and what the cursor would touch.

use super::{Presenter, Target};
use crate::{
    escape::{
        descent::run::{FloorView, Mark, Square},
        rules::prelude::*,
        scripts::descent::lit_bomb,
        sheets::descent::*,
        view::{camera::Camera, figures, figures::Ink},
    },
    ui::prelude::*,
};

/// What the player points at.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub target: Target,
    /// With a flask of poison in hand.
    pub throws: bool,
}

pub(super) fn draw(
    painter: &mut Painter,
    camera: &Camera,
    presenter: &Presenter,
    aim: Option<Aim>,
) {
    let (view, pointed) = (&presenter.view, aim.and_then(|aim| aim.target.cell()));
    for (cell, outline) in outlines(presenter, aim) {
        painter.sprite_centered(outline, camera.locate(cell));
    }
    if let Some(cell) = pointed {
        let is_fatal = view.would_a_touch_kill(cell) && aim.is_some_and(|aim| !aim.throws);
        painter.sprite_centered(
            if is_fatal { Outline::Fatal } else { Outline::Cursor },
            camera.locate(cell),
        );
    }
    for &cell in &view.layout().cells {
        let (middle, square) = (camera.locate(cell), view.squares[cell]);
        let is_covered = square != Square::Open || cell == view.hero.cell;
        match square {
            Square::Chest { .. } => draw_notes(painter, middle, view, cell),
            Square::Enemy(fighter) => figures::draw_fighter(painter, middle, fighter),
            _ => {}
        }
        // A chest lights the runes that count it.
        let is_lit = pointed
            .is_some_and(|it| it == cell || it.touches(cell) && view.squares[it].is_a_chest());
        match view.rune_in(cell) {
            Some(reading) => figures::draw_rune(
                painter,
                middle,
                reading,
                is_covered,
                if is_lit { Ink::Lit } else { Ink::Plain },
            ),
            None if !is_covered && cell.around().any(|near| view.squares[near].is_a_chest()) => {
                figures::write(painter, NUMERALS, "?", middle, Ink::Odd)
            }
            None => {}
        }
    }
}

fn outlines(Presenter { view, floor, .. }: &Presenter, aim: Option<Aim>) -> Vec<(Cell, Outline)> {
    let is_a_chest = |cell: &Cell| view.squares[*cell].is_a_chest();
    let can_be_harmed =
        |cell: &Cell| is_a_chest(cell) || matches!(view.squares[*cell], Square::Enemy(_));
    let blast = |bomb: Cell| {
        lit_bomb::reach(bomb, Some(&view.gear))
            .filter(move |&cell| cell != bomb && view.layout().is_ground[cell])
    };
    let lit = view.layout().cells.iter().filter(|&&cell| view.squares[cell] == Square::LitBomb);
    let (mut reached, mut counted) =
        (Vec::from_iter(lit.flat_map(|&bomb| blast(bomb))), Vec::new());
    match aim {
        Some(Aim { target: Target::Cell(cell), throws: true }) => {
            reached.extend(cell.block().filter(|&it| view.layout().is_ground[it]))
        }
        Some(Aim { target: Target::Cell(cell), .. }) => match view.squares[cell] {
            Square::Chest { mark: Some(Mark::Bomb), .. }
            | Square::Chest { shown: Some(Find::Bomb), .. } => reached.extend(blast(cell)),
            Square::Chest { .. } | Square::Enemy(_) => {
                let from = floor.way_to_touch(cell).and_then(|way| way.last().copied());
                reached.extend(
                    from.into_iter().flat_map(|from| view.edge(from, cell)).filter(can_be_harmed),
                );
            }
            _ => counted.extend(
                cell.around().filter(|near| view.rune_in(cell).is_some() && is_a_chest(near)),
            ),
        },
        Some(Aim { target: Target::Keys, .. }) => {
            counted.extend(view.chests().filter(|&cell| view.may_be_the_next_key(cell)))
        }
        _ => {}
    }
    reached
        .into_iter()
        .map(|cell| (cell, Outline::Reached))
        .chain(counted.into_iter().map(|cell| (cell, Outline::Counted)))
        .collect()
}

/// On a closed chest.
fn draw_notes(painter: &mut Painter, middle: Point, view: &FloorView, cell: Cell) {
    let Square::Chest { shown, has_no_enemy, mark } = view.squares[cell] else { return };
    let lid = middle - point(0, 4);
    match (shown, mark) {
        (Some(Find::Enemy(foe)), _) => {
            painter.sprite_centered(foe.species.icon(), middle + point(4, 0));
            figures::write(
                painter,
                NUMERALS,
                &foe.attack.to_string(),
                middle + point(-9, -7),
                Ink::Odd,
            );
        }
        (Some(Find::Bomb), _) | (None, Some(Mark::Bomb)) => {
            painter.sprite_centered(Symbol::Bomb, lid)
        }
        (Some(Find::Flask(flask)), _) => painter.sprite_centered(flask.icon(), lid),
        (Some(Find::Key), _) => painter.sprite_centered(Icon::Key, lid),
        (Some(_), _) => painter.sprite_centered(Icon::Attack, lid),
        (None, Some(Mark::Danger(0))) => painter.sprite_centered(Symbol::Tick, lid),
        (None, Some(Mark::Danger(danger))) => {
            figures::write(painter, NUMERALS, &danger.to_string(), lid, Ink::Odd)
        }
        (None, None) if has_no_enemy => painter.sprite_centered(Symbol::Eye, lid),
        (None, None) => {}
    }
    if view.may_be_the_next_key(cell) {
        painter.sprite(Symbol::KeyGlint, middle + point(-1, -15));
    }
}

/// After a death: what each chest held, and the runes that told of the cell that was `touched` last.
pub(super) fn draw_laid_open(
    painter: &mut Painter,
    camera: &Camera,
    presenter: &Presenter,
    touched: Cell,
) {
    let Presenter { view, floor, earlier_clues, .. } = presenter;
    let was_a_chest = floor.deeds.rsplit(Option::is_none).nth(1).is_some_and(|last| {
        last.iter().any(|it| matches!(it, Some(Deed::Found(at, _)) if *at == touched))
    });
    painter.sprite_centered(view.gear.hero.fallen(), camera.locate(view.hero.cell));
    // They open in a wave, outwards from there.
    let is_due = |cell: Cell| presenter.rest.0 > 20 + cell.steps_to(touched) * 3;
    for (cell, find) in floor.secrets().filter(|&(cell, _)| is_due(cell)) {
        let middle = camera.locate(cell);
        painter.stretch(
            COFFERS.frame(0, 0),
            Area::new(middle.x - 16, middle.y - 16, 32, 32),
            SLATE,
        );
        find.picture().into_iter().for_each(|picture| painter.sprite_centered(picture, middle));
        if let Find::Enemy(foe) = find {
            figures::write(
                painter,
                SMALL_NUMERALS,
                &foe.attack.to_string(),
                middle + point(-12, -11),
                Ink::Plain,
            );
        }
        if find.has_a_key() && find != Find::Key {
            painter.sprite(Symbol::KeyGlint, middle + point(-1, -15));
        }
    }
    for &(cell, reading) in earlier_clues {
        let (middle, warned) = (camera.locate(cell), was_a_chest && cell.touches(touched));
        if warned {
            painter.sprite_centered(Outline::Counted, middle);
        }
        figures::draw_rune(
            painter,
            middle,
            reading,
            cell == view.hero.cell || view.squares[cell] != Square::Open,
            if warned { Ink::Lit } else { Ink::Plain },
        );
    }
    if view.found.contains(&(touched, Find::Bomb)) {
        painter.sprite_centered(sheets::bomb(), camera.locate(touched));
    }
    painter.sprite_centered(Outline::Fatal, camera.locate(touched));
}
