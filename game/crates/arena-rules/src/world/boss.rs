//! A boss: when it fights, where it walks, and when it is back.

use super::{Figure, News, Who, World, creature::BETWEEN_DECISIONS};
use crate::{ground::Route, prelude::*, tuning::bosses::Attack};

#[derive(Clone, Debug)]
pub struct Boss {
    pub kind: BossKind,
    pub lair: Point,
    pub figure: Figure,
    pub foe: Option<usize>,
    /// How many attacks it has taken from its lists.
    pub turn: usize,
    /// An attack that it repeats, and how many times more.
    pub series: Option<(Attack, u32)>,
    is_walking: bool,
    route: Route,
    pub dice: Dice,
}

impl Boss {
    pub fn phase(&self, tuning: &Tuning) -> usize {
        let phases = tuning.bosses.boss(self.kind).phases.len();
        let lost = (self.figure.most_health - self.figure.health) as usize;
        (lost * phases / self.figure.most_health as usize).min(phases - 1)
    }
}

impl World {
    pub(super) fn add_boss(&mut self, kind: BossKind, lair: Point, seed: &Seed) {
        let (figure, dice) = (self.boss_figure(kind, lair), format!("boss {}", self.bosses.len()));
        self.bosses.push(Boss {
            kind,
            lair,
            figure,
            foe: None,
            turn: 0,
            series: None,
            is_walking: false,
            route: Route::default(),
            dice: seed.dice(&dice),
        });
    }

    fn boss_figure(&mut self, kind: BossKind, lair: Point) -> Figure {
        let (rules, breed) = (&self.tuning.bosses, self.tuning.bosses.boss(kind));
        let teammates = self.settings.teams.iter().map(|team| team.len() as u32 - 1).max();
        let share = 100 + rules.health_percent_per_teammate * teammates.unwrap_or(0);
        Figure::new(self.last_serial.next(), lair, breed.radius, percent(breed.health, share))
    }

    pub fn is_asleep(&self, index: usize) -> bool {
        self.bosses[index].kind == BossKind::Stag
            && self.now < self.settings.stag_wakes(&self.tuning)
    }

    /// Nobody loses the match to a fight that they knew nothing of.
    pub(super) fn announce_the_stags_health(&mut self) {
        let stag =
            self.bosses.iter().find(|boss| boss.kind == BossKind::Stag && boss.figure.is_alive());
        if let Some(health) = stag.map(|boss| boss.figure.health_percent())
            && std::mem::replace(&mut self.stag_health, health) != health
        {
            self.news.push(News::All(Event::StagHealth(health)));
        }
    }

    pub(super) fn run_bosses(&mut self) {
        if self.now == self.settings.stag_wakes(&self.tuning) {
            self.news.push(News::All(Event::StagWoke));
        }
        for index in 0..self.bosses.len() {
            let boss = &self.bosses[index];
            if boss.figure.is_alive() {
                if !self.is_asleep(index) {
                    self.run_boss(index);
                }
            } else if self.now >= boss.figure.hurt_at + self.tuning.bosses.lesser_return {
                let figure = self.boss_figure(boss.kind, boss.lair);
                let boss = &mut self.bosses[index];
                (boss.figure, boss.foe, boss.series, boss.is_walking) = (figure, None, None, false);
                boss.figure.ready_at = self.now + Ticks::from_seconds(1);
            }
        }
    }

    fn run_boss(&mut self, index: usize) {
        if self.is_turn(index, BETWEEN_DECISIONS) {
            self.choose_foe(index);
            self.press_attack(index);
            self.choose_way(index);
        }
        let (boss, rules) = (&mut self.bosses[index], &self.tuning.bosses);
        if boss.is_walking {
            let stride = Stride::full(boss.route.heading(boss.figure.at));
            boss.figure.roam(stride, rules.boss(boss.kind).speed, &self.ground.barred, self.now);
        }
        if boss.foe.is_none() {
            boss.figure.heal(rules.heal_percent_per_second, rules.heal_after, self.now);
        }
        self.run_ongoing(Who::Boss(index));
    }

    /// Whether the player is prey within the boss's leash.
    pub(super) fn is_intruder(&self, index: usize, player: usize) -> bool {
        let boss = &self.bosses[index];
        let leash = self.tuning.bosses.boss(boss.kind).leash;
        self.players[player].figure.at.is_within(boss.lair, leash) && self.is_prey(player)
    }

    pub(super) fn provoke_boss(&mut self, index: usize, foe: usize) {
        if self.is_intruder(index, foe) {
            self.bosses[index].foe.get_or_insert(foe);
        }
    }

    /// Once roused, it turns on the nearest intruder until none is left.
    fn choose_foe(&mut self, index: usize) {
        let boss = &self.bosses[index];
        let (at, breed) = (boss.figure.at, self.tuning.bosses.boss(boss.kind));
        let is_intruder = |&player: &usize| self.is_intruder(index, player);
        let reach = if boss.foe.is_some() { 2 * breed.leash } else { breed.notice };
        let seen = self.nearest(at, self.prey_in_sight(at, reach).filter(is_intruder));
        let anywhere =
            || boss.foe.and(self.nearest(at, (0..self.players.len()).filter(is_intruder)));
        self.bosses[index].foe = seen.or_else(anywhere);
    }

    fn choose_way(&mut self, index: usize) {
        let boss = &mut self.bosses[index];
        let (goal, near_enough) = match boss.foe {
            Some(foe) => (self.players[foe].figure.at, boss.figure.radius + CELL / 2),
            None => (boss.lair, CELL / 2),
        };
        let at = boss.figure.at;
        let is_there = at.is_within(goal, near_enough) && self.ground.is_clear(at, goal);
        boss.is_walking = !is_there && !boss.figure.is_busy(self.now);
        if boss.is_walking
            && !boss.route.plan(&self.ground.barred, at, goal, self.now)
            && boss.foe.is_none()
        {
            (boss.figure.at, boss.is_walking) = (boss.lair, false);
        }
    }
}
