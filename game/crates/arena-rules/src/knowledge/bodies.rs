//! How players, creatures and bosses look to a team.

use super::{Outlook, names::Key};
use crate::{
    Action, Body, BodyKind, Id, ItemKind, Point,
    world::{Figure, Player, Who},
};

/// A body as a team sees it.
pub struct Sighting {
    pub key: Key,
    pub body: Body,
    /// The team takes a masked player for a creature.
    pub is_deceived: bool,
}

impl Outlook<'_> {
    pub fn bodies(self) -> Vec<(Key, Body)> {
        let (world, fields_of_view) = (self.world, self.world.fields_of_view(self.team));
        let (bonfire, ring) =
            (world.ground.map.bonfire.center(), world.tuning.structures.bonfire.ring);
        let mut bodies = Vec::with_capacity(32);
        let mut add = |who| {
            if world.figure(who).is_alive()
                && let Some(Sighting { key, body, .. }) = self.sighting(who)
            {
                bodies.push((key, body));
            }
        };
        (0..world.players.len()).map(Who::Player).for_each(&mut add);
        (0..world.bosses.len()).map(Who::Boss).for_each(&mut add);
        for camp in &world.camps {
            if fields_of_view
                .iter()
                .any(|field_of_view| camp.is_near(field_of_view.at, field_of_view.eye.reach))
                || camp.is_near(bonfire, ring)
            {
                camp.members.clone().map(Who::Creature).for_each(&mut add);
            }
        }
        bodies
    }

    /// None if the team does not see it. It also serves for one that has just died.
    #[inline]
    pub fn sighting(self, who: Who) -> Option<Sighting> {
        let at = self.world.figure(who).at;
        let is_exposed = self.is_exposed(who, at);
        (is_exposed || self.sees(at)).then(|| self.describe(who, is_exposed))?
    }

    /// Whether it is seen for what it is, wherever the team looks.
    fn is_exposed(self, who: Who, at: Point) -> bool {
        self.world.team_of(who) == Some(self.team) || self.world.is_in_ring(at)
    }

    fn describe(self, who: Who, is_exposed: bool) -> Option<Sighting> {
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
            health: health_percent(figure),
            poisoned: figure.poison.is_some(),
        };
        let truth = Sighting { key: figure.serial.into(), body, is_deceived: false };
        match who {
            Who::Player(index) if !is_exposed => through_items(&world.players[index], truth),
            _ => Some(truth),
        }
    }

    fn player_kind(self, player: &Player) -> BodyKind {
        if let Some((kind, level)) = player.beast {
            return BodyKind::Creature { kind, level };
        }
        let is_protected = self.world.now < player.protected_until;
        BodyKind::Player {
            seat: player.seat,
            weapon: player.weapon().kind,
            actives: if is_protected {
                player.actives.with(ItemKind::Halo)
            } else {
                player.actives
            },
            disguise: player.disguise.as_ref().map(|disguise| disguise.kind),
        }
    }
}

/// What a rival's cloak or mask leaves of the truth.
fn through_items(player: &Player, truth: Sighting) -> Option<Sighting> {
    if player.actives.has(ItemKind::Cloak) {
        return None;
    }
    let Some(disguise) = &player.disguise else { return Some(truth) };
    let body = Body {
        kind: BodyKind::Creature { kind: disguise.kind, level: disguise.level },
        facing: player.heading,
        health: health_percent(&disguise.double),
        ..truth.body
    };
    Some(Sighting { key: Key { form: 1, ..truth.key }, body, is_deceived: true })
}

fn health_percent(figure: &Figure) -> u8 {
    (u64::from(figure.health) * 100 / u64::from(figure.most_health)).max(1) as u8
}
