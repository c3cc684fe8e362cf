//! Choosing the fighters in the hall: first player 1's, then player 2's.

use super::{Seats, Way};
use crate::{
    duel::{
        DuelAssets, HALL, Pose, StageScene,
        view::{
            abilities::{ROW_HEIGHT, Row},
            marks,
            marks::{Figure, Mark, say},
        },
    },
    engine::{
        Result, Runtime, SceneView,
        audio::{Cue, Sfx},
        input::{Button, DIRECTIONS, Gesture, Spot},
        render::palette::{CYAN, SILVER, WHITE, YELLOW},
    },
    shell::{menu, routes::Route},
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::{Hint, Skin},
        words::Words,
    },
};
use dice::Seed;
use duel_rules::{Duel, Seat, Slot};
use std::rc::Rc;

const COLUMNS: usize = 4;
/// More fighters go on further pages.
const PAGE: usize = 3 * COLUMNS;
const PITCH: i32 = 58;

pub struct Selection {
    assets: Rc<DuelAssets>,
    pub scene: StageScene,
    seats: Seats,
    cursors: [usize; 2],
    choosing: Seat,
}

impl Selection {
    pub fn new(
        assets: Rc<DuelAssets>,
        seats: Seats,
        cursors: [usize; 2],
        runtime: &mut Runtime,
    ) -> Result<Self> {
        let cursors = cursors.map(|cursor| cursor.min(assets.looks.len() - 1));
        let selection = Self {
            assets,
            scene: StageScene::open(runtime, HALL)?,
            seats,
            cursors,
            choosing: Seat::One,
        };
        selection.dress(runtime)?;
        runtime.step();
        Ok(selection)
    }

    fn has_shown(&self, seat: Seat) -> bool {
        seat.index() <= self.choosing.index()
    }

    fn dress(&self, runtime: &mut Runtime) -> Result<()> {
        Seat::BOTH.into_iter().try_for_each(|seat| {
            let look = &self.assets.looks[self.cursors[seat.index()]];
            self.scene.dress(runtime, seat, self.has_shown(seat).then_some(look))
        })
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
        gesture: Gesture,
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Route>> {
        let before = (self.cursors, self.choosing);
        let route = self.respond(runtime, gesture, cues);
        if before != (self.cursors, self.choosing) {
            self.dress(runtime)?;
        }
        runtime.step();
        Ok(route)
    }

    fn respond(
        &mut self,
        runtime: &mut Runtime,
        gesture: Gesture,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        let (seat, count) = (self.choosing, self.assets.looks.len());
        if menu::goes_back(gesture, cues) {
            self.choosing = Seat::One;
            return (seat == Seat::One).then_some(Route::Back);
        }
        let before = self.cursors[seat.index()];
        let cursor = gesture.item.filter(|&item| item < count).unwrap_or(before);
        let cells = count.next_multiple_of(COLUMNS);
        self.cursors[seat.index()] = match gesture.menu {
            Some(Button::Left) => menu::neighbour(cursor, count, false),
            Some(Button::Right) => menu::neighbour(cursor, count, true),
            Some(Button::Up) => ((cursor + cells - COLUMNS) % cells).min(count - 1),
            Some(Button::Down) => ((cursor + COLUMNS) % cells).min(count - 1),
            _ => cursor,
        };
        if gesture.menu != Some(Button::Confirm) {
            cues.extend((self.cursors[seat.index()] != before).then_some(Cue::Play(Sfx::MenuMove)));
            return None;
        }
        cues.push(Cue::Play(Sfx::MenuSelect));
        self.scene.direct(runtime, seat, |sprite| sprite.play(Pose::Cast, 0));
        // Pads may change hands between duels.
        if seat == Seat::One {
            self.seats.claim(Seat::Two, None);
        }
        self.seats.claim(seat, gesture.pad);
        self.choosing = Seat::Two;
        (seat == Seat::Two).then_some(Route::Duel(Way::Fight(self.seats, Some(self.cursors))))
    }

    pub fn draw(&self, painter: &mut Painter, words: Words) -> SceneView {
        let (text, seat) = (words.text, self.choosing);
        let id = if self.seats.is_human(seat) { "select-player" } else { "select-computer" };
        let heading = text.count(id, seat.number() as u32);
        painter.banner(&heading, 4, Pen::new(YELLOW).scaled(2));
        self.draw_grid(painter);
        self.draw_card(painter, words);

        // Player 2 is shown the second keys, WASD, although both sets work for both.
        let scene = if self.seats.is_human(seat) { seat.number() } else { 1 };
        let label = |&button: &Button| words.controls.labels(button, text).take(scene).last();
        let keys = DIRECTIONS.iter().filter_map(label);
        painter.footer(&[Hint::new(keys, text.get("hint-choose")), words.confirm(), words.back()]);
        self.scene.view(point(0, 0))
    }

    fn draw_grid(&self, painter: &mut Painter) {
        let cursor = self.cursors[self.choosing.index()];
        let page = menu::Menu { selected: cursor }.page(self.assets.looks.len(), PAGE);
        let top = 132 - page.len().div_ceil(COLUMNS) as i32 * PITCH / 2;
        for (place, item) in page.enumerate() {
            let (column, row) = ((place % COLUMNS) as i32, (place / COLUMNS) as i32);
            let area =
                Area::new(321 + (column - 2) * PITCH, top + row * PITCH, PITCH - 2, PITCH - 2);
            painter.panel(Skin::Slot, area);
            if item == cursor {
                painter.fill(area, YELLOW);
            }
            painter
                .sprite(self.assets.looks[item].portrait.frame(0, 0), area.position.add_scalar(4));
            painter.spot(Spot::choice(area, item));
            let is_here = |&seat: &Seat| self.has_shown(seat) && self.cursors[seat.index()] == item;
            for seat in Seat::BOTH.into_iter().filter(is_here) {
                let corner = area.position + point(seat.index() as i32 * 38, 38);
                painter.panel(Skin::Selection, Area { position: corner, size: point(18, 18) });
                painter.text(
                    &seat.number().to_string(),
                    corner + point(9, 1),
                    Pen::new(WHITE).centered(),
                );
            }
        }
    }

    /// All about the fighter under the cursor.
    fn draw_card(&self, painter: &mut Painter, words: Words) {
        let (text, index) = (words.text, self.cursors[self.choosing.index()]);
        // Against its own double, which gives the plain numbers.
        let duel = Duel::new(&self.assets.roster, [index; 2], 0, &Seed::new(""));
        let (fighter, side) = (duel.fighter(Seat::One), duel.state().sides[0]);
        painter.panel(Skin::Panel, Area::new(2, 228, 636, 103));
        painter.text(&fighter.name, point(14, 236), Pen::new(YELLOW));
        let after_name = 22 + painter.font.width(&fighter.name);
        painter.text(say(&fighter.title, text), point(after_name, 236), Pen::new(SILVER));
        let bars = [(Mark::Health, side.health), (Mark::Energy, side.energy)];
        let bars =
            bars.map(|(mark, value)| Figure { mark, number: value.to_string(), color: WHITE });
        marks::draw(
            painter,
            &[bars.into(), Figure::of_attributes(&side, WHITE)].concat(),
            point(13, 255),
        );
        let class = format!("class-{:?}", fighter.class).to_lowercase();
        painter.text(&text.get(&class), point(14, 275), Pen::new(CYAN));
        painter.paragraph(
            &text.get(&format!("{class}-about")),
            point(14, 290),
            (282, 2),
            Pen::new(SILVER),
        );
        for slot in Slot::ALL {
            let (ability, look) = (fighter.ability(slot), &self.assets.looks[index]);
            let effects = duel.preview_in_need(Seat::One, slot);
            let area = Area::new(304, 237 + slot.index() as i32 * ROW_HEIGHT, 326, ROW_HEIGHT);
            Row { ability, slot, look, key: None, effects, is_lit: true }.draw(painter, text, area);
        }
    }
}
