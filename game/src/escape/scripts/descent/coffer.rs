//! The Descent's chest, which can be opened or struck.
//!
//! | In it | Opened | Struck |
//! |---|---|---|
//! | nothing, or loot | the hero has it | loot is smashed; a key survives |
//! | an enemy | it ambushes the hero | it takes the blow, and does not count it |
//! | a bomb | it goes off, for most of the hero's health | it is lit |

use super::lit_bomb;
use crate::escape::scripts::prelude::*;

thing!(Coffer, "coffer");

/// Of the hero's full health, outside the Descent.
const BOMB_WOUND_PERCENT: u32 = 60;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b7f31e68-92ca-40d5-a3b8-4c6d15e9f872")]
#[visit(optional)]
pub struct Coffer {
    /// What is in it.
    pub holds: InheritableVariable<Holding>,
    /// If it holds an enemy: its look, and the way that it fights.
    pub species: InheritableVariable<Species>,
    /// If it holds an enemy: the damage that kills it.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(3.into())]
    pub health: InheritableVariable<u32>,
    /// If it holds an enemy: the health that its strike takes, and what it adds to runes.
    #[reflect(min_value = 1.0, max_value = 15.0)]
    #[default(1.into())]
    pub attack: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub find: Find,
    /// The edge of a blow, or poison, has passed over it and woken nothing.
    #[visit(skip)]
    #[reflect(hidden)]
    pub has_no_enemy: bool,
}

impl Coffer {
    /// What its fields say.
    pub fn placed(&self) -> Find {
        let foe =
            Foe { species: *self.species, health: *self.health, attack: *self.attack, spoil: None };
        match *self.holds {
            Holding::Nothing => Find::Nothing,
            Holding::Key => Find::Key,
            Holding::Bomb => Find::Bomb,
            Holding::Enemy => Find::Enemy(foe),
            Holding::EnemyWithKey => Find::Enemy(Foe { spoil: Some(Spoil::Key), ..foe }),
        }
    }

    /// Puts `left` in its place.
    fn give_way(&self, left: Find, turn: &mut Turn) {
        turn.report(Event::Deed(Deed::Found(turn.at, self.find)));
        turn.uncover(left);
        turn.show(Feedback::Animation(sheets::BURST));
    }

    fn smash(&self, turn: &mut Turn) {
        self.give_way(if self.find.is_loot() { Find::Nothing } else { self.find }, turn);
        if self.find.is_loot() {
            turn.show(Feedback::Remark(Phrase::new("note-smashed", ORANGE)));
        }
    }
}

impl Thing for Coffer {
    fn has_themes(&self) -> bool {
        true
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
        self.placed().has_a_key().into()
    }

    fn danger(&self) -> Option<Danger> {
        Some(self.find.danger())
    }

    fn begin(&mut self, _: &mut Turn) {
        self.find = self.placed();
    }

    fn stock(&mut self, find: Find, _: &mut Turn) {
        self.find = find;
    }

    fn used(&mut self, turn: &mut Turn) {
        let gear = turn.room.gear.as_mut();
        match self.find {
            Find::Bomb => {
                let percent =
                    gear.map_or(BOMB_WOUND_PERCENT, |it| it.tuning.rules.bomb_wound_percent);
                turn.wound_by(Cause::BOMB, (turn.hero.max_health * percent).div_ceil(100));
                turn.report(Event::Deed(Deed::Found(turn.at, self.find)));
                lit_bomb::detonate(turn);
            }
            Find::Enemy(foe) => {
                let wound = gear.map_or(foe.attack, |gear| gear.parry(foe.attack));
                turn.wound(wound);
                turn.play(sound!("descent/ambush"));
                self.give_way(self.find, turn);
            }
            _ => {
                self.give_way(self.find, turn);
                turn.play(sound!("descent/open"));
                return turn.hand_over();
            }
        }
        turn.report(Event::Deed(Deed::Blundered));
    }

    fn hit(&mut self, turn: &mut Turn) {
        if !self.find.is_harmless() {
            self.give_way(self.find, turn);
            turn.wake();
        } else if turn.room.gear.as_mut().is_some_and(|gear| gear.spend(Boon::VelvetGlove)) {
            self.used(turn);
        } else {
            self.smash(turn);
            turn.report(Event::Deed(Deed::Smashed));
            turn.play(sound!("descent/smash"));
        }
    }

    fn sprung(&mut self, turn: &mut Turn) {
        self.give_way(self.find, turn);
        turn.play(sound!("descent/cascade"));
    }

    fn grazed(&mut self, harm: Harm, turn: &mut Turn) {
        self.has_no_enemy = self.find.species().is_none();
        if !self.has_no_enemy {
            self.give_way(self.find, turn);
            turn.graze([turn.at], harm);
        }
    }

    fn blasted(&mut self, turn: &mut Turn) {
        if turn.room.gear.as_ref().is_some_and(|gear| gear.has(Boon::Salvage)) {
            self.give_way(self.find, turn);
        } else {
            self.smash(turn);
        }
        turn.graze([turn.at], Harm::Blast);
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            marker: Some(Marker::CHEST),
            prompt: Some(Prompt::new(Action::Interact, Phrase::new("action-open", WHITE))),
            can_be_struck: true,
            ..Sight::default()
        }
    }

    fn secrets(&self, _: &Labels) -> Option<Facts> {
        Some(Facts::default().with("holds", self.find.facts()))
    }

    fn digest(&self) -> Vec<u32> {
        self.find.digest()
    }

    fn check(&self, level: &mut Inspection) {
        for kind in
            ["monster", "lit_bomb"].into_iter().filter(|it| level.prefabs.named(it).is_none())
        {
            let fault = format!("the Level's Prefabs have no {kind}, which a coffer needs");
            level.problems.push(Problem::error(
                level.level,
                fault,
                format!("choose data/prefabs/{kind}.rgs"),
            ));
        }
    }
}

impl ScriptTrait for Coffer {}
