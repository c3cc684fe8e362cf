//! Who sits where, and so whose choice a press is.

use crate::{
    duel::prelude::*,
    engine::input::{ABILITIES, Bindings, Device, PadId},
};

#[derive(Clone, Copy, Debug)]
pub struct Seats {
    pub computers: [Option<Computer>; 2],
    is_human: [bool; 2],
    /// Then either seat has player 1's keys.
    is_online: bool,
    /// A pad belongs to the seat whose fighter it chose.
    pads: [Option<PadId>; 2],
    has_lost_pad: [bool; 2],
}

impl Seats {
    pub fn new(computers: [Option<Computer>; 2]) -> Self {
        let is_human = computers.map(|it| it.is_none());
        Self { computers, is_human, is_online: false, pads: [None; 2], has_lost_pad: [false; 2] }
    }

    /// Without an `own` seat, for a spectator.
    pub fn online(own: Option<Seat>) -> Self {
        Self {
            is_human: Seat::BOTH.map(|seat| own == Some(seat)),
            is_online: true,
            ..Self::new([None; 2])
        }
    }

    /// Whether someone at this machine chooses for it.
    pub fn is_human(&self, seat: Seat) -> bool {
        self.is_human[seat.index()]
    }

    fn buttons(&self, seat: Seat) -> [Button; 4] {
        ABILITIES[if self.is_online { 0 } else { seat.index() }]
    }

    /// The seat of someone whose rival is the computer, or elsewhere.
    pub fn only_human(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_human(seat) && !self.is_human(seat.rival()))
    }

    /// Gives `seat` the pad, or the keyboard, unless the rival holds that pad.
    pub fn claim(&mut self, seat: Seat, pad: Option<PadId>) {
        self.pads[seat.index()] = pad.filter(|_| pad != self.pads[seat.rival().index()]);
    }

    /// Says whether any seat's pad is not among those `connected`. One that comes back may have
    /// another's id, so it counts as new.
    pub fn drop_missing_pads(&mut self, connected: &[PadId]) -> bool {
        let mut any = false;
        for (pad, has_lost) in self.pads.iter_mut().zip(&mut self.has_lost_pad) {
            if pad.take_if(|pad| !connected.contains(pad)).is_some() {
                (*has_lost, any) = (true, true);
            }
        }
        any
    }

    /// A new pad goes to the first seat that lost one, or else to the last that has none.
    fn seat_of(&mut self, pad: PadId) -> Option<Seat> {
        let pads = self.pads;
        let with = |wanted| Seat::BOTH.into_iter().filter(move |seat| pads[seat.index()] == wanted);
        let has_lost = with(None).find(|seat| self.has_lost_pad[seat.index()]);
        let seat = with(Some(pad)).next().or(has_lost).or(with(None).next_back())?;
        self.pads[seat.index()] = Some(pad);
        Some(seat)
    }

    /// The choice that `gesture` makes, if it is one.
    pub fn choice(&mut self, gesture: Gesture, bindings: &Bindings) -> Option<(Seat, Slot)> {
        let input = gesture.input?;
        let buttons = Seat::BOTH.map(|seat| self.buttons(seat));
        let slot_of = |seat: Seat| {
            let is_it = |slot: &Slot| bindings.has(buttons[seat.index()][slot.index()], input);
            Some((seat, Slot::ALL.into_iter().find(is_it)?))
        };
        let choice = match (self.only_human(), gesture.pad) {
            (Some(seat), _) => slot_of(seat),
            (None, Some(pad)) => {
                Seat::BOTH.into_iter().find_map(slot_of).and_then(|_| slot_of(self.seat_of(pad)?))
            }
            (None, None) => Seat::BOTH.into_iter().find_map(slot_of),
        };
        choice.filter(|&(seat, _)| self.is_human(seat))
    }

    /// The name of the key or the button for an ability. The computer has none.
    pub fn label(&self, seat: Seat, slot: Slot, painter: &Painter) -> Option<String> {
        let controls = painter.controls;
        let device = match self.pads[seat.index()] {
            _ if self.only_human().is_some() => controls.device(),
            Some(_) => Device::Gamepad,
            None => Device::Keyboard,
        };
        let (input, _) = controls.bindings.get(self.buttons(seat)[slot.index()], device);
        (self.is_human(seat) && !controls.touch.is_in_use)
            .then(|| controls.layout.label(input, painter.text))
    }
}
