//! What a duel in progress shows below the stage, here or online: the abilities, who is ready, and the log.

use super::{Seats, series::Score};
use crate::duel::{
    prelude::*,
    view::{Presenter, abilities, log, log::Log, marks::Mark},
};

const REFUSAL_SHOWN: Ticks = Ticks(60);
const STRIP: i32 = 22;

#[derive(Clone, Copy, Debug)]
enum Panel {
    Abilities,
    Guide,
    Log(Log),
}

/// What is said over one seat's abilities.
pub struct Note {
    pub words: String,
    pub mark: Option<Mark>,
    pub color: Color,
}

impl Note {
    pub fn ready(text: &Text) -> Self {
        Self { words: text.get("duel-ready"), mark: Some(Mark::Ready), color: LIME }
    }
}

pub struct Board {
    pub presenter: Presenter,
    pub seats: Seats,
    /// A choice has been made that cannot be changed.
    pub is_locked: bool,
    /// What each ability would do, as of the round that is on screen.
    previews: [[Vec<Preview>; 4]; 2],
    /// The state in which that round is chosen.
    choosing: State,
    /// What each was last refused for, and for how much longer that is said.
    refusals: [Option<(Obstacle, Ticks)>; 2],
    panel: Panel,
}

impl Board {
    pub fn new(presenter: Presenter, seats: Seats, duel: &Duel) -> Self {
        let (previews, choosing) = (Default::default(), duel.state());
        let mut board = Self {
            presenter,
            seats,
            is_locked: false,
            previews,
            choosing,
            refusals: [None; 2],
            panel: Panel::Abilities,
        };
        board.begin_a_round(duel);
        board
    }

    pub fn begin_a_round(&mut self, duel: &Duel) {
        self.previews = Seat::BOTH.map(|seat| Slot::ALL.map(|slot| duel.preview(seat, slot)));
        self.choosing = duel.state();
    }

    /// Works the panels, and returns what somebody here has chosen, if that can be used now.
    pub fn respond(&mut self, rounds: &[Round], cx: &mut Context) -> Option<(Seat, Slot)> {
        for refusal in &mut self.refusals {
            *refusal =
                refusal.map(|(why, left)| (why, left - Ticks(1))).filter(|it| it.1 > Ticks::ZERO);
        }
        match (&mut self.panel, log::is_asked_for(cx)) {
            (Panel::Abilities, true) => self.panel = Panel::Guide,
            (Panel::Guide, true) => self.panel = Panel::Log(Log::default()),
            (Panel::Log(_), true) => self.panel = Panel::Abilities,
            (Panel::Log(log), false) => log.respond(self.presenter.shown(rounds), cx),
            _ => {}
        }
        let (seat, slot) = self.press(cx).filter(|_| self.presenter.is_idle())?;
        let obstacle =
            self.presenter.fighters[seat.index()].obstacle(self.choosing.side(seat), slot);
        self.refusals[seat.index()] = obstacle.map(|why| (why, REFUSAL_SHOWN));
        let is_taken = obstacle.is_none() && !self.is_locked;
        cx.play(if is_taken { sound!("duel_ready") } else { menu::REFUSE });
        is_taken.then_some((seat, slot))
    }

    fn press(&mut self, cx: &Context) -> Option<(Seat, Slot)> {
        let clicked = cx.gesture.item.filter(|_| cx.gesture.menu == Some(Button::Confirm));
        let clicked = clicked.and_then(|item| {
            let seat =
                self.seats.only_human().or(Seat::BOTH.get(item / Slot::ALL.len()).copied())?;
            Some((seat, Slot::ALL[item % Slot::ALL.len()])).filter(|_| self.seats.is_human(seat))
        });
        clicked.or_else(|| self.seats.choice(cx.gesture, &cx.controls.bindings))
    }

    /// `rounds` may go further than has been shown.
    pub fn draw(&self, painter: &mut Painter, rounds: &[Round], notes: [Note; 2], score: Score) {
        let Presenter { fighters, looks, .. } = &self.presenter;
        for (seat, note) in Seat::BOTH.into_iter().zip(notes) {
            let panel = painter.foot(abilities::HEIGHT).cell(seat.index(), (2, 1), 0);
            let (who, inside) =
                ((&fighters[seat.index()], &looks[seat.index()]), panel.inset(3, 6));
            match self.panel {
                Panel::Abilities => {
                    painter.panel(Skin::Plate, panel);
                    self.draw_abilities(painter, seat, inside);
                }
                Panel::Guide => {
                    painter.panel(Skin::Plate, panel);
                    abilities::draw_guide(painter, who, inside);
                }
                Panel::Log(_) => {}
            }
            if self.presenter.is_idle() {
                self.draw_note(painter, seat, note);
            }
        }
        let next = match self.panel {
            Panel::Abilities => "hint-guide",
            Panel::Guide => "hint-log",
            Panel::Log(log) => {
                log.draw(painter, self.presenter.shown(rounds), fighters);
                "hint-abilities"
            }
        };
        let [above, strip] =
            painter.foot(abilities::HEIGHT + 2 * STRIP + 2).rows([Px(STRIP), Px(STRIP + 2)]);
        painter.prompt(&[painter.hint(&[Button::DuelLog], next)], strip.center());
        score.draw(painter, above);
        painter.touch_button(point(painter.canvas.w() - 26, 104), Button::Pause, Icon::Pause);
    }

    fn draw_abilities(&self, painter: &mut Painter, seat: Seat, area: Area) {
        let Presenter { fighters, looks, revealed, .. } = &self.presenter;
        let (fighter, side, look) =
            (&fighters[seat.index()], self.choosing.side(seat), &looks[seat.index()]);
        for slot in Slot::ALL {
            let (area, ability) =
                (area.row(slot.index(), abilities::ROW_HEIGHT), fighter.ability(slot));
            let is_played = revealed.is_some_and(|choices| choices[seat.index()] == slot);
            if is_played {
                painter.panel(Skin::Selection, area);
            }
            let (key, effects) =
                (self.seats.label(seat, slot, painter), &self.previews[seat.index()][slot.index()]);
            let is_lit = is_played || revealed.is_none() && fighter.obstacle(side, slot).is_none();
            let wait = abilities::wait_of(fighter, side, slot);
            abilities::Row { ability, slot, look, key, effects, is_lit, wait }.draw(painter, area);
            // A rival at the same screen would see the mouse. A finger is hidden by a hand.
            let is_touched = painter.controls.touch.is_in_use && self.seats.is_human(seat);
            if self.presenter.is_idle() && (is_touched || self.seats.only_human() == Some(seat)) {
                let before = if self.seats.only_human().is_some() { 0 } else { seat.index() };
                painter.spot(Spot::choice(area, before * Slot::ALL.len() + slot.index()));
            }
        }
    }

    fn draw_note(&self, painter: &mut Painter, seat: Seat, note: Note) {
        let refusal = self.refusals[seat.index()].map(|(why, _)| {
            let (id, mark) = match why {
                Obstacle::TooCostly => ("duel-too-costly", Mark::Energy),
                Obstacle::Resting => ("duel-resting", Mark::Resting),
                Obstacle::Sealed => ("duel-sealed", Mark::Sealed),
                Obstacle::Charging => ("duel-charging", Mark::Charged),
            };
            // An earlier choice stands.
            let mark = note.mark.filter(|&it| it == Mark::Ready).or(Some(mark));
            Note { words: painter.text.get(id), mark, color: ORANGE }
        });
        let Note { words, mark, color } = refusal.unwrap_or(note);
        let (indent, side) = (mark.map_or(7, |_| 24), [Align::Start, Align::End][seat.index()]);
        let room = painter.foot(abilities::HEIGHT + STRIP);
        let plate =
            room.place(point(painter.font.width(&words) + indent + 7, STRIP), side, Align::Start);
        let [left, right] = plate.columns([Px(indent), Fill]);
        painter.panel(Skin::Plate, plate);
        mark.into_iter().for_each(|mark| painter.icon(mark, left));
        painter.write(&words, right, color);
    }
}
