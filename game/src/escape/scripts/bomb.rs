//! A bomb from a chest opened in tick T explodes in tick T + its fuse, after the hero has acted.
//! A hero in any of the eight cells around it dies. Nothing that is dealt is harmed.

use super::{flipbook::Flipbook, prelude::*};

thing!(Bomb, "bomb");

const FUSE: Sound = sound!("fuse");

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6e415cd0-f393-412b-a167-17df25b4135f")]
#[visit(optional)]
pub struct Bomb {
    /// From the chest's opening to the blast. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(30.into())]
    pub fuse_ticks: InheritableVariable<u32>,
    /// The fuse on the relaxed difficulty.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(60.into())]
    pub relaxed_fuse_ticks: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    fuse_left: Ticks,
}

impl Thing for Bomb {
    fn placement(&self) -> Placement {
        Placement::InAChest
    }

    fn blocks(&self) -> bool {
        true
    }

    fn fill(&mut self, _: Content, turn: &mut Turn) {
        self.fuse_left = Ticks(match turn.room.difficulty {
            Difficulty::Relaxed => turn.room.tuning.relaxed_fuse_ticks,
            Difficulty::Normal | Difficulty::Hard => turn.room.tuning.fuse_ticks,
        });
        turn.show(Feedback::LastingSound(FUSE));
    }

    fn tick(&mut self, turn: &mut Turn) {
        if self.fuse_left == Ticks::ZERO {
            turn.show(Feedback::Stop(FUSE));
            turn.explode();
        }
        self.fuse_left.count_down();
    }

    fn digest(&self) -> Vec<u32> {
        vec![5, self.fuse_left.0]
    }

    fn describe(&self, numbers: &mut Numbers) {
        numbers.tuning.fuse_ticks = *self.fuse_ticks;
        numbers.tuning.relaxed_fuse_ticks = *self.relaxed_fuse_ticks;
    }

    fn check(&self, level: &mut Inspection) {
        let fuse = (*self.fuse_ticks).min(*self.relaxed_fuse_ticks);
        if level.deck.bombs > 0 && level.numbers.tuning.interact_ticks > fuse {
            let fault = "a bomb explodes before the hero can step back from its chest";
            let fix = format!("make the Player's Interact Ticks {fuse} or less");
            level.problems.push(Problem::error(level.hero, fault, fix));
        }
    }
}

impl ScriptTrait for Bomb {
    /// The bomb and its marked cells blink, which the player may have turned off.
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        for node in [&[ctx.handle], ctx.scene.graph[ctx.handle].children()].concat() {
            ctx.scene.graph[node].try_get_scripts_mut::<Flipbook>().for_each(|it| it.blinks = true);
        }
        Ok(())
    }
}
