//! Shows the player's own attack as it is given, and hides the server's later word of it.

use super::*;

/// As long as the rules show a body striking.
const POSE: Ticks = Ticks(12);
/// An attack of which the server has said nothing for so long did not happen.
const LONGEST_WAIT: Ticks = Ticks::from_seconds(1);

/// It keeps its own cooldown, as a prediction that is corrected could skip or repeat a swing.
#[derive(Default)]
pub struct Swings {
    ready_in: Ticks,
    pose_left: Ticks,
    /// For each attack that was shown, how much longer its echo is awaited.
    awaited: Vec<Ticks>,
}

impl Swings {
    /// Once a tick. `attack` is the weapon's period, if the player holds attack and has one.
    pub fn show(&mut self, view: &mut View, seat: Seat, attack: Option<Ticks>) {
        let timers = [&mut self.ready_in, &mut self.pose_left].into_iter().chain(&mut self.awaited);
        timers.for_each(Ticks::count_down);
        self.awaited.retain(|&left| left > Ticks(0));

        let me = view.members.iter().find(|it| it.seat == seat && it.life == Life::Alive);
        let Some(who) = me.and_then(|me| me.body) else { return };
        view.events.retain(|&event| event != Event::Attacked { who } || !self.is_echo());
        if let Some(period) = attack.filter(|_| self.ready_in == Ticks(0)) {
            (self.ready_in, self.pose_left) = (period, POSE);
            self.awaited.push(LONGEST_WAIT);
            view.events.push(Event::Attacked { who });
        }
        if self.pose_left > Ticks(0)
            && let Some(body) = view.bodies.iter_mut().find(|body| body.id == who)
        {
            body.action = Action::Striking;
        }
    }

    fn is_echo(&mut self) -> bool {
        let is_awaited = !self.awaited.is_empty();
        if is_awaited {
            self.awaited.remove(0);
        } else {
            self.pose_left = POSE;
        }
        is_awaited
    }
}
