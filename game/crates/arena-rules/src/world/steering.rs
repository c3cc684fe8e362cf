//! One tick of a player, but for its attack.

use super::{Who, World};
use crate::prelude::*;

impl Tuning {
    /// How far a player goes in a tick: at its [`Stat::MoveSpeed`], or dashing with a spring, and no
    /// faster than the creature that its mask shows.
    pub fn player_speed(
        &self,
        stat: u32,
        dash: Option<Item>,
        disguise: Option<CreatureKind>,
    ) -> i32 {
        let speed = match dash.map(|spring| self.item(spring)) {
            Some(dash) => dash.power as i32 * CELL / 10 / dash.lasts.0.max(1) as i32,
            None => percent_of_length(self.walk_speed(), stat),
        };
        disguise.map_or(speed, |kind| speed.min(self.creature_speed(kind)))
    }

    /// How far a creature, or a player who has returned as one, walks in a tick.
    pub fn creature_speed(&self, kind: CreatureKind) -> i32 {
        self.creatures.breed(kind).speed
    }
}

impl World {
    pub(super) fn steer(&mut self, index: usize, input: Input) {
        self.players[index].aim = input.aim;
        self.revive_if_due(index);
        let now = self.now;
        self.end_effects(index, |effect| now >= effect.until);
        let stride = input.stride.filter(|stride| stride.pace > 0);
        let way = stride.map_or(input.aim, |stride| stride.direction);
        if let Some(why) = input.order.and_then(|order| self.obey(index, order, way).err()) {
            self.tell_team(index, |seat| Event::Refused { seat, why });
        }
        if self.players[index].figure.is_alive() {
            match self.players[index].beast {
                Some((kind, _)) => self.walk_as_beast(index, kind, stride),
                None => self.walk_as_player(index, stride),
            }
            self.heal_player(index);
            self.keep_up_disguise(index);
            self.run_ongoing(Who::Player(index));
        }
    }

    fn walk_as_player(&mut self, index: usize, mut stride: Option<Stride>) {
        let player = &mut self.players[index];
        let dash = player.effect(ItemKind::Spring).map(|effect| effect.item);
        let disguise = player.disguise_kind();
        let speed = self.tuning.player_speed(player.stat(Stat::MoveSpeed), dash, disguise);
        if dash.is_some() {
            stride = Some(Stride::full(player.heading));
        }
        player.figure.facing = player.aim;
        let Some(stride) = stride else { return };
        let (ground, from) = (&self.ground, player.figure.at);
        let to = if player.actives.has(ItemKind::Lantern) {
            walk(from, stride, speed, |cell| cell.is_edge(ground.map.side))
        } else {
            walk(from, stride, speed, |cell| ground.obstacles.has(cell))
        };
        player.heading = stride.direction;
        player.figure.step_to(to, self.now);
    }

    fn walk_as_beast(&mut self, index: usize, kind: CreatureKind, stride: Option<Stride>) {
        let player = &mut self.players[index];
        if let Some(stride) = stride.filter(|_| !player.figure.is_busy(self.now)) {
            let speed = self.tuning.creature_speed(kind);
            player.figure.roam(stride, speed, &self.ground.obstacles, self.now);
        }
    }

    fn heal_player(&mut self, index: usize) {
        let (player, healing) = (&mut self.players[index], &self.tuning.basics.healing);
        let start = self.ground.start(player.seat.team);
        if player.figure.at.is_within(start, healing.start_radius) {
            let rate = healing.at_start_percent_per_second;
            player.figure.heal(rate, healing.at_start_after, self.now);
        } else {
            player.figure.heal(healing.percent_per_second, healing.after, self.now);
        }
    }
}
