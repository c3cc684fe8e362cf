//! Who can hurt whom, and what a hit does.

use super::{News, Who, World, figure::Glide};
use crate::{prelude::*, tuning::items::MOST_SHIELDING};

const THROW_LASTS: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub by: Who,
    pub amount: u32,
    pub critical: bool,
    pub by_poison: bool,
    pub knockback: i32,
    pub throws_players: bool,
    /// Of the item that poisons.
    pub venom: Option<ItemFacts>,
}

impl Hit {
    pub fn plain(by: Who, amount: u32) -> Self {
        let (critical, by_poison, throws_players) = (false, false, false);
        Self { by, amount, critical, by_poison, knockback: 0, throws_players, venom: None }
    }
}

impl World {
    pub fn team_of(&self, who: Who) -> Option<Team> {
        let Who::Player(index) = who else { return None };
        Some(self.players[index].seat.team)
    }

    /// All that `by` can hurt within `reach` of `at`, with no obstacle between, as they stood `ago`.
    pub(super) fn targets(&self, by: Who, at: Point, reach: i32, ago: Ticks) -> Vec<Who> {
        let is_reached = |who| {
            let (figure, place) = (self.figure(who), self.place(who, ago));
            place.is_within(at, reach + figure.radius)
                && figure.is_alive()
                && self.ground.is_clear(at, place)
        };
        let mut targets = Vec::new();
        for index in 0..self.players.len() {
            if is_reached(Who::Player(index)) && self.can_hurt_player(by, index) {
                targets.push(Who::Player(index));
            }
        }
        if let Who::Player(_) = by {
            // A camp knows only where its members are now.
            for camp in self.camps.iter().filter(|camp| ago > Ticks(0) || camp.is_near(at, reach)) {
                let members = camp.members.clone().map(Who::Creature);
                targets.extend(members.filter(|&who| is_reached(who)));
            }
            let bosses = (0..self.bosses.len()).map(Who::Boss);
            targets.extend(bosses.filter(|&who| is_reached(who)));
        }
        targets
    }

    /// How far in the past the targets of its attacks are sought.
    pub(super) fn delay_of(&self, who: Who) -> Ticks {
        match who {
            Who::Player(index) if self.players[index].beast.is_none() => self.players[index].delay,
            _ => Ticks(0),
        }
    }

    /// The wild never hurt one another, so they spare all that looks like a creature.
    fn can_hurt_player(&self, by: Who, index: usize) -> bool {
        let target = &self.players[index];
        let is_safe_from_creatures = self.ground.is_refuge(target.figure.at);
        match by {
            Who::Player(by) => {
                let by = &self.players[by];
                by.seat.team != target.seat.team && !(by.beast.is_some() && is_safe_from_creatures)
            }
            _ => target.beast.is_none() && target.disguise.is_none() && !is_safe_from_creatures,
        }
    }

    /// `way` is where it throws the target.
    pub fn strike(&mut self, who: Who, mut hit: Hit, way: Angle) {
        if matches!(who, Who::Boss(boss) if self.is_asleep(boss)) {
            return self.show(who, Event::Blocked { who: Id(0) });
        }
        if let (Who::Player(_), Who::Player(target)) = (hit.by, who)
            && self.players[target].beast.is_none()
        {
            // What a mask shows must be what a creature would take.
            let shown = hit.amount;
            hit.amount = percent(shown, self.tuning.basics.player.damage_to_rivals_percent).max(1);
            self.hurt(who, hit, shown);
        } else {
            self.hurt(who, hit, hit.amount);
        }
        self.throw(who, hit, way);
        if let Some(venom) = hit.venom {
            self.poison(who, hit.by, venom);
        }
    }

    /// `shown` is the amount for those whom the target's mask deceives.
    pub(super) fn hurt(&mut self, who: Who, hit: Hit, shown: u32) {
        let Hit { by, critical, by_poison, .. } = hit;
        let amount = self.let_through(who, hit.amount);
        let hurt = |amount| Event::Hurt { who: Id(0), amount, critical, by_poison };
        let event = if amount == 0 { Event::Blocked { who: Id(0) } } else { hurt(amount) };
        self.news.push(News::Body { who, event, masked: Some(hurt(shown)) });

        // A boss does not fight back at a team that is out, so it heals through that team's hits.
        let is_shrugged_off = matches!(who, Who::Boss(_)) && self.standing_team_of(by).is_none();
        let is_spared = is_shrugged_off
            && matches!(who, Who::Boss(boss) if self.bosses[boss].kind == BossKind::Stag);
        let (now, figure) = (self.now, self.figure_mut(who));
        let lost = amount.min(figure.health - u32::from(is_spared));
        figure.health -= lost;
        if (amount > 0 && !is_shrugged_off) || !figure.is_alive() {
            figure.hurt_at = now;
        }
        if !figure.is_alive() {
            self.slain.push((who, by));
        }
        if let Who::Player(attacker) = by {
            let score = &mut self.players[attacker].score;
            score.damage = score.damage.saturating_add(lost);
        }
        match (who, by) {
            (Who::Player(index), _) => self.after_player_is_hit(index, lost, shown),
            (Who::Creature(index), Who::Player(foe)) => self.provoke_creature(index, foe),
            (Who::Boss(index), Who::Player(foe)) => self.provoke_boss(index, foe),
            _ => {}
        }
    }

    fn let_through(&self, who: Who, amount: u32) -> u32 {
        let Who::Player(index) = who else { return amount };
        let player = &self.players[index];
        if player.actives.has(ItemKind::Halo) || self.now < player.protected_until {
            return 0;
        }
        percent(amount, 100 - player.total(Power::Shields, &self.tuning).min(MOST_SHIELDING)).max(1)
    }

    fn after_player_is_hit(&mut self, index: usize, lost: u32, shown: u32) {
        if lost > 0 && self.players[index].beast.is_none() {
            self.alarm_merchant(self.players[index].figure.at);
        }
        if let Some(disguise) = &mut self.players[index].disguise {
            disguise.double.health = disguise.double.health.saturating_sub(shown);
            disguise.double.hurt_at = self.now;
            if !disguise.double.is_alive() {
                self.end_effects(index, |effect| effect.item.kind == ItemKind::Mask);
            }
        }
    }

    fn throw(&mut self, who: Who, hit: Hit, heading: Angle) {
        let as_breed = |kind| self.tuning.creatures.breed(kind).knockback_percent;
        let share = match who {
            Who::Creature(index) => as_breed(self.creatures[index].kind),
            Who::Boss(_) => 0,
            Who::Player(index) => {
                let player = &self.players[index];
                let is_thrown = hit.throws_players && !player.actives.has(ItemKind::Lantern);
                let form = player.beast.map(|(kind, _)| kind).or(player.disguise_kind());
                form.map_or(if is_thrown { 100 } else { 0 }, as_breed)
            }
        };
        let speed = percent_of_length(hit.knockback, share) / THROW_LASTS.0 as i32;
        let (now, figure) = (self.now, self.figure_mut(who));
        if speed > 0 && now >= figure.rooted_until && figure.rush.is_none() {
            figure.glide = Some(Glide { heading, speed, after: now, until: now + THROW_LASTS });
        }
    }
}
