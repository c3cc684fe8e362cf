//! How players, creatures and bosses look to a team.

use super::{Outlook, names::Key};
use crate::{
    prelude::*,
    sight::FieldOfView,
    world::{Player, Who},
};

/// The form of a masked player's key, for a team that takes it for a creature.
pub const MASKED: u8 = 1;

impl Outlook<'_> {
    pub fn bodies(self) -> Vec<(Key, Body)> {
        let (world, fields_of_view) = (self.world, self.world.fields_of_view(self.team));
        let (bonfire, ring) =
            (world.ground.map.bonfire.center(), world.tuning.structures.bonfire.ring);
        let mut bodies = Vec::with_capacity(32);
        let mut add = |who| {
            if world.figure(who).is_alive() {
                bodies.extend(self.sighting(who));
            }
        };
        (0..world.players.len()).map(Who::Player).for_each(&mut add);
        (0..world.bosses.len()).map(Who::Boss).for_each(&mut add);
        for camp in &world.camps {
            let is_near = |sight: &FieldOfView| camp.is_near(sight.at, sight.eye.reach);
            if fields_of_view.iter().any(is_near) || camp.is_near(bonfire, ring) {
                camp.members.clone().map(Who::Creature).for_each(&mut add);
            }
        }
        bodies
    }

    /// None if the team does not see it. It also serves for one that has just died.
    #[inline]
    pub fn sighting(self, who: Who) -> Option<(Key, Body)> {
        let at = self.world.figure(who).at;
        // Such a one is seen for what it is, wherever the team looks.
        let is_exposed = self.world.team_of(who) == Some(self.team) || self.world.is_in_ring(at);
        (is_exposed || self.sees(at)).then(|| self.describe(who, is_exposed))?
    }

    fn describe(self, who: Who, is_exposed: bool) -> Option<(Key, Body)> {
        let (world, figure) = (self.world, self.world.figure(who));
        let kind = match who {
            Who::Player(index) => self.player_kind(&world.players[index]),
            Who::Creature(index) => {
                let creature = &world.creatures[index];
                BodyKind::Creature { kind: creature.kind, level: creature.level }
            }
            Who::Boss(index) => {
                let boss = &world.bosses[index];
                BodyKind::Boss { kind: boss.kind, phase: boss.phase(&world.tuning) as u8 }
            }
        };
        let is_asleep = matches!(who, Who::Boss(index) if world.is_asleep(index));
        let body = Body {
            id: Id(0),
            kind,
            at: figure.at,
            facing: figure.facing,
            action: if is_asleep { Action::Asleep } else { figure.action(world.now) },
            health: figure.health_percent(),
            poisoned: figure.poison.is_some(),
        };
        match who {
            Who::Player(index) if !is_exposed => through_items(&world.players[index], body),
            _ => Some((figure.serial.into(), body)),
        }
    }

    fn player_kind(self, player: &Player) -> BodyKind {
        if let Some((kind, level)) = player.beast {
            return BodyKind::Creature { kind, level };
        }
        let is_protected = self.world.now < player.protected_until;
        let actives = player.actives;
        BodyKind::Player {
            seat: player.seat,
            weapon: player.weapon().kind,
            actives: if is_protected { actives.with(ItemKind::Halo) } else { actives },
            disguise: player.disguise_kind(),
        }
    }
}

/// What a rival's cloak or mask leaves of the truth.
fn through_items(player: &Player, truth: Body) -> Option<(Key, Body)> {
    if player.actives.has(ItemKind::Cloak) {
        return None;
    }
    let serial = player.figure.serial;
    let Some(disguise) = &player.disguise else { return Some((serial.into(), truth)) };
    let body = Body {
        kind: BodyKind::Creature { kind: disguise.kind, level: disguise.level },
        facing: player.heading,
        health: disguise.double.health_percent(),
        ..truth
    };
    Some((Key { serial, form: MASKED }, body))
}
