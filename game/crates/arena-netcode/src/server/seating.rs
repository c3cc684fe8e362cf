//! Who sits where.

use super::Server;
use crate::Terms;
use arena_rules::{Seat, Team};

impl Server {
    /// The first free seat of the `wished` team, or else of the team with the fewest people.
    pub(super) fn free_seat(&self, wished: Option<Team>) -> Option<Seat> {
        let taken = || self.guests.iter().map(|guest| guest.person.seat);
        let people_in = |team| taken().filter(|seat| seat.team == team).count();
        let free = self.terms.seats().filter(|&seat| taken().all(|it| it != seat));
        free.min_by_key(|seat| (Some(seat.team) != wished, people_in(seat.team)))
    }

    pub(super) fn change_team(&mut self, index: usize, team: Team) {
        if self.guests[index].person.seat.team != team
            && let Some(seat) = self.free_seat(Some(team)).filter(|seat| seat.team == team)
        {
            self.guests[index].person.seat = seat;
        }
    }

    /// Those whose seats are gone get others. Terms with too few seats are ignored.
    pub(super) fn change_terms(&mut self, terms: Terms) {
        let Ok(terms) = terms.checked() else { return };
        if terms.seats().count() < self.guests.len() || terms == self.terms {
            return;
        }
        self.terms = terms;
        // They had agreed to other terms.
        self.guests.iter_mut().for_each(|guest| guest.person.is_ready = false);
        for index in 0..self.guests.len() {
            let old = self.guests[index].person.seat;
            if !self.terms.has(old)
                && let Some(seat) = self.free_seat(Some(old.team))
            {
                self.guests[index].person.seat = seat;
            }
        }
    }
}
