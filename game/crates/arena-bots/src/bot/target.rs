//! Whom to strike.

use super::{threat::FIGHT_RADIUS, *};

/// A foe this near is fought, whatever else the bot had in mind.
const CLOSE: i32 = tenths(25);

impl Planner {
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
        let is_ignored = self.ignored.is_some_and(|(id, until)| id == body.id && scene.now < until);
        match body.kind {
            _ if is_ignored && !scene.is_near(body.at, CLOSE) => None,
            BodyKind::Player { actives, .. } => rival_urgency(scene, body, actives),
            BodyKind::Boss { .. } => self.boss_urgency(scene, body, leader),
            BodyKind::Creature { kind, .. } => self.creature_urgency(scene, body, kind, leader),
        }
    }

    fn boss_urgency(&self, scene: &Scene, boss: &Body, leader: &Member) -> Option<i32> {
        if is_dying_stag(boss) {
            return Some(120);
        }
        let is_sought = self.goal.purpose == Purpose::Boss
            && self.goal.at.is_within(boss.at, FIGHT_RADIUS)
            && scene.is_near(boss.at, 8 * CELL);
        let is_fought = boss.health < 100 && leader.at.is_within(boss.at, 6 * CELL);
        (is_sought || is_fought && leader.seat != scene.me.seat).then_some(0)
    }

    fn creature_urgency(
        &self,
        scene: &Scene,
        body: &Body,
        kind: CreatureKind,
        leader: &Member,
    ) -> Option<i32> {
        let is_by = |member: &Member, range| member.at.is_within(body.at, range);
        let is_close = is_by(scene.me, CLOSE);
        let is_attacking = matches!(body.action, Action::WindingUp | Action::Striking);
        let range = if kind == CreatureKind::Hare { tenths(45) } else { tenths(60) };
        let is_engaged = (is_attacking || body.health < 100 || is_close)
            && is_by(scene.me, 9 * CELL)
            && scene.living().any(|member| is_by(member, range));
        let is_prey = match self.goal.purpose {
            Purpose::Farm | Purpose::Explore => is_by(scene.me, range),
            // Bots help with a person's fights, and start none for them.
            _ if scene.is_person(leader) => is_by(leader, tenths(35)),
            Purpose::Follow => is_by(leader, range - CELL),
            _ => is_by(scene.me, tenths(35)),
        };
        let has_a_shot = |member: &Member| {
            is_by(member, 7 * CELL) && can_shoot(&scene.view.chart, member.at, body.at)
        };
        let is_in_view =
            || is_close || self.target == Some(body.id) || scene.living().any(has_a_shot);
        ((is_engaged || is_prey) && is_in_view()).then_some(if is_attacking { 15 } else { 0 })
    }
}

fn rival_urgency(scene: &Scene, rival: &Body, actives: Actives) -> Option<i32> {
    // At their starts, rivals heal too quickly to be fought.
    let is_sheltered = scene.rival_starts().any(|at| at.is_within(rival.at, 5 * CELL));
    let is_by_team = scene.living().any(|member| member.at.is_within(rival.at, tenths(65)));
    let is_worth_it = scene.is_near(rival.at, CLOSE) || !is_sheltered && is_by_team;
    is_worth_it.then_some(if actives.has(ItemKind::Halo) { 10 } else { 60 })
}
