//! Carries out one action: finds the thing that it touches, lets that thing's script decide, and
//! changes the room to match.

use super::{
    event::{Cause, Event, Outcome},
    grid::{Cell, Direction},
    hero::Hero,
    room::Room,
};
use crate::escape::{
    deck::content::{Content, Kind, Loot},
    scripts::{
        chest::Chest,
        door::{Door, MissingKeys},
        enemy::Enemy,
        flask::Flask,
        key::Key,
        player::{Action, Player},
        weapon::Weapon,
    },
};
use fyrox::scene::{Scene, graph::GraphError};

/// The level's end, if the action brought it.
type Ending = Result<Option<Outcome>, GraphError>;

pub struct Turn<'a> {
    hero: Hero,
    room: &'a mut Room,
    scene: &'a mut Scene,
    events: &'a mut Vec<Event>,
}

impl<'a> Turn<'a> {
    pub fn take(
        action: Action,
        room: &'a mut Room,
        scene: &'a mut Scene,
        events: &'a mut Vec<Event>,
    ) -> Ending {
        let player = room.hero;
        let hero = scene.graph.try_get_script_of::<Player>(player)?.hero;
        let mut turn = Self { hero, room, scene, events };
        let outcome = match action {
            Action::Move(direction) => turn.walk(direction),
            Action::Attack => turn.attack(),
            Action::Interact => turn.interact(),
        }?;
        turn.scene.graph.try_get_script_of_mut::<Player>(player)?.finish(action, turn.hero);
        Ok(outcome)
    }

    fn walk(&mut self, direction: Direction) -> Ending {
        self.hero.facing = direction;
        let (from, at) = (self.hero.cell, self.hero.faced_cell());
        if !self.room.is_free(at) {
            self.events.push(Event::Blocked);
            return Ok(None);
        }
        self.hero.cell = at;
        self.events.push(Event::Stepped { from });
        match self.room.kind_at(at) {
            Some(Kind::Key) => self.take_key(at),
            Some(Kind::Flask) => self.drink(at),
            _ => Ok(None),
        }
    }

    fn attack(&mut self) -> Ending {
        self.events.push(Event::Attacked { weapon: self.hero.weapon });
        let at = self.hero.faced_cell();
        if self.room.kind_at(at) != Some(Kind::Enemy) {
            return Ok(None);
        }
        let enemy = self.room.script_at::<Enemy>(at, self.scene)?;
        let exchange = enemy.take_blow(&mut self.hero, self.room.difficulty);
        self.events.push(Event::EnemyHit { at });
        if exchange.struck_back {
            self.events.push(Event::EnemyStruck { at });
        }
        if exchange.hero_lost > 0 {
            self.events.push(Event::HeroWounded { at: self.hero.cell, damage: exchange.hero_lost });
        }
        if let Some(loot) = exchange.dropped {
            if let Loot::Flask(dose) = loot {
                self.room.labels.learn(dose.effect);
            }
            self.room.replace(at, loot.into(), self.scene)?;
            self.events.push(Event::EnemyDied { at });
        }
        Ok(self.death_by(Cause::Enemy))
    }

    fn interact(&mut self) -> Ending {
        match self.hero.interaction(|cell| self.room.kind_at(cell)) {
            Some((at, Kind::Chest)) => self.open_chest(at),
            Some((at, Kind::Door)) => self.try_door(at),
            Some((at, Kind::Weapon)) => self.take_weapon(at),
            _ => Ok(None),
        }
    }

    fn take_key(&mut self, at: Cell) -> Ending {
        self.room.script_at::<Key>(at, self.scene)?.pick_up(&mut self.hero);
        self.room.remove(at, self.scene);
        self.events.push(Event::KeyTaken { at });
        Ok(None)
    }

    fn drink(&mut self, at: Cell) -> Ending {
        let flask = self.room.script_at::<Flask>(at, self.scene)?;
        let (effect, look) = (flask.dose.effect, flask.look);
        self.room.labels.learn(effect);
        match flask.drink(&mut self.hero) {
            Some(amount) => {
                self.room.remove(at, self.scene);
                self.events.push(Event::FlaskDrunk { at, effect, look, amount });
            }
            None => self.events.push(Event::PotionLeft { at }),
        }
        Ok(self.death_by(Cause::Poison))
    }

    fn open_chest(&mut self, at: Cell) -> Ending {
        let content = self.room.script_at::<Chest>(at, self.scene)?.content;
        self.room.replace(at, content, self.scene)?;
        self.events.push(Event::ChestOpened { at, held: content.kind() });
        Ok(None)
    }

    fn try_door(&mut self, at: Cell) -> Ending {
        match self.room.script_at::<Door>(at, self.scene)?.unlock(&mut self.hero) {
            Ok(()) => Ok(Some(Outcome::Cleared)),
            Err(MissingKeys(missing)) => {
                self.events.push(Event::DoorRefused { at, missing });
                Ok(None)
            }
        }
    }

    fn take_weapon(&mut self, at: Cell) -> Ending {
        let weapon = self.room.script_at::<Weapon>(at, self.scene)?;
        self.events.push(Event::WeaponTaken { at, weapon: weapon.arms });
        match weapon.take(&mut self.hero) {
            Some(old) => self.room.replace(at, Content::Weapon(old), self.scene)?,
            None => self.room.remove(at, self.scene),
        }
        Ok(None)
    }

    fn death_by(&self, cause: Cause) -> Option<Outcome> {
        (self.hero.health == 0).then_some(Outcome::Lost(cause))
    }
}
