//! What follows from a death, and how the dead return.

use super::{Figure, News, Who, World};
use crate::prelude::*;

impl World {
    /// The team of a player that can still win.
    pub(super) fn standing_team_of(&self, who: Who) -> Option<Team> {
        self.team_of(who).filter(|team| !self.sides[team.index()].is_out)
    }

    /// Tells which team has slain the Stag, if one has.
    pub(super) fn resolve_deaths(&mut self) -> Option<Team> {
        let mut slayer = None;
        for (who, by) in std::mem::take(&mut self.slain) {
            self.threats.retain(|threat| threat.hit.by != who);
            self.news.push(News::Death(who));
            let is_rival = matches!(who, Who::Player(index) if self.players[index].beast.is_none());
            if let Who::Player(killer) = by {
                let score = &mut self.players[killer].score;
                *(if is_rival { &mut score.kills } else { &mut score.creatures }) += 1;
            }
            match who {
                Who::Player(index) if is_rival => self.fell(index, by),
                Who::Player(index) => self.send_back_as_creature(index),
                Who::Creature(index) => self.drop_creature_loot(index),
                Who::Boss(index) => {
                    let (kind, by) = (self.bosses[index].kind, self.standing_team_of(by));
                    self.news.push(News::All(Event::BossSlain { kind, by }));
                    match kind {
                        BossKind::Stag => slayer = by,
                        _ => self.drop_boss_loot(index),
                    }
                }
            }
        }
        slayer
    }

    /// It keeps its gear, training and experience.
    fn fell(&mut self, index: usize, by: Who) {
        self.end_effects(index, |_| true);
        let (player, rules) = (&mut self.players[index], &self.tuning.basics.death);
        let wait = Ticks(grown(rules.wait.0, rules.wait_per_minute.0, self.now));
        player.returns_at = Some(self.now + wait.min(rules.longest_wait));
        player.score.deaths += 1;
        let coins = percent(player.coins, rules.coins_dropped_percent);
        player.coins -= coins;
        let bounty = grown(rules.experience, rules.experience_per_minute, self.now);
        let (seat, at) = (player.seat, player.figure.at);

        // Shared, they would grow each time that a team gathered its own.
        if let Some(loot) = self.lay(at, LootKind::Coins(coins)) {
            loot.is_shared = false;
        }
        if self.now >= self.settings.grace
            && let Some(lives) = &mut self.sides[seat.team.index()].lives
        {
            *lives -= 1;
        }
        if let (Who::Player(killer), Some(_)) = (by, self.standing_team_of(by)) {
            self.gain_and_share(killer, 0, bounty);
        }
        let by = match by {
            Who::Player(killer) => Killer::Player(self.players[killer].seat),
            Who::Creature(killer) => Killer::Creature(self.creatures[killer].kind),
            Who::Boss(killer) => Killer::Boss(self.bosses[killer].kind),
        };
        self.news.push(News::All(Event::Fell { seat, by }));
    }

    /// For a player whose team is out.
    pub(super) fn send_back_as_creature(&mut self, index: usize) {
        let returns_at = self.now + self.tuning.basics.death.creature_wait;
        self.players[index].returns_at = self.settings.return_as_creatures.then_some(returns_at);
    }

    pub(super) fn revive_if_due(&mut self, index: usize) {
        let player = &mut self.players[index];
        if player.returns_at.take_if(|at| self.now >= *at).is_none() {
            return;
        }
        let (seat, health) = (player.seat, player.stat(Stat::Health));
        if self.sides[seat.team.index()].is_out {
            self.revive_as_creature(index);
        } else {
            self.players[index].figure = self.figure_at_start(seat, health);
            self.players[index].protected_until = self.now + self.tuning.basics.death.protection;
        }
        self.tell_team(index, |seat| Event::Returned { seat });
    }

    /// At a random camp of creatures that can attack, as one of them.
    fn revive_as_creature(&mut self, index: usize) {
        let (player, creatures) = (&mut self.players[index], &self.tuning.creatures);
        let camps = self.camps.iter().filter(|camp| creatures.attack(camp.kind).is_some());
        let mut homes: Vec<_> = camps.map(|camp| (camp.kind, camp.depth, camp.at)).collect();
        if homes.is_empty() {
            homes.push((CreatureKind::Boar, 0, self.ground.start(player.seat.team)));
        }
        let (kind, depth, at) = homes[player.dice.index(homes.len())];
        let level = creatures.level(depth, self.now);
        let share = self.tuning.basics.death.creature_health_percent;
        let health = percent(creatures.health(kind, level), share).max(1);
        player.figure =
            Figure::new(self.last_serial.next(), at, creatures.breed(kind).radius, health);
        player.beast = Some((kind, level));
        player.stats = [health, 100, 100, 100, 0];
    }
}

fn grown(at_first: u32, per_minute: u32, now: Ticks) -> u32 {
    let growth = u64::from(per_minute) * u64::from(now.0) / u64::from(Ticks::from_seconds(60).0);
    at_first.saturating_add(u32::try_from(growth).unwrap_or(u32::MAX))
}
