//! A player's attack.

use super::{Flight, Hit, SLIM, Who, World};
use crate::prelude::*;

impl World {
    /// It acts in this very tick, if the player is ready.
    pub(super) fn attack(&mut self, index: usize) {
        let (player, who) = (&self.players[index], Who::Player(index));
        // One slain in this tick still strikes, so that the order of seats favours nobody.
        let is_up = player.figure.is_alive() || self.slain.iter().any(|&(slain, _)| slain == who);
        if !is_up || self.now < player.figure.ready_at {
            return;
        }
        if let Some((kind, level)) = player.beast {
            return self.wind_up(who, kind, level, player.aim);
        }
        self.end_effects(index, |it| matches!(it.item.kind, ItemKind::Mask | ItemKind::Cloak));
        let player = &mut self.players[index];
        let weapon = player.weapon();
        let (facts, haste) = (self.tuning.weapon(weapon), player.stat(Stat::AttackSpeed));
        player.figure.ready_at = self.now + facts.period_at(haste);
        player.figure.pose_striking(self.now);
        player.protected_until = Ticks(0);
        let (from, aim) = (player.figure.at, player.aim);
        self.show(who, Event::Attacked { who: Id(0) });

        let hit = self.roll_hit(index, weapon.kind, facts.damage);
        match weapon.kind {
            WeaponKind::Sword | WeaponKind::Spear => self.swing(from, aim, facts, hit),
            WeaponKind::Hammer => self.pound(from, aim, facts, hit),
            WeaponKind::Bow => self.shoot(ShotKind::Arrow, from, aim, facts, hit),
            WeaponKind::Blunderbuss => self.shoot(ShotKind::Pellet, from, aim, facts, hit),
            WeaponKind::Staff => self.shoot(ShotKind::Orb, from, aim, facts, hit),
        }
    }

    /// One roll for the whole attack, whatever it hits.
    pub fn roll_hit(&mut self, index: usize, kind: WeaponKind, damage: u32) -> Hit {
        let (tuning, player) = (&self.tuning, &mut self.players[index]);
        let critical = player.dice.chance(player.stats[Stat::Critical as usize]);
        let factor = if critical { tuning.basics.player.critical_percent } else { 100 };
        let poison = if kind.is_ranged() { Power::PoisonsShots } else { Power::PoisonsBlows };
        let amount = percent(percent(damage, player.stat(Stat::Damage)), factor);
        Hit {
            critical,
            knockback: tuning.weapons.basics(kind).knockback,
            throws_players: kind == WeaponKind::Hammer,
            venom: player.working(poison).map(|it| tuning.item(it)).max_by_key(|it| it.power),
            ..Hit::plain(Who::Player(index), amount)
        }
    }

    fn swing(&mut self, from: Point, aim: Angle, facts: WeaponFacts, hit: Hit) {
        let ago = self.delay_of(hit.by);
        for target in self.targets(hit.by, from, facts.reach, ago) {
            let (figure, to) = (self.figure(target), self.place(target, ago));
            let (way, gap) = (Angle::of(to - from), to.distance(from));
            let half_size = Angle::of(Point { x: gap, y: figure.radius });
            if gap <= figure.radius || way.apart(aim) <= facts.half_arc + half_size {
                self.strike(target, hit, way);
            }
        }
    }

    /// The blow falls short of an obstacle in its way.
    fn pound(&mut self, from: Point, aim: Angle, facts: WeaponFacts, hit: Hit) {
        let at = nudge(&self.ground.obstacles, from, aim, facts.reach - facts.radius);
        let ago = self.delay_of(hit.by);
        for target in self.targets(hit.by, at, facts.radius, ago) {
            let to = self.place(target, ago);
            if self.ground.is_clear(from, to) {
                self.strike(target, hit, Angle::of(to - from));
            }
        }
    }

    fn shoot(&mut self, kind: ShotKind, from: Point, aim: Angle, facts: WeaponFacts, hit: Hit) {
        let (gaps, half_fan) = (facts.shots as i32 - 1, i32::from(facts.half_arc.0));
        let flight = Flight { kind, speed: facts.shot_speed, burst: facts.radius };
        for shot in 0..=gaps {
            let heading = aim + Angle((half_fan * (2 * shot - gaps) / gaps.max(1)) as u16);
            self.launch(flight, from, heading, 0..facts.reach, SLIM, hit);
        }
    }
}
