//! What a team knows of its own players.

use super::{Outlook, names::Ids};
use crate::{prelude::*, world::Player};

impl Outlook<'_> {
    pub fn members(self, bodies: &Ids) -> Vec<Member> {
        let members = self.world.members(self.team).map(|(index, player)| Member {
            seat: player.seat,
            life: self.life(player),
            body: bodies.id(player.figure.serial.into()),
            at: player.figure.at,
            eye: self.world.eye(player),
            health: player.figure.health,
            stats: player.stats,
            trained: player.trained,
            coins: player.coins,
            experience: player.experience,
            slots: player.slots.map(|gear| gear.map(|gear| self.held(player, gear))),
            wielded: player.wielded,
            near: if player.is_standing() { self.near(index) } else { Vec::new() },
        });
        members.collect()
    }

    fn life(self, player: &Player) -> Life {
        match (player.figure.is_alive(), player.beast, player.returns_at) {
            (true, None, _) => Life::Alive,
            (true, Some((kind, _)), _) => Life::Creature(kind),
            (false, _, Some(at)) => Life::Waiting(at - self.world.now),
            (false, _, None) => Life::Gone,
        }
    }

    fn held(self, player: &Player, gear: Gear) -> Held {
        let (until, ready_at) = match gear {
            Gear::Weapon(_) => (Ticks(0), player.figure.ready_at),
            Gear::Item(item) => {
                let effect = player.effect(item.kind).filter(|effect| effect.item == item);
                (effect.map_or(Ticks(0), |it| it.until), player.ready_at[item.kind as usize])
            }
        };
        Held { gear, active_for: until - self.world.now, ready_in: ready_at - self.world.now }
    }

    fn near(self, index: usize) -> Vec<Near> {
        let world = self.world;
        let all = [
            world.gear_near(index).map(|(_, gear)| Near::Gear(gear)),
            world.chest_near(index).map(|_| Near::Chest),
            world.merchant_near(index).map(|visit| Near::Merchant(visit.wares.clone())),
            world.is_at_smithy(index).then(|| Near::Smithy(world.smithy_wares().to_vec())),
            world.is_in_ring(world.players[index].figure.at).then_some(Near::Bonfire),
        ];
        all.into_iter().flatten().collect()
    }
}
