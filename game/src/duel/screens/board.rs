//! What a duel in progress shows below the stage, here or online: the abilities, who is ready, and the log.

use super::{Seats, series::Score, trace};
use crate::duel::{
    ladder::Rung,
    prelude::*,
    records::Record,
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
    /// Without this duel, so that it gives nothing away.
    pub score: Score,
    /// A choice has been made that cannot be changed.
    pub is_locked: bool,
    /// What each ability would do, as of the round that is on screen.
    previews: [[Vec<Preview>; 4]; 2],
    /// The state in which that round is chosen.
    choosing: State,
    /// All that was queued has been shown, and the next round has been begun.
    has_begun: bool,
    /// What each was last refused for, and for how much longer that is said.
    refusals: [Option<(Obstacle, Ticks)>; 2],
    panel: Panel,
}

fn previews_of(duel: &Duel) -> [[Vec<Preview>; 4]; 2] {
    Seat::BOTH.map(|seat| Slot::ALL.map(|slot| duel.preview(seat, slot)))
}

impl Board {
    pub fn new(presenter: Presenter, seats: Seats, score: Score, duel: &Duel) -> Self {
        Self {
            presenter,
            seats,
            score,
            is_locked: false,
            previews: previews_of(duel),
            choosing: duel.state(),
            has_begun: false,
            refusals: [None; 2],
            panel: Panel::Abilities,
        }
    }

    pub fn queue(&mut self, round: &Round) {
        self.presenter.queue(round);
        self.has_begun = false;
    }

    /// For a duel that ends without a fall.
    pub fn queue_the_end(&mut self, state: State) {
        self.presenter.queue_the_end(state);
        self.has_begun = false;
    }

    /// Puts up the next round's numbers once the last has been shown. Returns whether it has just done so.
    pub fn begin_a_round(
        &mut self,
        duel: &Duel,
        recording: &Recording,
        cx: &Context,
    ) -> Result<bool> {
        let begins = self.presenter.is_idle() && !self.has_begun;
        if begins {
            (self.previews, self.choosing, self.has_begun) =
                (previews_of(duel), duel.state(), true);
            trace(recording, cx)?;
        }
        Ok(begins)
    }

    /// Once it has been shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.presenter.state.outcome.filter(|_| self.presenter.is_idle())
    }

    /// One for each person at this machine, if `duel` is over.
    pub fn keep_records(&self, duel: &Recording, rung: Option<Rung>, cx: &mut Context) {
        let (rung, is_top) = (rung.map(|it| it.number), rung.is_some_and(|it| it.is_top));
        let humans = Seat::BOTH.into_iter().filter(|&seat| self.seats.is_human(seat));
        for record in humans.filter_map(|seat| Record::of(duel, seat)) {
            Record { rung, is_top, ..record }.keep(cx.profile);
        }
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
    pub fn draw(&self, painter: &mut Painter, rounds: &[Round], notes: [Note; 2]) {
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
        self.score.draw(painter, above);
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
