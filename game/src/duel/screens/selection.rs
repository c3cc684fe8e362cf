//! Choosing the fighters in the hall: one's own, or first player 1's and then player 2's.

use super::{DuelMode, combat, follow_music_keys, loading::with_the_hall, series::Series};
use crate::{
    duel::{
        look::Story,
        prelude::*,
        scripts::{fighter_sprite::*, stage_scene::StageScene},
        view::{
            abilities, marks,
            marks::{Figure, Mark, say},
        },
    },
    engine::input::DIRECTIONS,
};
use std::sync::Arc;

const COLUMNS: usize = 4;
/// More fighters go on further pages.
const PAGE: usize = 2 * COLUMNS;
const PITCH: i32 = 58;

/// The cursors start apart.
const FIRST_CURSORS: [usize; 2] = [0, usize::MAX];

/// What is done with the fighters that are picked.
#[derive(Clone, Copy)]
enum Purpose {
    Both(Series),
    Own(fn(usize) -> Next),
}

pub struct Selection {
    assets: Arc<DuelAssets>,
    pub scene: StageScene,
    purpose: Purpose,
    cursors: [usize; 2],
    choosing: Seat,
}

/// The cursors start on the fighters that `series` has.
pub fn for_both(series: Series) -> Next {
    open(Purpose::Both(series), series.fighters.unwrap_or(FIRST_CURSORS))
}

pub fn for_oneself(cursor: usize, go_on: fn(usize) -> Next) -> Next {
    open(Purpose::Own(go_on), [cursor; 2])
}

fn open(purpose: Purpose, cursors: [usize; 2]) -> Next {
    with_the_hall(move |assets, scene, cx| {
        cx.modes.get::<DuelMode>().options.named_stage(&assets.roster, &cx.runtime.assets.data)?;
        let cursors = cursors.map(|cursor| cursor.min(assets.looks.len() - 1));
        let selection = Selection { assets, scene, purpose, cursors, choosing: Seat::One };
        selection.show_fighters(cx.runtime);
        cx.runtime.step();
        Ok(Next::push(selection))
    })
}

impl Selection {
    fn has_shown(&self, seat: Seat) -> bool {
        seat.index() <= self.choosing.index()
    }

    fn show_fighters(&self, runtime: &mut Runtime) {
        for seat in Seat::BOTH {
            let body = self.assets.looks[self.cursors[seat.index()]].body.path;
            let body = self.has_shown(seat).then(|| runtime.assets.resources.request(body));
            self.scene.show_fighter(runtime, seat, body);
        }
    }

    fn respond(&mut self, cx: &mut Context) -> Option<Next> {
        let (seat, count, gesture) = (self.choosing, self.assets.looks.len(), cx.gesture);
        if cx.goes_back() {
            self.choosing = Seat::One;
            return (seat == Seat::One).then(Next::back);
        }
        let before = self.cursors[seat.index()];
        let cursor = gesture.item.filter(|&item| item < count).unwrap_or(before);
        let cells = count.next_multiple_of(COLUMNS);
        self.cursors[seat.index()] = match gesture.menu {
            Some(Button::Retry) => Seed::random().dice("fighter").index(count),
            Some(Button::Left) => menu::neighbour(cursor, count, false),
            Some(Button::Right) => menu::neighbour(cursor, count, true),
            Some(Button::Up) => ((cursor + cells - COLUMNS) % cells).min(count - 1),
            Some(Button::Down) => ((cursor + COLUMNS) % cells).min(count - 1),
            _ => cursor,
        };
        if !matches!(gesture.menu, Some(Button::Confirm | Button::Retry)) {
            cx.cues.extend((self.cursors[seat.index()] != before).then_some(Cue::Play(menu::MOVE)));
            return None;
        }
        cx.play(menu::SELECT);
        self.scene
            .animate(cx.runtime, seat, |sprite| sprite.play(Pose::Cast, Part::Whole, Travel::None));
        let series = match &mut self.purpose {
            Purpose::Own(go_on) => return Some(Next::leave().then(go_on(self.cursors[0]))),
            Purpose::Both(series) => series,
        };
        // Pads may change hands between duels.
        if seat == Seat::One {
            series.seats.claim(Seat::Two, None);
        }
        series.seats.claim(seat, gesture.pad);
        self.choosing = Seat::Two;
        (seat == Seat::Two).then(|| {
            Next::leave().then(combat::open(Series { fighters: Some(self.cursors), ..*series }))
        })
    }

    fn draw_grid(&self, painter: &mut Painter, room: Area) {
        let cursor = self.cursors[self.choosing.index()];
        let page = Menu { selected: cursor }.page(self.assets.looks.len(), PAGE);
        let size = (COLUMNS, page.len().div_ceil(COLUMNS));
        let grid = room.centered((point(size.0 as i32, size.1 as i32) * PITCH).add_scalar(-2));
        for (place, item) in page.enumerate() {
            let area = grid.cell(place, size, 2);
            painter.panel(Skin::Slot, area);
            if item == cursor {
                painter.fill(area, YELLOW);
            }
            painter.icon(self.assets.looks[item].portrait.frame(0, 0), area);
            painter.spot(Spot::choice(area, item));
            let is_here = |&seat: &Seat| self.has_shown(seat) && self.cursors[seat.index()] == item;
            for seat in Seat::BOTH.into_iter().filter(is_here) {
                let badge =
                    area.place(point(18, 18), [Align::Start, Align::End][seat.index()], Align::End);
                painter.panel(Skin::Selection, badge);
                painter.write(&seat.number().to_string(), badge, WHITE.centered());
            }
        }
    }

    /// All about the fighter under the cursor.
    fn draw_card(&self, painter: &mut Painter, panel: Area) {
        let (text, index) = (painter.text, self.cursors[self.choosing.index()]);
        // Against its own double, which gives the plain numbers.
        let duel = Duel::new(&self.assets.roster, [index; 2], 0, &Seed::new(""));
        let (fighter, side) = (duel.fighter(Seat::One), duel.state().sides[0]);
        let [_, left, _, abilities] =
            panel.inset(8, 8).columns([Px(4), Fill, Px(8), Px(panel.w() / 2 + 8)]);
        let [head, figures, class, about] = left.rows([Px(19), Px(20), Px(15), Fill]);
        let [name, _, title] =
            head.columns([Px(painter.font.width(&fighter.name).min(head.w() / 2)), Px(8), Fill]);
        painter.panel(Skin::Panel, panel);
        painter.write(&fighter.name, name, YELLOW.may_be_cut());
        painter.write(say(&fighter.title, text), title, SILVER.may_be_cut());
        let bars = [(Mark::Health, side.health), (Mark::Energy, side.energy)];
        let bars = bars.map(|(mark, value)| Figure::new(mark, value, WHITE));
        let all = [bars.into(), Figure::of_attributes(&side, WHITE)].concat();
        marks::draw(painter, &all, figures.position);
        let id = format!("class-{}", fighter.class);
        painter.label(&id, class, CYAN);
        painter.paragraph(&text.get(&format!("{id}-about")), about, SILVER);
        for slot in Slot::ALL {
            let (ability, look) = (fighter.ability(slot), &self.assets.looks[index]);
            let effects = &duel.preview_in_need(Seat::One, slot);
            abilities::Row { ability, slot, look, key: None, effects, is_lit: true, wait: None }
                .draw(painter, abilities.row(slot.index(), abilities::ROW_HEIGHT));
        }
    }
}

/// A fighter's plan and weakness, each in half of `area`.
pub fn draw_story(painter: &mut Painter, story: &Story, area: Area) {
    for (row, (id, color, words)) in
        [("story-plan", LIME, &story.plan), ("story-weakness", ORANGE, &story.weakness)]
            .into_iter()
            .enumerate()
    {
        let [label, line] = area.cell(row, (1, 2), 0).columns([Px(66), Fill]);
        painter.label(id, label.row(0, LINE_HEIGHT), color);
        painter.paragraph(say(words, painter.text), line, WHITE.may_be_cut());
    }
}

impl Screen for Selection {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        let (before, next) = ((self.cursors, self.choosing), self.respond(cx));
        if before != (self.cursors, self.choosing) {
            self.show_fighters(cx.runtime);
        }
        cx.runtime.step();
        next
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(SELECTION_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.scene.show(&mut painter.picture, point(0, 0));
    }

    fn draw(&self, painter: &mut Painter) {
        painter.picture.fingers = Fingers::Compare;
        let (text, seat) = (painter.text, self.choosing);
        let [_, heading, grid, story, card, _] =
            painter.canvas.inset(2, 0).rows([Px(4), Px(32), Fill, Px(72), Px(103), Px(29)]);
        let (id, is_human) = match self.purpose {
            Purpose::Own(_) => ("select-own", false),
            Purpose::Both(series) if series.seats.is_human(seat) => ("select-player", true),
            Purpose::Both(_) => ("select-computer", false),
        };
        if let Some(told) = &self.assets.looks[self.cursors[seat.index()]].story {
            // Between the two fighters.
            let story = story.centered(point(356, 70));
            painter.panel(Skin::Plate, story);
            draw_story(painter, told, story.inset(6, 3));
        }
        painter.banner(&text.count(id, seat.number() as u32), heading, YELLOW.scaled(2));
        self.draw_grid(painter, grid);
        self.draw_card(painter, card);
        // Player 2 is shown the second keys, WASD, although both sets work for both.
        let set = if is_human { seat.number() } else { 1 };
        let keys = DIRECTIONS
            .iter()
            .filter_map(|&button| painter.controls.labels(button, text).take(set).last());
        let choose = Hint::new(keys, text.get("hint-choose"));
        painter.footer(&[
            choose,
            painter.confirm(),
            painter.hint(&[Button::Retry], "hint-any-fighter"),
            painter.back(),
        ]);
    }
}
