//! How each sort of thing changes. A flag that says "nothing else" follows each group of parts.

use super::*;

/// From the commonest.
pub const ACTIONS: [Action; 5] =
    [Action::Moving, Action::Idle, Action::Striking, Action::WindingUp, Action::Asleep];

/// A row for what has no id but its place in a list.
#[derive(Clone, PartialEq)]
pub struct Nth<T>(pub u32, pub T);

impl Row for Body {
    fn id(&self) -> Id {
        self.id
    }

    fn fresh(id: Id, before: Option<&Self>, near: Point) -> Self {
        let kind = BodyKind::Creature { kind: CreatureKind::Wasp, level: 1 };
        let (kind, at) = before.map_or((kind, near), |it| (it.kind, it.at));
        Self { id, kind, at, facing: Angle(0), action: Action::Idle, health: 100, poisoned: false }
    }

    fn change(&mut self, new: &Self, coder: &mut impl Coder) {
        coder.shift(&mut self.at, new.at, PIXEL, 4);
        coder.turn(&mut self.facing, new.facing);
        coder.choose(&mut self.action, new.action, &ACTIONS);
        if coder.flag(self != new) {
            coder.replace(&mut self.health, &new.health);
            coder.replace(&mut self.kind, &new.kind);
            self.poisoned = coder.flag(new.poisoned);
        }
    }
}

impl Row for Shot {
    fn id(&self) -> Id {
        self.id
    }

    fn fresh(id: Id, before: Option<&Self>, near: Point) -> Self {
        let first = Self { id, kind: ShotKind::Arrow, at: near, heading: Angle(0), hostile: false };
        Self { id, ..*before.unwrap_or(&first) }
    }

    fn change(&mut self, new: &Self, coder: &mut impl Coder) {
        coder.shift(&mut self.at, new.at, PIXEL, 6);
        if coder.flag(self != new) {
            coder.turn(&mut self.heading, new.heading);
            coder.replace(&mut self.kind, &new.kind);
            self.hostile = coder.flag(new.hostile);
        }
    }
}

impl Row for Loot {
    fn id(&self) -> Id {
        self.id
    }

    fn fresh(id: Id, before: Option<&Self>, near: Point) -> Self {
        Self { id, kind: LootKind::Chest, at: before.map_or(near, |it| it.at) }
    }

    fn change(&mut self, new: &Self, coder: &mut impl Coder) {
        coder.shift(&mut self.at, new.at, PIXEL, 6);
        coder.replace(&mut self.kind, &new.kind);
    }
}

impl Row for Warning {
    fn id(&self) -> Id {
        self.id
    }

    fn fresh(id: Id, before: Option<&Self>, near: Point) -> Self {
        let shape = Shape::Circle { radius: 0 };
        let first = Self { id, at: near, shape, left: Ticks(0), total: Ticks(0) };
        Self { id, ..*before.unwrap_or(&first) }
    }

    fn change(&mut self, new: &Self, coder: &mut impl Coder) {
        coder.shift(&mut self.at, new.at, PIXEL, 6);
        coder.replace(&mut self.shape, &new.shape);
        coder.replace(&mut self.left, &new.left);
        coder.replace(&mut self.total, &new.total);
    }
}

impl Row for Nth<Landmark> {
    fn id(&self) -> Id {
        Id(self.0)
    }

    fn fresh(id: Id, _: Option<&Self>, near: Point) -> Self {
        Self(id.0, Landmark { place: Place::Smithy, at: near })
    }

    fn change(&mut self, new: &Self, coder: &mut impl Coder) {
        self.1 = coder.whole(&new.1);
    }
}

impl Row for Nth<Vec<Near>> {
    fn id(&self) -> Id {
        Id(self.0)
    }

    fn fresh(id: Id, before: Option<&Self>, _: Point) -> Self {
        Self(id.0, before.map_or(Vec::new(), |it| it.1.clone()))
    }

    fn change(&mut self, new: &Self, coder: &mut impl Coder) {
        coder.replace(&mut self.1, &new.1);
    }
}
