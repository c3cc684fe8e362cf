//! All that a snapshot loses, and so all that a client can rely on.
//!
//! The encoder [`normalise`]s each view, and the decoder refuses one that this would change.
//!
//! Rounded: the positions of shots, loot, warnings and bodies other than the members' go down to a
//! pixel, and facings, shots' headings and eyes' aims to the nearest 256th of a turn. Everything
//! else is exact within limits that the shipped tuning is far from.

use super::{table::is_in_order, *};
use std::ops::RangeInclusive;

pub const SIDES: RangeInclusive<i32> = 1..=Map::LARGEST_SIDE;
pub const MOST_MEMBERS: usize = Settings::MOST_SEATS as usize;
/// Of health, damage, coins or experience. A hundred times as much fits an `i32`.
const MOST_AMOUNT: u32 = 10_000_000;
/// Of the stats that are percentages.
const MOST_PERCENT: u32 = 10_000;
const FURTHEST_SIGHT: i32 = 32 * CELL;
const LONGEST: i32 = 128 * CELL;
const LATEST: Ticks = Ticks(1 << 30);
const LONGEST_WAIT: Ticks = Ticks(1 << 24);
const LAST_PHASE: u8 = 2;
const MOST_NEAR: usize = 5;
const MOST_WARES: usize = 24;

/// Whether it could be a match's view, and is normalised.
pub fn is_safe(view: &View) -> bool {
    let View { team, standings, members, .. } = view;
    let is_armed = |it: &Member| it.slots[0].is_some_and(|it| matches!(it.gear, Gear::Weapon(_)));
    (2..=4).contains(&standings.len())
        && standings.iter().all(|it| (1..=MOST_MEMBERS).contains(&it.alive.len()))
        && standings.get(team.index()).is_some_and(|it| it.alive.len() == members.len())
        && (0..).zip(members).all(|(place, it)| it.seat == Seat { team: *team, place })
        && members.iter().all(is_armed)
        && is_in_order(&view.bodies)
        && normalise(view.clone()) == *view
}

pub fn normalise(mut view: View) -> View {
    let limits = Limits { edge: view.chart.side() * CELL - 1, standings: &view.standings };
    view.outcome = None;
    view.tick = view.tick.min(LATEST);
    wait(&mut view.grace_left);
    wait(&mut view.stag_wakes_in);
    view.members.iter_mut().for_each(|member| limits.member(member));
    for body in &mut view.bodies {
        match view.members.iter().find(|member| member.body == Some(body.id)) {
            Some(member) => body.at = member.at,
            None => limits.pixel(&mut body.at),
        }
        limits.body_kind(&mut body.kind);
        notch(&mut body.facing);
        body.health = body.health.clamp(1, 100);
    }
    for shot in &mut view.shots {
        limits.pixel(&mut shot.at);
        notch(&mut shot.heading);
    }
    for loot in &mut view.loot {
        limits.pixel(&mut loot.at);
        match &mut loot.kind {
            LootKind::Coins(it) | LootKind::Experience(it) => amount(it),
            LootKind::Gear(it) => gear(it),
            LootKind::Chest => {}
        }
    }
    for warning in &mut view.warnings {
        limits.pixel(&mut warning.at);
        shape(&mut warning.shape);
        warning.total = warning.total.clamp(Ticks(1), LONGEST_WAIT);
        warning.left = warning.left.min(warning.total);
    }
    for landmark in &mut view.landmarks {
        limits.point(&mut landmark.at);
        match &mut landmark.place {
            Place::Start(team) => limits.team(team),
            Place::Bonfire { ring } => length(ring),
            Place::Merchant { leaves_in, .. } => wait(leaves_in),
            Place::Smithy | Place::MerchantSign | Place::Lair(_) => {}
        }
    }
    view.events.iter_mut().for_each(|event| limits.event(event));
    view
}

/// Those that depend on the match.
struct Limits<'a> {
    /// The last position on the map.
    edge: i32,
    standings: &'a [Standing],
}

impl Limits<'_> {
    fn point(&self, at: &mut Point) {
        *at = Point { x: at.x.clamp(0, self.edge), y: at.y.clamp(0, self.edge) };
    }

    /// Down, so that it stays in its cell.
    fn pixel(&self, at: &mut Point) {
        self.point(at);
        *at = Point { x: at.x - at.x % PIXEL, y: at.y - at.y % PIXEL };
    }

    fn team(&self, team: &mut Team) {
        *team = Team::ALL[team.index().min(self.standings.len() - 1)];
    }

    fn seat(&self, seat: &mut Seat) {
        self.team(&mut seat.team);
        seat.place = seat.place.min(self.standings[seat.team.index()].alive.len() as u8 - 1);
    }

    fn body_kind(&self, kind: &mut BodyKind) {
        match kind {
            BodyKind::Player { seat, .. } => self.seat(seat),
            BodyKind::Creature { level, .. } => *level = (*level).max(1),
            BodyKind::Boss { phase, .. } => *phase = (*phase).min(LAST_PHASE),
        }
    }

    fn member(&self, member: &mut Member) {
        self.point(&mut member.at);
        if let Life::Waiting(left) = &mut member.life {
            wait(left);
        }
        if let Some(eye) = &mut member.eye {
            eye.radius = eye.radius.clamp(0, FURTHEST_SIGHT);
            eye.reach = eye.reach.clamp(eye.radius, FURTHEST_SIGHT);
            eye.half_width = eye.half_width.min(Angle::degrees(180));
            notch(&mut eye.aim);
        }
        let [most_health, percentages @ ..] = &mut member.stats;
        *most_health = (*most_health).clamp(1, MOST_AMOUNT);
        percentages.iter_mut().for_each(|it| *it = (*it).min(MOST_PERCENT));
        [&mut member.health, &mut member.coins, &mut member.experience]
            .into_iter()
            .for_each(amount);
        for held in member.slots.iter_mut().flatten() {
            gear(&mut held.gear);
            wait(&mut held.active_for);
            wait(&mut held.ready_in);
        }
        member.near.truncate(MOST_NEAR);
        member.near.iter_mut().for_each(near);
    }

    fn event(&self, event: &mut Event) {
        use Event::*;
        match event {
            Hurt { amount: it, .. } => amount(it),
            Died { kind, at } => {
                self.body_kind(kind);
                self.point(at);
            }
            ShotEnded { at, radius, .. } => {
                self.point(at);
                length(radius);
            }
            Landed { at, shape: it } => {
                self.point(at);
                shape(it);
            }
            ChestOpened { at } => self.point(at),
            Gathered { seat, coins, experience } => {
                self.seat(seat);
                amount(coins);
                amount(experience);
            }
            Took { seat, gear: it } | Dropped { seat, gear: it } | Bought { seat, gear: it } => {
                self.seat(seat);
                gear(it);
            }
            Fell { seat, by: Killer::Player(killer) } => {
                self.seat(seat);
                self.seat(killer);
            }
            Upgraded { seat }
            | Trained { seat, .. }
            | Refused { seat, .. }
            | Returned { seat }
            | Fell { seat, .. } => self.seat(seat),
            TeamOut(team) | BossSlain { by: Some(team), .. } => self.team(team),
            Attacked { .. } | Blocked { .. } | Activated { .. } | BossSlain { .. } => {}
            BellRang | GraceEnded | StagWoke | StagHealth(_) => {}
        }
    }
}

fn near(near: &mut Near) {
    match near {
        Near::Gear(it) => gear(it),
        Near::Smithy(wares) | Near::Merchant(wares) => {
            wares.truncate(MOST_WARES);
            for ware in wares {
                gear(&mut ware.gear);
                amount(&mut ware.price);
            }
        }
        Near::Chest | Near::Bonfire => {}
    }
}

fn shape(shape: &mut Shape) {
    match shape {
        Shape::Circle { radius } => length(radius),
        Shape::Lane { length: long, half_width, .. } => {
            length(long);
            length(half_width);
        }
    }
}

fn gear((Gear::Weapon(Weapon { level, .. }) | Gear::Item(Item { level, .. })): &mut Gear) {
    *level = (*level).max(1);
}

fn notch(angle: &mut Angle) {
    angle.0 = angle.0.wrapping_add(NOTCH / 2) / NOTCH * NOTCH;
}

fn amount(amount: &mut u32) {
    *amount = (*amount).min(MOST_AMOUNT);
}

fn length(length: &mut i32) {
    *length = (*length).clamp(0, LONGEST);
}

fn wait(left: &mut Ticks) {
    *left = (*left).min(LONGEST_WAIT);
}
