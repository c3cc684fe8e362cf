//! What the view sounds like. Nothing unseen is heard, and what is far is faint.

use super::Seen;
use crate::{
    arena::pixel_of,
    engine::{
        Ticks,
        audio::{Cue, Music},
    },
    ui::paint::painter::Point,
};
use arena_rules as rules;
use arena_rules::{
    Action, BodyKind, CreatureKind, Event, ItemKind, Life, Member, Place, Shape, ShotKind,
    WeaponKind,
};
use strum_macros::{AsRefStr, EnumIter};

/// A sound is full within the first of these many pixels, and gone at the second.
const EARSHOT: (f32, f32) = (70.0, 420.0);
const STEP_TICKS: u32 = 16;
/// The boss's music plays on for this long after the boss was last near.
const BOSS_MEMORY: Ticks = Ticks::from_seconds(8);

/// Each is `data/sounds/arena/NAME.wav`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Noise {
    Sword,
    Spear,
    Hammer,
    Bow,
    Blunderbuss,
    Staff,
    Hit,
    Critical,
    Hurt,
    Blocked,
    Burst,
    Thud,
    Boar,
    Toad,
    Wasp,
    Golem,
    CreatureDie,
    PlayerFall,
    Respawn,
    Warning,
    Slam,
    BossDie,
    StagWakes,
    Coin,
    Experience,
    Take,
    Drop,
    Chest,
    Buy,
    Upgrade,
    Train,
    Refuse,
    Wield,
    Active,
    Dash,
    Vanish,
    Shield,
    ActiveEnd,
    Bell,
    Shut,
    Alarm,
    Step,
}

/// With its place, unless it is heard everywhere.
type Heard = (Noise, Option<rules::Point>);

#[derive(Default)]
pub struct Sounds {
    boss_left: Ticks,
    /// Whether the boss's music is the one playing, once any is.
    playing: Option<bool>,
}

fn loudness(at: rules::Point, ear: Point) -> f32 {
    let distance = (pixel_of(at) - ear).cast::<f32>().norm();
    ((EARSHOT.1 - distance) / (EARSHOT.1 - EARSHOT.0)).clamp(0.0, 1.0)
}

impl Sounds {
    pub fn tick(&mut self, (seen, before): (Seen, Seen), ear: Point, cues: &mut Vec<Cue>) {
        let events = seen.view.events.iter().filter_map(|&event| of_event(event, seen, before));
        for (noise, at) in events.chain(of_changes(seen, before)) {
            let loudness = at.map_or(1.0, |at| loudness(at, ear));
            cues.extend((loudness > 0.0).then(|| Cue::Crowd(seen.assets.noise(noise), loudness)));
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

fn of_attack(kind: BodyKind) -> Option<Noise> {
    Some(match kind {
        BodyKind::Player { weapon, .. } => match weapon {
            WeaponKind::Sword => Noise::Sword,
            WeaponKind::Spear => Noise::Spear,
            WeaponKind::Hammer => Noise::Hammer,
            WeaponKind::Bow => Noise::Bow,
            WeaponKind::Blunderbuss => Noise::Blunderbuss,
            WeaponKind::Staff => Noise::Staff,
        },
        BodyKind::Creature { kind, .. } => match kind {
            CreatureKind::Boar => Noise::Boar,
            CreatureKind::Toad => Noise::Toad,
            CreatureKind::Wasp | CreatureKind::Hare => Noise::Wasp,
            CreatureKind::Golem => Noise::Golem,
        },
        BodyKind::Boss { .. } => return None,
    })
}

fn of_event(event: Event, seen: Seen, before: Seen) -> Option<Heard> {
    let body = |id| seen.body(id).or(before.body(id));
    let from = |noise, id| Some((noise, Some(body(id)?.at)));
    let own = |noise, seat| (seat == seen.me.seat).then_some((noise, None));
    match event {
        Event::Attacked { who } => from(of_attack(body(who)?.kind)?, who),
        Event::Hurt { by_poison: true, .. } => None,
        Event::Hurt { who, .. } if Some(who) == before.me.body => Some((Noise::Hurt, None)),
        Event::Hurt { who, critical, .. } => {
            from(if critical { Noise::Critical } else { Noise::Hit }, who)
        }
        Event::Blocked { who } => from(Noise::Blocked, who),
        Event::Died { kind: BodyKind::Creature { .. }, at } => Some((Noise::CreatureDie, Some(at))),
        Event::Died { .. } => None,
        Event::Activated { who, item } => match item {
            ItemKind::Spring => from(Noise::Dash, who),
            ItemKind::Mask | ItemKind::Cloak | ItemKind::Lantern => from(Noise::Vanish, who),
            ItemKind::Shell | ItemKind::Halo => from(Noise::Shield, who),
            _ => from(Noise::Active, who),
        },
        Event::ShotEnded { kind: ShotKind::Orb, at, .. } => Some((Noise::Burst, Some(at))),
        Event::ShotEnded { at, .. } => Some((Noise::Thud, Some(at))),
        Event::Landed { at, shape } => {
            matches!(shape, Shape::Circle { .. }).then_some((Noise::Slam, Some(at)))
        }
        Event::ChestOpened { at } => Some((Noise::Chest, Some(at))),
        Event::Gathered { seat, coins: 0, .. } => own(Noise::Experience, seat),
        Event::Gathered { seat, .. } => own(Noise::Coin, seat),
        Event::Took { seat, .. } => own(Noise::Take, seat),
        Event::Dropped { seat, .. } => own(Noise::Drop, seat),
        Event::Bought { seat, .. } => own(Noise::Buy, seat),
        Event::Upgraded { seat } => own(Noise::Upgrade, seat),
        Event::Trained { seat, .. } => own(Noise::Train, seat),
        Event::Refused { seat, .. } => own(Noise::Refuse, seat),
        Event::Returned { seat } => own(Noise::Respawn, seat),
        Event::BellRang => Some((Noise::Bell, None)),
        Event::Fell { .. } => Some((Noise::PlayerFall, None)),
        Event::TeamOut(_) | Event::GraceEnded => Some((Noise::Alarm, None)),
        Event::BossSlain { .. } => Some((Noise::BossDie, None)),
        Event::StagWoke => Some((Noise::StagWakes, None)),
    }
}

/// What has no event, and shows only as a difference between two views.
fn of_changes(seen: Seen, before: Seen) -> impl Iterator<Item = Heard> {
    let actives =
        |me: &Member| me.slots.iter().flatten().filter(|held| held.active_for.0 > 0).count();
    let shut_merchant = |seen: Seen| {
        seen.view.landmarks.iter().find_map(|landmark| match landmark.place {
            Place::Merchant { shut, .. } => Some((shut, landmark.at)),
            _ => None,
        })
    };
    let shutting =
        shut_merchant(seen).zip(shut_merchant(before)).filter(|(now, then)| now.0 && !then.0);
    let is_rearing = |body: &&rules::Body| {
        matches!(body.kind, BodyKind::Boss { .. })
            && body.action == Action::WindingUp
            && before.body(body.id).is_some_and(|then| then.action != Action::WindingUp)
    };
    let (me, was) = (seen.me, before.me);
    let is_step =
        me.life == Life::Alive && me.at != was.at && seen.view.tick.0.is_multiple_of(STEP_TICKS);
    [
        is_step.then_some((Noise::Step, None)),
        (me.wielded != was.wielded).then_some((Noise::Wield, None)),
        (actives(me) < actives(was)).then_some((Noise::ActiveEnd, None)),
        shutting.map(|((_, at), _)| (Noise::Shut, Some(at))),
        seen.view.bodies.iter().find(is_rearing).map(|boss| (Noise::Warning, Some(boss.at))),
    ]
    .into_iter()
    .flatten()
}
