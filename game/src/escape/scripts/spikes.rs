//! Spikes rise and fall on a beat. They wound a hero who stands on them as they rise, or who steps
//! onto them while they are up.

use super::prelude::*;

thing!(Spikes, "spikes");
animated!(Spikes);

/// Their tips show for this long before they rise.
const WARNING_TICKS: u32 = 24;
/// They are half out for this long at each end of their time up.
const SLIDING_TICKS: u32 = 3;
/// They are heard from this many steps away.
const EARSHOT: u32 = 3;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4d1f6c0b-93a7-4e52-8b3d-c27e5a90f814")]
#[visit(optional)]
pub struct Spikes {
    /// How long they stay down. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    #[default(90.into())]
    pub down_ticks: InheritableVariable<u32>,
    /// How long they stay up.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    #[default(60.into())]
    pub up_ticks: InheritableVariable<u32>,
    /// How much later their beat begins. Raise it along a row to make a wave.
    #[reflect(max_value = 3600.0)]
    #[default(0.into())]
    pub delay_ticks: InheritableVariable<u32>,
    /// The health that they take.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    #[default(2.into())]
    pub damage: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    time: Ticks,
    /// They wound once, and not in every tick.
    #[visit(skip)]
    #[reflect(hidden)]
    were_touching: bool,
}

impl Thing for Spikes {
    fn layer(&self) -> Layer {
        Layer::Floor
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn tick(&mut self, turn: &mut Turn) {
        self.time.count_up();
        let (are_up, age, _) = self.beat();
        if are_up && age == 0 && turn.hero.cell.steps_to(turn.at) <= EARSHOT {
            turn.play(sound!("spikes"));
        }
        let are_touching = are_up && turn.hero.cell == turn.at;
        if are_touching && !self.were_touching {
            turn.wound(*self.damage);
        }
        self.were_touching = are_touching;
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        let (are_up, _, left) = self.beat();
        Sight {
            harms_in: Some(Ticks(if are_up { 0 } else { left })),
            facts: Facts::default().with("raised", are_up).with("changes_in", left),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![self.time.0, self.were_touching.into()]
    }

    fn state(&self) -> Vec<u32> {
        let (are_up, _, left) = self.beat();
        vec![are_up.into(), left, self.were_touching.into()]
    }
}

impl Spikes {
    /// Whether they are up, for how long they have been so, and for how much longer they will be.
    fn beat(&self) -> (bool, u32, u32) {
        let (down, period) = (*self.down_ticks, *self.down_ticks + *self.up_ticks);
        let phase = self.time.0.saturating_sub(*self.delay_ticks) % period;
        match phase.checked_sub(down) {
            Some(age) => (true, age, period - phase),
            None => (false, phase, down - phase + self.delay_ticks.saturating_sub(self.time.0)),
        }
    }

    fn animate(&self, sprite: &mut Node, _: &Animate) {
        sprite.show_column(match self.beat() {
            (false, _, left) => u32::from(left <= WARNING_TICKS),
            (true, age, left) if age < SLIDING_TICKS || left <= SLIDING_TICKS => 2,
            (true, ..) => 3,
        });
    }
}
