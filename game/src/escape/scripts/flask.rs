//! A flask is drunk on entering its cell. A potion heals, and stays on the floor at full health;
//! poison hurts, and can kill; tonic and weakness change the attack for the rest of the run.

use super::prelude::*;

thing!(Flask, "flask");

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f7ac9d1d-9dea-4f24-adce-e02ceb6fce25")]
#[visit(optional)]
pub struct Flask {
    /// What it does, if it is placed by hand.
    pub effect: InheritableVariable<Effect>,
    /// By how much, if it is placed by hand.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(3.into())]
    pub amount: InheritableVariable<u32>,
    /// The attack that a dealt tonic gives.
    #[reflect(max_value = 1000.0)]
    #[default(1.into())]
    pub tonic_amount: InheritableVariable<u32>,
    /// The attack that a dealt weakness takes.
    #[reflect(max_value = 1000.0)]
    #[default(1.into())]
    pub weakness_amount: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    dose: Dose,
    #[visit(skip)]
    #[reflect(hidden)]
    look: Look,
}

fn color_of(effect: Effect) -> Color {
    if matches!(effect, Effect::Potion | Effect::Tonic) { LIME } else { ORANGE }
}

impl Flask {
    /// Returns by how much health, or the sum of attack changes, really moved.
    fn drink(&self, hero: &mut Hero) -> u32 {
        let Dose { effect, amount } = self.dose;
        match effect {
            Effect::Potion => return hero.heal(amount),
            Effect::Poison => return hero.hurt(amount),
            Effect::Tonic => hero.strength = hero.strength.saturating_add_unsigned(amount),
            Effect::Weakness => hero.strength = hero.strength.saturating_sub_unsigned(amount),
        }
        amount
    }
}

impl Thing for Flask {
    fn still(&self) -> Option<Still> {
        Some(Still::Row(Labels::PLAIN.look(*self.effect).row()))
    }

    fn begin(&mut self, turn: &mut Turn) {
        self.fill(Content::Flask(Dose { effect: *self.effect, amount: *self.amount }), turn);
    }

    fn fill(&mut self, content: Content, turn: &mut Turn) {
        if let Content::Flask(dose) = content {
            (self.dose, self.look) = (dose, turn.room.labels.look(dose.effect));
        }
    }

    fn entered(&mut self, turn: &mut Turn) {
        let effect = self.dose.effect;
        turn.room.labels.learn(effect);
        if effect == Effect::Potion && turn.hero.health == turn.hero.max_health {
            return turn.show(Feedback::Remark(Phrase::new("note-full-health", SILVER)));
        }
        let amount = self.drink(turn.hero);
        turn.vanish();
        if turn.hero.health == 0 {
            turn.end(Outcome::Lost(Cause::POISON));
        }

        let (sound, puff, gauge) = match effect {
            Effect::Potion => (sound!("potion"), sheets::HEALING, Some(Gauge::Health)),
            Effect::Poison => (sound!("poison"), sheets::FUMES, None),
            Effect::Tonic => (sound!("tonic"), sheets::SPARKLE, Some(Gauge::Attack)),
            Effect::Weakness => (sound!("weakness"), sheets::FUMES, None),
        };
        let note = Phrase::new(format!("note-{effect}"), color_of(effect)).counting(amount);
        turn.play(sound);
        turn.show(Feedback::Animation(puff));
        turn.show(Feedback::Change(note));
        if let Some(gauge) = gauge {
            turn.show(Feedback::Flight(sheets::flask(self.look), gauge));
        }
    }

    fn sight(&self, _: Cell, room: &Room, _: &Hero) -> Sight {
        let (effect, mut facts) = (self.dose.effect, Facts::default().with("look", self.look));
        let mut label = Phrase::new("flask-unknown", WHITE);
        if room.labels.knows(effect) {
            label = Phrase::new(format!("flask-{effect}"), color_of(effect));
            facts = facts.with("effect", effect);
        }
        Sight { label: Some(label), facts, ..Sight::default() }
    }

    fn secrets(&self, labels: &Labels) -> Option<Facts> {
        Some(Content::Flask(self.dose).reveal(Facts::default(), labels))
    }

    fn digest(&self) -> Vec<u32> {
        [vec![4], Content::Flask(self.dose).digest()].concat()
    }

    fn describe(&self, numbers: &mut Numbers) {
        (numbers.tonic_amount, numbers.weakness_amount) =
            (*self.tonic_amount, *self.weakness_amount);
    }
}

impl ScriptTrait for Flask {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.scene.graph[ctx.handle].show_row(self.look.row());
        Ok(())
    }
}
