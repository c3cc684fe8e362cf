//! How hard an attack hits.
//!
//! Only whole numbers are used, so every machine agrees. The limits on the roster's numbers keep
//! every product here within a `u32`.

use super::{Luck, Matchup};
use crate::{Class, Condition, Seat, State};

/// An attack as it reaches the rival, before any shield.
pub(super) struct Blow {
    pub damage: u32,
    pub critical: bool,
}

impl Matchup {
    pub(super) fn blow(
        &self,
        state: &State,
        seat: Seat,
        power: u32,
        finishing: u32,
        luck: Luck,
    ) -> Blow {
        let (actor, rival) = (state.side(seat), state.side(seat.rival()));
        let power = power + finishing * (rival.max_health - rival.health) / rival.max_health;
        let plain = (actor.strength + actor.magic) * power / 100;
        let usual = plain * (100 + self.bonus_percent(state, seat)) / 100;
        let rolled = luck.spread(usual, self.rules.spread_percent);
        let critical = luck.is_critical(actor.critical);
        let damage = if critical { rolled * self.rules.critical_percent / 100 } else { rolled };
        Blow { damage: damage.max(1), critical }
    }

    /// What an assassin's lead and the stage's condition add.
    fn bonus_percent(&self, state: &State, seat: Seat) -> u32 {
        let (speed, rival_speed) = (state.side(seat).speed, state.side(seat.rival()).speed);
        let lead = speed.saturating_sub(rival_speed).min(self.rules.most_lead);
        let for_lead = match self.fighter(seat).class {
            Class::Assassin => lead * self.rules.percent_per_lead,
            Class::Warrior | Class::Mage | Class::Archer => 0,
        };
        let for_condition = match state.condition {
            Some(Condition::Heat) => self.stage.amount,
            Some(Condition::Wind) if speed < rival_speed => self.stage.amount,
            Some(Condition::Wind | Condition::Calm) | None => 0,
        };
        for_lead + for_condition
    }
}
