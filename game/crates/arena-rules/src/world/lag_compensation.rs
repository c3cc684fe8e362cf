//! Where everyone lately was, so that a distant player's hits are judged by what that player saw.

use super::{Figure, Who, World};
use crate::prelude::*;

impl Arena {
    /// The most that [`compensate_lag`](Self::compensate_lag) allows: 200 ms.
    pub const LONGEST_DELAY: Ticks = Ticks(12);

    /// From now on the seat's blows are judged against where their targets were `delay` ago, and
    /// its shots meet what they would if they had left then. A seat that is not in the match is ignored.
    pub fn compensate_lag(&mut self, seat: Seat, delay: Ticks) {
        if let Some(player) = self.world.players.iter_mut().find(|player| player.seat == seat) {
            player.delay = delay.min(Self::LONGEST_DELAY);
        }
    }
}

impl World {
    pub(super) fn remember_places(&mut self) {
        if self.players.iter().all(|player| player.delay == Ticks(0)) {
            return self.past_places.clear();
        }
        let is_full = self.past_places.len() == Arena::LONGEST_DELAY.0 as usize;
        let mut places = self.past_places.pop_back_if(|_| is_full).unwrap_or_default();
        places.clear();
        let mark = |figure: &Figure| (figure.serial, figure.at);
        places.extend(self.players.iter().map(|player| mark(&player.figure)));
        places.extend(self.bosses.iter().map(|boss| mark(&boss.figure)));
        places.extend(self.creatures.iter().map(|creature| mark(&creature.figure)));
        self.past_places.push_front(places);
    }

    /// Where it was `ago`, or as long ago as is known. One that has returned since is where it is.
    #[inline]
    pub(super) fn place(&self, who: Who, ago: Ticks) -> Point {
        let figure = self.figure(who);
        let Some(age) = self.past_places.len().min(ago.0 as usize).checked_sub(1) else {
            return figure.at;
        };
        let index = match who {
            Who::Player(index) => index,
            Who::Boss(index) => self.players.len() + index,
            Who::Creature(index) => self.players.len() + self.bosses.len() + index,
        };
        match self.past_places[age].get(index) {
            Some(&(serial, at)) if serial == figure.serial => at,
            _ => figure.at,
        }
    }
}
