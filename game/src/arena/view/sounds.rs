//! What the view sounds like. Nothing unseen is heard, and what is far is faint.

use super::Seen;
use crate::{arena::prelude::*, engine::audio::Music};

/// A sound is full within the first of these many pixels, and gone at the second.
const HEARING: (f32, f32) = (70.0, 420.0);
const STEP_TICKS: u32 = 16;
/// The boss's music plays on for this long after the boss was last near.
const BOSS_MEMORY: Ticks = Ticks::from_seconds(8);

/// With its place, unless it is heard everywhere.
type Heard = (ArenaSound, Option<rules::Point>);

#[derive(Default)]
pub struct Sounds {
    boss_left: Ticks,
    /// Whether the boss's music is the one playing, once any is.
    playing: Option<bool>,
}

fn loudness(at: rules::Point, ear: Point) -> f32 {
    let distance = (pixel_of(at) - ear).cast::<f32>().norm();
    ((HEARING.1 - distance) / (HEARING.1 - HEARING.0)).clamp(0.0, 1.0)
}

impl Sounds {
    pub fn tick(&mut self, (seen, before): (Seen, Seen), ear: Point, cues: &mut Vec<Cue>) {
        let events = seen.view.events.iter().filter_map(|&event| of_event(event, seen, before));
        for (sound, at) in events.chain(of_changes(seen, before)) {
            let loudness = at.map_or(1.0, |at| loudness(at, ear));
            cues.extend((loudness > 0.0).then(|| Cue::Crowd(seen.assets.sound(sound), loudness)));
        }

        let is_boss_near = seen.view.bodies.iter().any(|body| {
            let is_awake =
                matches!(body.kind, BodyKind::Boss { .. }) && body.action != Action::Asleep;
            is_awake
                && (body.health < 100 || body.action != Action::Idle)
                && loudness(body.at, ear) > 0.3
        });
        self.boss_left.count_down();
        self.boss_left = if is_boss_near { BOSS_MEMORY } else { self.boss_left };
        let is_tense = self.boss_left > Ticks::ZERO;
        if self.playing.replace(is_tense) != Some(is_tense) {
            let piece = if is_tense { &seen.assets.boss_music } else { &seen.assets.music };
            cues.push(Cue::Music(Music::Loop(piece.clone())));
        }
    }
}

fn of_attack(kind: BodyKind) -> Option<ArenaSound> {
    Some(match kind {
        BodyKind::Player { weapon, .. } => match weapon {
            WeaponKind::Sword => ArenaSound::Sword,
            WeaponKind::Spear => ArenaSound::Spear,
            WeaponKind::Hammer => ArenaSound::Hammer,
            WeaponKind::Bow => ArenaSound::Bow,
            WeaponKind::Blunderbuss => ArenaSound::Blunderbuss,
            WeaponKind::Staff => ArenaSound::Staff,
        },
        BodyKind::Creature { kind, .. } => match kind {
            CreatureKind::Boar => ArenaSound::Boar,
            CreatureKind::Toad => ArenaSound::Toad,
            CreatureKind::Wasp | CreatureKind::Hare => ArenaSound::Wasp,
            CreatureKind::Golem => ArenaSound::Golem,
        },
        BodyKind::Boss { .. } => return None,
    })
}

fn of_event(event: Event, seen: Seen, before: Seen) -> Option<Heard> {
    let body = |id| seen.body(id).or(before.body(id));
    let from = |sound, id| Some((sound, Some(body(id)?.at)));
    let own = |sound, seat| (seat == seen.me.seat).then_some((sound, None));
    match event {
        Event::Attacked { who } => from(of_attack(body(who)?.kind)?, who),
        Event::Hurt { by_poison: true, .. } => None,
        Event::Hurt { who, .. } if Some(who) == before.me.body => Some((ArenaSound::Hurt, None)),
        Event::Hurt { who, critical: true, .. } => from(ArenaSound::Critical, who),
        Event::Hurt { who, .. } => from(ArenaSound::Hit, who),
        Event::Blocked { who } => from(ArenaSound::Blocked, who),
        Event::Died { kind: BodyKind::Creature { .. }, at } => {
            Some((ArenaSound::CreatureDie, Some(at)))
        }
        Event::Activated { who, item } => match item {
            ItemKind::Spring => from(ArenaSound::Dash, who),
            ItemKind::Mask | ItemKind::Cloak | ItemKind::Lantern => from(ArenaSound::Vanish, who),
            ItemKind::Shell | ItemKind::Halo => from(ArenaSound::Shield, who),
            _ => from(ArenaSound::Active, who),
        },
        Event::ShotEnded { kind: ShotKind::Orb, at, .. } => Some((ArenaSound::Burst, Some(at))),
        Event::ShotEnded { at, .. } => Some((ArenaSound::Thud, Some(at))),
        Event::Landed { at, shape: Shape::Circle { .. } } => Some((ArenaSound::Slam, Some(at))),
        Event::ChestOpened { at } => Some((ArenaSound::Chest, Some(at))),
        Event::Gathered { seat, coins: 0, .. } => own(ArenaSound::Experience, seat),
        Event::Gathered { seat, .. } => own(ArenaSound::Coin, seat),
        Event::Took { seat, .. } => own(ArenaSound::Take, seat),
        Event::Dropped { seat, .. } => own(ArenaSound::Drop, seat),
        Event::Bought { seat, .. } => own(ArenaSound::Buy, seat),
        Event::Upgraded { seat } => own(ArenaSound::Upgrade, seat),
        Event::Trained { seat, .. } => own(ArenaSound::Train, seat),
        Event::Refused { seat, .. } => own(ArenaSound::Refuse, seat),
        Event::Returned { seat } => own(ArenaSound::Respawn, seat),
        Event::BellRang => Some((ArenaSound::Bell, None)),
        Event::Fell { .. } => Some((ArenaSound::PlayerFall, None)),
        Event::TeamOut(_) | Event::GraceEnded => Some((ArenaSound::Alarm, None)),
        Event::BossSlain { .. } => Some((ArenaSound::BossDie, None)),
        Event::StagWoke => Some((ArenaSound::StagWakes, None)),
        Event::Died { .. } | Event::Landed { .. } | Event::StagHealth(_) => None,
    }
}

/// What has no event, and shows only as a difference between two views.
fn of_changes(seen: Seen, before: Seen) -> impl Iterator<Item = Heard> {
    let actives =
        |me: &Member| me.slots.iter().flatten().filter(|held| held.active_for.0 > 0).count();
    let shutting = seen.merchant().zip(before.merchant()).filter(|(now, then)| now.0 && !then.0);
    let is_rearing = |body: &&Body| {
        matches!(body.kind, BodyKind::Boss { .. })
            && body.action == Action::WindingUp
            && before.body(body.id).is_some_and(|then| then.action != Action::WindingUp)
    };
    let (me, was) = (seen.me, before.me);
    let is_step =
        me.life == Life::Alive && me.at != was.at && seen.view.tick.0.is_multiple_of(STEP_TICKS);
    [
        is_step.then_some((ArenaSound::Step, None)),
        (me.wielded != was.wielded).then_some((ArenaSound::Wield, None)),
        (actives(me) < actives(was)).then_some((ArenaSound::ActiveEnd, None)),
        shutting.map(|((.., at), _)| (ArenaSound::Shut, Some(at))),
        seen.view.bodies.iter().find(is_rearing).map(|boss| (ArenaSound::Warning, Some(boss.at))),
    ]
    .into_iter()
    .flatten()
}
