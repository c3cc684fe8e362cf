//! Whether to fight or to run.

use super::*;

/// Who is this near counts as part of a fight.
pub const FIGHT_RADIUS: i32 = 10 * CELL;

impl Planner {
    /// Its damage times its health, in percent of a new player's.
    pub fn might(&self, scene: &Scene) -> i32 {
        let Some((_, weapon)) = self.preferences.best_weapon(scene.tuning, scene.me) else {
            return 0;
        };
        let plain = Weapon { rarity: Rarity::Common, level: 1, ..weapon };
        let [damage, plain] = [weapon, plain].map(|it| u64::from(scene.tuning.weapon(it).damage));
        let stats = [Stat::Health, Stat::Damage, Stat::AttackSpeed];
        let scale = |might, stat| might * u64::from(scene.me.stats[stat as usize]) / 100;
        stats.into_iter().fold(100 * damage / plain.max(1), scale).min(100_000) as i32
    }

    /// Whether the rivals nearby are too many, or too fresh.
    pub fn is_outmatched(&self, scene: &Scene) -> bool {
        let rivals =
            self.tracks.rivals(scene.now, 3).filter(|it| scene.is_near(it.at, FIGHT_RADIUS));
        let theirs: u32 = rivals.clone().map(|rival| 30 + u32::from(rival.health)).sum();
        if theirs == 0 || scene.is_overtime() {
            return false;
        }
        let is_at_hand = |member: &&Member| scene.is_near(member.at, FIGHT_RADIUS);
        let ours: u32 = scene.living().filter(is_at_hand).map(|it| 30 + health_percent(it)).sum();
        let is_engaged =
            |member: &Member| rivals.clone().any(|it| it.at.is_within(member.at, FIGHT_RADIUS / 2));
        let backs_a_person = scene.teammates().any(|it| scene.is_person(it) && is_engaged(it));

        // Boldness grows with the clock, so that no match is a stand-off.
        let mut nerve = 90 + 4 * scene.now.0 / Ticks::from_seconds(60).0;
        if !scene.traits.is_shrewd || scene.view.grace_left > Ticks::from_seconds(15) {
            nerve += 50;
        }
        if backs_a_person || scene.sees_dying_stag() {
            nerve += 60;
        }
        if scene.is_last_hope() && scene.view.members.len() > 1 {
            nerve = nerve * 3 / 5;
        }
        // A decision that is made takes more to change.
        nerve = if self.is_fleeing { nerve * 4 / 5 } else { nerve * 6 / 5 };
        ours * nerve < theirs * 100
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
        let is_boss_goal = self.goal.purpose == Purpose::Boss;
        let lairs = scene.landmarks(|place| matches!(place, Place::Lair(_)));
        let lairs = lairs.filter(|_| !is_boss_goal).map(|at| Danger { at, radius: tenths(50) });
        let rivals = self.tracks.rivals(scene.now, 3).filter(|_| self.is_fleeing);
        let rivals = rivals.map(|rival| Danger { at: rival.at, radius: tenths(35) });
        lairs.filter(|lair| !scene.is_near(lair.at, lair.radius)).chain(rivals).collect()
    }
}
