//! An enemy of the Descent. It stays in its cell, shows its health and its attack, and strikes back
//! at every third blow. `rules/descent/fight.rs` has the numbers.

use crate::escape::scripts::{enemy::Poses, prelude::*};

thing!(Monster, "monster");
animated!(Monster);

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "58e0a3d7-f249-4b15-bc68-9d31e7f40a2c")]
#[visit(optional)]
pub struct Monster {
    /// Its look, and the way that it fights.
    pub species: InheritableVariable<Species>,
    /// The damage that kills it.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(3.into())]
    pub health: InheritableVariable<u32>,
    /// The health that its strike takes.
    #[reflect(min_value = 1.0, max_value = 15.0)]
    #[default(1.into())]
    pub attack: InheritableVariable<u32>,
    /// Whether it drops a key or nothing.
    pub drops_a_key: InheritableVariable<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub fighter: Fighter,
    #[visit(skip)]
    #[reflect(hidden)]
    poses: Poses,
}

impl Thing for Monster {
    fn still(&self) -> Option<Still> {
        Some(Still::Row(*self.species as u32))
    }

    fn blocks(&self) -> bool {
        true
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn is_idle(&self) -> bool {
        true
    }

    fn keys(&self) -> u32 {
        (*self.drops_a_key).into()
    }

    fn begin(&mut self, _: &mut Turn) {
        let spoil = self.drops_a_key.then_some(Spoil::Key);
        self.fighter = Fighter::new(Foe {
            species: *self.species,
            health: *self.health,
            attack: *self.attack,
            spoil,
        });
    }

    fn stock(&mut self, find: Find, turn: &mut Turn) {
        if let Find::Enemy(foe) = find {
            self.fighter = Fighter::new(foe);
            turn.play(foe.species.cry());
        }
    }

    fn woken(&mut self, turn: &mut Turn) {
        self.take(turn, |fighter, turn| fighter.wake(turn.hero, turn.room.gear.as_ref()));
    }

    fn hit(&mut self, turn: &mut Turn) {
        let strikes = self.fighter.blows_left == 1;
        self.take(turn, |fighter, turn| {
            let wound = fighter.answer(turn.hero, turn.room.gear.as_mut());
            turn.wound(wound);
        });
        self.poses.react(strikes);
    }

    fn grazed(&mut self, harm: Harm, turn: &mut Turn) {
        self.take(turn, |fighter, turn| fighter.suffer(harm, turn.room.gear.as_ref()));
    }

    fn blasted(&mut self, turn: &mut Turn) {
        self.grazed(Harm::Blast, turn);
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        let Foe { species, health, attack, .. } = self.fighter.foe;
        Sight {
            marker: Some(Marker::ENEMY),
            prompt: Some(Prompt::new(Action::Attack, Phrase::new("action-attack", WHITE))),
            fighter: Some(self.fighter),
            facts: Facts::default()
                .with("species", species)
                .with("health", health)
                .with("attack", attack),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        let Fighter { foe, full_health, blows_left, is_cracked } = self.fighter;
        [Find::Enemy(foe).digest(), vec![full_health, blows_left, is_cracked.into()]].concat()
    }
}

impl Monster {
    fn take(&mut self, turn: &mut Turn, harm: impl FnOnce(&mut Fighter, &mut Turn)) {
        let was_whole = self.fighter.foe.health == self.fighter.full_health;
        harm(&mut self.fighter, turn);
        self.poses.react(false);
        turn.show(Feedback::Animation(sheets::SPARK));
        if self.fighter.is_dead() { self.die(was_whole, turn) } else { turn.play(sound!("hit")) }
    }

    fn die(&self, was_whole: bool, turn: &mut Turn) {
        let Foe { species, attack, spoil, .. } = self.fighter.foe;
        turn.report(Event::Deed(Deed::Slew(turn.at, species)));
        turn.uncover(spoil.into());
        turn.play(sound!("enemy_die"));
        turn.show(Feedback::Animation(sheets::DEATH));
        let Some(gear) = turn.room.gear.as_mut().filter(|_| turn.hero.health > 0) else { return };
        let feeds = gear.has(Boon::Leech) && attack >= gear.amount(Boon::Leech);
        let lesson = if was_whole { gear.amount(Boon::Scholar) } else { 0 };
        if gear.learn(attack + lesson, turn.hero) {
            turn.play(sound!("descent/stronger"));
            turn.show(Feedback::Remark(Phrase::new("note-stronger", YELLOW)));
        }
        turn.heal(feeds.into());
    }

    fn animate(&mut self, sprite: &mut Node, animate: &Animate) {
        sprite.show_row(self.fighter.foe.species as u32);
        self.poses.show(sprite, self.fighter.blows_left == 1, animate);
    }
}
