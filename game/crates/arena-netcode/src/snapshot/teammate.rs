//! How one of the team's own players changes.

use super::{rows::ACTIONS, *};

/// A member with its body, so that what the two share is sent once.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Teammate {
    /// Without its body's id, and without what is near, which can be long.
    member: Member,
    /// Without its position.
    body: Option<Body>,
}

impl Teammate {
    /// Takes the member's body out of `bodies`.
    pub fn new(member: Member, bodies: &mut Vec<Body>) -> Self {
        let body = bodies.iter().position(|body| Some(body.id) == member.body);
        Self {
            member: Member { body: None, near: Vec::new(), ..member },
            body: body.map(|index| Body { at: Point::default(), ..bodies.remove(index) }),
        }
    }

    pub fn at(&self) -> Point {
        self.member.at
    }

    pub fn member(&self) -> Member {
        Member { body: self.body.map(|body| body.id), ..self.member.clone() }
    }

    pub fn body(&self) -> Option<Body> {
        self.body.map(|body| Body { at: self.member.at, ..body })
    }

    pub fn change(&mut self, new: &Self, elapsed: Ticks, coder: &mut impl Coder) {
        self.member.age(elapsed);
        self.walk(new, coder);
        if coder.flag(self != new) {
            self.fight(new, coder);
            if coder.flag(self != new) {
                self.grow(new, coder);
            }
        }
    }

    fn walk(&mut self, new: &Self, coder: &mut impl Coder) {
        coder.shift(&mut self.member.at, new.member.at, 1, 10);
        if let (Some(body), Some(eye)) = (&mut self.body, &mut self.member.eye) {
            let (facing, aim) = (body.facing, eye.aim);
            coder.turn(&mut body.facing, new.body.map_or(facing, |it| it.facing));
            eye.aim = aim + (body.facing - facing);
            coder.turn(&mut eye.aim, new.member.eye.map_or(aim, |it| it.aim));
        }
    }

    fn fight(&mut self, new: &Self, coder: &mut impl Coder) {
        if let Some(body) = &mut self.body {
            let new = new.body.unwrap_or(*body);
            coder.choose(&mut body.action, new.action, &ACTIONS);
            coder.replace(&mut body.health, &new.health);
        }
        let (member, new) = (&mut self.member, &new.member);
        coder.adjust(&mut member.health, new.health, 3);
        coder.adjust(&mut member.coins, new.coins, 4);
        coder.adjust(&mut member.experience, new.experience, 4);
        if let Some(held) = &mut member.slots[member.wielded as usize] {
            let new = new.slots[member.wielded as usize].unwrap_or(*held);
            coder.adjust(&mut held.ready_in.0, new.ready_in.0, 6);
        }
    }

    fn grow(&mut self, new: &Self, coder: &mut impl Coder) {
        coder.replace(&mut self.body, &new.body);
        let (member, new) = (&mut self.member, &new.member);
        coder.replace(&mut member.life, &new.life);
        coder.replace(&mut member.eye, &new.eye);
        coder.replace(&mut member.wielded, &new.wielded);
        for stat in 0..new.stats.len() {
            coder.adjust(&mut member.stats[stat], new.stats[stat], 6);
        }
        coder.replace(&mut member.trained, &new.trained);
        for (held, new) in member.slots.iter_mut().zip(&new.slots) {
            coder.replace(held, new);
        }
    }
}
