//! Who sits where, and so whose choice a press is.

use crate::{
    duel::Contender,
    platform::{
        input::{ABILITIES, Bindings, Device, Gesture, PadId},
        words::Words,
    },
};
use duel_rules::{Seat, Slot};

#[derive(Clone, Copy, Debug)]
pub struct Seats {
    pub players: [Contender; 2],
    /// A pad belongs to the seat whose fighter it chose.
    pads: [Option<PadId>; 2],
}

impl Seats {
    pub fn new(players: [Contender; 2]) -> Self {
        Self { players, pads: [None; 2] }
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        !self.players[seat.index()].is_computer()
    }

    /// The seat of someone who plays against the computer.
    pub fn only_human(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_human(seat) && !self.is_human(seat.rival()))
    }

    /// Gives `seat` the pad, or the keyboard, unless the rival holds that pad.
    pub fn claim(&mut self, seat: Seat, pad: Option<PadId>) {
        self.pads[seat.index()] = pad.filter(|_| pad != self.pads[seat.rival().index()]);
    }

    /// A pad that is new takes a seat that has none. If both have, one was plugged in again.
    fn seat_of(&mut self, pad: PadId, connected: &[PadId]) -> Option<Seat> {
        let holds = |seat: &Seat| self.pads[seat.index()] == Some(pad);
        let is_gone =
            |seat: &Seat| self.pads[seat.index()].is_some_and(|own| !connected.contains(&own));
        let is_free = |seat: &Seat| self.pads[seat.index()].is_none();
        let seats = || Seat::BOTH.into_iter().rev();
        let seat = seats()
            .find(holds)
            .or_else(|| seats().find(is_gone))
            .or_else(|| seats().find(is_free))?;
        self.pads[seat.index()] = Some(pad);
        Some(seat)
    }

    /// The choice that `gesture` makes, if it is one.
    pub fn choice(
        &mut self,
        gesture: Gesture,
        (bindings, connected): (&Bindings, &[PadId]),
    ) -> Option<(Seat, Slot)> {
        let input = gesture.input?;
        let slot_of = |seat: Seat| {
            let is_it = |slot: &Slot| bindings.has(ABILITIES[seat.index()][slot.index()], input);
            Some((seat, Slot::ALL.into_iter().find(is_it)?))
        };
        let choice = match (self.only_human(), gesture.pad) {
            (Some(seat), _) => slot_of(seat),
            (None, Some(pad)) => Seat::BOTH
                .into_iter()
                .find_map(slot_of)
                .and_then(|_| slot_of(self.seat_of(pad, connected)?)),
            (None, None) => Seat::BOTH.into_iter().find_map(slot_of),
        };
        choice.filter(|&(seat, _)| self.is_human(seat))
    }

    /// The name of the key or the button for an ability. The computer has none.
    pub fn label(&self, seat: Seat, slot: Slot, words: Words) -> Option<String> {
        let device = match self.pads[seat.index()] {
            _ if self.only_human().is_some() => words.controls.device(),
            Some(pad) if words.controls.pads().contains(&pad) => Device::Gamepad,
            _ => Device::Keyboard,
        };
        let (input, _) = words.controls.bindings.get(ABILITIES[seat.index()][slot.index()], device);
        self.is_human(seat).then(|| words.controls.layout.label(input, words.text))
    }
}
