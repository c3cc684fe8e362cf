//! Whether to fight or to run, and whom to strike.

use super::{
    errand::Purpose,
    lines::can_shoot,
    mind::Mind,
    route::Danger,
    scene::{Scene, health_percent, tenths},
};
use arena_rules::{
    Action, Body, BodyKind, BossKind, CELL, CreatureKind, ItemKind, Member, Place, Point, Rarity,
    Stat, Ticks, Weapon,
};

/// Who is this near counts as part of a fight.
const FRAY: i32 = 10 * CELL;

impl Mind {
    /// Its damage times its health, in percent of a new player's.
    pub fn might(&self, scene: &Scene) -> i32 {
        let Some((_, weapon)) = self.taste.best_weapon(scene.tuning, scene.me) else { return 0 };
        let plain = Weapon { rarity: Rarity::Common, level: 1, ..weapon };
        let [damage, plain] = [weapon, plain].map(|it| u64::from(scene.tuning.weapon(it).damage));
        let stats = [Stat::Health, Stat::Damage, Stat::AttackSpeed];
        let scale = |might, stat| might * u64::from(scene.me.stats[stat as usize]) / 100;
        stats.into_iter().fold(100 * damage / plain.max(1), scale).min(100_000) as i32
    }

    /// Whether the rivals nearby are too many, or too fresh.
    pub fn is_outmatched(&self, scene: &Scene) -> bool {
        let rivals = self.tracks.rivals(scene.now, 3).filter(|it| scene.is_near(it.at, FRAY));
        let theirs: u32 = rivals.clone().map(|rival| 30 + u32::from(rival.health)).sum();
        if theirs == 0 || scene.is_overtime() {
            return false;
        }
        let is_at_hand = |member: &&Member| scene.is_near(member.at, FRAY);
        let ours: u32 = scene.living().filter(is_at_hand).map(|it| 30 + health_percent(it)).sum();
        let is_engaged =
            |member: &Member| rivals.clone().any(|it| it.at.is_within(member.at, FRAY / 2));
        let backs_a_person = scene.teammates().any(|it| scene.is_person(it) && is_engaged(it));

        // Boldness grows with the clock, so that no match is a stand-off.
        let mut nerve = 90 + 4 * scene.now.0 / Ticks::seconds(60).0;
        if !scene.traits.is_shrewd || scene.view.grace_left > Ticks::seconds(15) {
            nerve += 50;
        }
        if backs_a_person || self.is_racing(scene) {
            nerve += 60;
        }
        if scene.is_last_hope() && scene.view.members.len() > 1 {
            nerve = nerve * 3 / 5;
        }
        // A mind that is made up takes more to change.
        nerve = if self.is_fleeing { nerve * 4 / 5 } else { nerve * 6 / 5 };
        ours * nerve < theirs * 100
    }

    /// Whether the Stag is in sight and nearly dead.
    pub fn is_racing(&self, scene: &Scene) -> bool {
        scene.view.bodies.iter().any(|body| is_stag(body) && body.health < 20)
    }

    /// The foes that could soon hurt it.
    pub fn threats<'a>(&self, scene: &Scene<'a>) -> impl Iterator<Item = &'a Body> {
        scene.view.bodies.iter().filter(move |body| {
            let range = match body.kind {
                BodyKind::Creature { kind: CreatureKind::Hare, .. } => return false,
                _ if body.action == Action::Asleep => return false,
                BodyKind::Creature { .. } if body.action == Action::Idle => tenths(30),
                BodyKind::Creature { .. } => tenths(50),
                BodyKind::Boss { .. } => tenths(70),
                BodyKind::Player { .. } => tenths(80),
            };
            scene.is_near(body.at, range)
                && !scene.is_ours(body)
                && self.tracks.has_noticed(scene, body)
        })
    }

    /// What its routes keep away from.
    pub fn dangers(&self, scene: &Scene) -> Vec<Danger> {
        let is_boss_errand = self.errand.purpose == Purpose::Boss;
        let lairs = scene.landmarks(|place| matches!(place, Place::Lair(_)));
        let lairs = lairs.filter(|_| !is_boss_errand).map(|at| Danger { at, radius: tenths(50) });
        let rivals = self.tracks.rivals(scene.now, 3).filter(|_| self.is_fleeing);
        let rivals = rivals.map(|rival| Danger { at: rival.at, radius: tenths(35) });
        lairs.filter(|lair| !scene.is_near(lair.at, lair.radius)).chain(rivals).collect()
    }

    pub fn choose_target<'a>(&self, scene: &Scene<'a>) -> Option<&'a Body> {
        let leader = self.leader(scene);
        let candidates = scene.view.bodies.iter().filter(|body| {
            scene.is_near(body.at, 14 * CELL)
                && body.action != Action::Asleep
                && !scene.is_ours(body)
                && self.tracks.has_noticed(scene, body)
        });
        let scored = candidates.filter_map(|body| {
            let distance = scene.me.at.distance(body.at) / tenths(1);
            let urgency = self.urgency(scene, body, leader)?;
            let is_current = self.target == Some(body.id);
            let mut score = urgency - distance + if is_current { 15 } else { 0 };
            if scene.traits.is_shrewd {
                score += (100 - i32::from(body.health)) / 4;
            }
            Some((score, body))
        });
        scored.max_by_key(|&(score, _)| score).map(|(_, body)| body)
    }

    /// In tenths of a cell that it would walk farther for this foe. None to leave it alone.
    fn urgency(&self, scene: &Scene, body: &Body, leader: &Member) -> Option<i32> {
        let is_by = |member: &Member, range| member.at.is_within(body.at, range);
        let is_by_team = |range| scene.living().any(|member| is_by(member, range));
        let is_close = is_by(scene.me, tenths(25));
        if !is_close && self.snubbed.is_some_and(|(id, until)| id == body.id && scene.now < until) {
            return None;
        }
        match body.kind {
            BodyKind::Player { actives, .. } => {
                let is_sheltered = shelters(scene).any(|at| at.is_within(body.at, 5 * CELL));
                let is_worth_it = is_close || !is_sheltered && is_by_team(tenths(65));
                is_worth_it.then_some(if actives.has(ItemKind::Halo) { 10 } else { 60 })
            }
            BodyKind::Boss { .. } => {
                let is_sought = self.errand.purpose == Purpose::Boss
                    && self.errand.at.is_within(body.at, FRAY)
                    && is_by(scene.me, 8 * CELL);
                let is_fought = body.health < 100 && is_by(leader, 6 * CELL);
                let is_racing = is_stag(body) && body.health < 20;
                let urgency = if is_racing { 120 } else { 0 };
                (is_sought || is_fought && leader.seat != scene.me.seat || is_racing)
                    .then_some(urgency)
            }
            BodyKind::Creature { kind, .. } => {
                let is_attacking = matches!(body.action, Action::WindingUp | Action::Striking);
                let is_engaged = is_attacking || body.health < 100 || is_close;
                let range = if kind == CreatureKind::Hare { tenths(45) } else { tenths(60) };
                let is_prey = match self.errand.purpose {
                    Purpose::Farm | Purpose::Explore => is_by(scene.me, range),
                    // Bots help with a person's fights, and start none for them.
                    _ if scene.is_person(leader) => is_by(leader, tenths(35)),
                    Purpose::Follow => is_by(leader, range - CELL),
                    _ => is_by(scene.me, tenths(35)),
                };
                let is_in_view = || {
                    is_close
                        || self.target == Some(body.id)
                        || scene.living().any(|it| {
                            is_by(it, 7 * CELL) && can_shoot(&scene.view.chart, it.at, body.at)
                        })
                };
                let is_wanted =
                    is_engaged && is_by_team(range) && is_by(scene.me, 9 * CELL) || is_prey;
                (is_wanted && is_in_view()).then_some(if is_attacking { 15 } else { 0 })
            }
        }
    }
}

fn is_stag(body: &Body) -> bool {
    matches!(body.kind, BodyKind::Boss { kind: BossKind::Stag, .. })
}

/// The rivals' starts, where they heal too quickly to be fought.
fn shelters(scene: &Scene) -> impl Iterator<Item = Point> {
    scene.landmarks(|place| matches!(place, Place::Start(team) if team != scene.view.team))
}
