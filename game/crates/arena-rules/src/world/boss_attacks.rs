//! A boss's attacks. Each hurts only on the ground of a warning.

use super::{Hit, Threat, Who, World, figure::Glide, threats::Means};
use crate::{
    prelude::*,
    tuning::bosses::{Attack, FAN_DEGREES, Pattern},
};

/// A leap is the end of its warning. The shortest warning is longer.
const LEAP_LASTS: Ticks = Ticks(10);

impl World {
    pub(super) fn press_attack(&mut self, index: usize) {
        let (boss, rules) = (&self.bosses[index], &self.tuning.bosses);
        if self.now < boss.figure.ready_at || boss.figure.rush.is_some() {
            return;
        }
        let (from, phase) =
            (boss.figure.at, &rules.boss(boss.kind).phases[boss.phase(&self.tuning)]);
        let foe = boss.foe.map(|foe| self.players[foe].figure.at);
        let foe =
            foe.filter(|&at| from.is_within(at, rules.reach) && self.ground.is_clear(from, at));
        let (pause, volley_gap) = (phase.pause, rules.volley_gap);
        let run = Ticks((rules.reach / rules.charge_speed) as u32);

        let boss = &mut self.bosses[index];
        let series = boss.series.take();
        let Some(foe) = foe else { return };
        let (attack, times) = series.unwrap_or_else(|| {
            let attack = *phase.attacks[boss.turn % phase.attacks.len()].get_ref();
            boss.turn += 1;
            (attack, if attack.pattern == Pattern::Fan { 1 } else { attack.count })
        });
        if attack.pattern == Pattern::Stamp && !from.is_within(foe, attack.size) {
            return;
        }
        boss.series = (times > 1).then_some((attack, times - 1));
        boss.figure.ready_at = self.now
            + match (attack.pattern, boss.series) {
                (Pattern::Rain, Some(_)) => volley_gap,
                (_, Some(_)) => attack.warning + Ticks(1),
                (Pattern::Charge, None) => attack.warning + run + pause,
                (_, None) => attack.warning + Ticks(1) + pause,
            };
        boss.figure.facing = Angle::of(foe - from);
        self.announce(index, attack, foe);
    }

    fn announce(&mut self, index: usize, attack: Attack, foe: Point) {
        let (rules, boss) = (&self.tuning.bosses, &self.bosses[index]);
        let (from, way) = (boss.figure.at, boss.figure.facing);
        let circle = |at| (at, Shape::Circle { radius: attack.size }, Means::Blow);
        let lane = |heading, means| {
            (from, Shape::Lane { heading, length: rules.reach, half_width: attack.size }, means)
        };
        let grounds: Vec<_> = match attack.pattern {
            Pattern::Stamp => vec![circle(from)],
            Pattern::Leap => vec![circle(foe)],
            Pattern::Charge => vec![lane(way, Means::Rush { speed: rules.charge_speed })],
            Pattern::Rain => {
                let foes = self.prey_in_sight(from, rules.reach);
                foes.map(|foe| circle(self.players[foe].figure.at)).collect()
            }
            Pattern::Fan => {
                let is_stag = boss.kind == BossKind::Stag;
                let kind = if is_stag { ShotKind::Ember } else { ShotKind::Silk };
                // Only the aimed shot starts in the middle, or all would hit a foe who stood there.
                let shot = |turn| {
                    let from = if turn == 0 { 0 } else { boss.figure.radius };
                    let means = Means::Shot { kind, speed: rules.shot_speed, from };
                    lane(way + Angle::degrees(FAN_DEGREES * turn), means)
                };
                (0..attack.count as i32).map(|it| shot(it - attack.count as i32 / 2)).collect()
            }
        };
        let hit = Hit::plain(Who::Boss(index), attack.damage);
        let (total, lands_at) = (attack.warning, self.now + attack.warning);
        for (at, shape, means) in grounds {
            let (serial, is_announced) = (self.last_serial.next(), true);
            self.threaten(Threat { serial, hit, at, shape, means, is_announced, total, lands_at });
        }
        if attack.pattern == Pattern::Leap {
            let (speed, after) = (from.distance(foe) / LEAP_LASTS.0 as i32, lands_at - LEAP_LASTS);
            self.bosses[index].figure.glide =
                Some(Glide { heading: way, speed, after, until: lands_at });
        }
    }
}
