//! Slashes, bursts and rising numbers. Each is a picture of a recent event at its age.

use super::Seen;
use crate::arena::prelude::*;

const NOTE_TICKS: u32 = 44;
/// A burst is about this wide, in pixels. Larger blows are drawn as several.
const BURST_WIDTH: i32 = 44;
/// A blow further away than this shakes nothing.
const SHAKE_REACH: i32 = 200;

/// The rows of the bursts' sheet.
#[derive(Clone, Copy, PartialEq)]
enum Burst {
    Hit,
    Critical,
    Death,
    Orb,
    Slam,
    Fire,
    Sparkle,
    Dust,
}

#[derive(Clone, Copy)]
enum Picture {
    Burst(Burst),
    /// Its column, and the first of its three rows.
    Slash(u32, u32),
    Chest,
}

#[derive(Clone, Copy, PartialEq)]
enum Note {
    Damage(u32),
    Critical(u32),
    Blocked,
    Coins(u32),
    Experience(u32),
    Gear(Gear),
    Trained(Stat),
}

#[derive(Default)]
pub struct Effects {
    /// Each with its pixel of the map and its age.
    pictures: Vec<(Picture, Point, u32)>,
    notes: Vec<(Note, Color, Point, u32)>,
    /// In thirds of a pixel.
    shaking: u32,
}

impl Picture {
    fn frame(self, age: u32) -> Option<Frame> {
        match self {
            Self::Burst(burst) => {
                let each = if matches!(burst, Burst::Hit | Burst::Critical) { 2 } else { 4 };
                Some(sheets::BURSTS.frame(motion::frame_once(age, each, 6)?, burst as u32))
            }
            Self::Slash(column, row) => {
                Some(sheets::SLASHES.frame(column, row + motion::frame_once(age, 3, 3)?))
            }
            Self::Chest => (age < 30).then(|| sheets::LOOT.frame(4 + (age / 5).min(3), 2)),
        }
    }
}

impl Effects {
    pub fn tick(&mut self, seen: Seen, before: Seen) {
        self.pictures.iter_mut().for_each(|(.., age)| *age += 1);
        self.pictures.retain(|&(picture, _, age)| picture.frame(age).is_some());
        self.notes.iter_mut().for_each(|(.., age)| *age += 1);
        self.notes.retain(|&(.., age)| age < NOTE_TICKS);
        self.shaking = self.shaking.saturating_sub(1);
        for &event in &seen.view.events {
            self.follow(event, seen, before);
        }
    }

    fn burst(&mut self, burst: Burst, at: Point) {
        self.pictures.push((Picture::Burst(burst), at, 0));
    }

    fn note(&mut self, note: Note, color: Color, at: Point) {
        // Above those that have only just risen from there.
        let is_in_the_way = |&&(_, _, other, age): &&(Note, Color, Point, u32)| {
            age < 14 && (other.x - at.x).abs() < 20 && (other.y - at.y).abs() < 40
        };
        let lift = self.notes.iter().filter(is_in_the_way).count().min(3) as i32;
        self.notes.push((note, color, at - point(0, 11 * lift), 0));
    }

    fn follow(&mut self, event: Event, seen: Seen, before: Seen) -> Option<()> {
        let body = |id| seen.body(id).or(before.body(id));
        let (me, here) = (seen.me.seat, pixel_of(seen.me.at));
        match event {
            Event::Attacked { who } => self.swing(body(who)?, seen),
            Event::Hurt { who, amount, critical, by_poison } => {
                let (at, is_me) = (pixel_of(body(who)?.at), Some(who) == seen.me.body);
                let (note, color) = match (is_me, critical, by_poison) {
                    (.., true) => (Note::Damage(amount), LIME),
                    (true, ..) => (Note::Damage(amount), ORANGE),
                    (_, true, _) => (Note::Critical(amount), YELLOW),
                    _ => (Note::Damage(amount), WHITE),
                };
                self.note(note, color, at);
                if !by_poison {
                    self.burst(if critical { Burst::Critical } else { Burst::Hit }, at);
                    self.shaking = self.shaking.max(if is_me { 9 } else { 0 });
                }
            }
            Event::Blocked { who } => self.note(Note::Blocked, SILVER, pixel_of(body(who)?.at)),
            Event::Died { kind: BodyKind::Boss { kind, .. }, at } => {
                self.cover(Burst::Death, pixel_of(at), BURST_WIDTH);
                let radii = [1, 2, 3].into_iter().filter(|_| kind == BossKind::Stag);
                radii.for_each(|rings| self.cover(Burst::Fire, pixel_of(at), rings * BURST_WIDTH));
                self.shaking = 18;
            }
            Event::Died { at, .. } => self.burst(Burst::Death, pixel_of(at)),
            Event::Activated { who, item } => {
                let burst = if item == ItemKind::Spring { Burst::Dust } else { Burst::Sparkle };
                self.burst(burst, pixel_of(body(who)?.at));
            }
            Event::ShotEnded { kind, at, .. } => self
                .burst(if kind == ShotKind::Orb { Burst::Orb } else { Burst::Dust }, pixel_of(at)),
            // A lane is run or flown along, which shows by itself.
            Event::Landed { at, shape: Shape::Circle { radius } } => {
                self.land(pixel_of(at), pixels(radius), seen)
            }
            Event::ChestOpened { at } => self.pictures.push((Picture::Chest, pixel_of(at), 0)),
            Event::Gathered { seat, coins, experience } if seat == me => {
                self.gather(coins, experience, here)
            }
            Event::Took { seat, gear } | Event::Bought { seat, gear } if seat == me => {
                self.note(Note::Gear(gear), sheets::rarity_color(sheets::grade(gear).0), here)
            }
            Event::Trained { seat, stat } if seat == me => {
                self.note(Note::Trained(stat), LIME, here);
                self.burst(Burst::Sparkle, here);
            }
            Event::Trained { seat, .. } | Event::Upgraded { seat } | Event::Returned { seat } => {
                let member = seen.view.members.get(usize::from(seat.place))?;
                self.burst(Burst::Sparkle, pixel_of(member.at));
            }
            Event::StagWoke => self.shaking = 24,
            _ => {}
        }
        Some(())
    }

    fn swing(&mut self, body: &Body, seen: Seen) {
        let BodyKind::Player { weapon, .. } = body.kind else { return };
        let (at, way) = (pixel_of(body.at), nearest_way(body.facing, 16));
        match weapon {
            WeaponKind::Sword => self.pictures.push((Picture::Slash(way, 0), at, 0)),
            WeaponKind::Spear => {
                self.pictures.push((Picture::Slash(way, 3), at + towards(body.facing, 16), 0))
            }
            WeaponKind::Hammer => {
                let facts = seen.assets.tuning.weapon(super::card::plain(weapon));
                let reach = pixels(facts.reach - facts.radius);
                self.burst(Burst::Slam, at + towards(body.facing, reach));
            }
            WeaponKind::Blunderbuss => self.burst(Burst::Hit, at + towards(body.facing, 24)),
            WeaponKind::Bow | WeaponKind::Staff => {}
        }
    }

    fn land(&mut self, at: Point, radius: i32, seen: Seen) {
        let is_stag =
            |body: &Body| matches!(body.kind, BodyKind::Boss { kind: BossKind::Stag, .. });
        let is_fire =
            seen.view.bodies.iter().any(|body| is_stag(body) && body.action != Action::Asleep);
        self.cover(if is_fire { Burst::Fire } else { Burst::Slam }, at, radius);
        if (at - pixel_of(seen.me.at)).abs().max() < SHAKE_REACH {
            self.shaking = self.shaking.max(10);
        }
    }

    /// Fills a circle.
    fn cover(&mut self, burst: Burst, at: Point, radius: i32) {
        self.burst(burst, at);
        let ring = radius - BURST_WIDTH / 2;
        let count = if ring < BURST_WIDTH / 2 { 0 } else { ring * 6 / BURST_WIDTH + 1 };
        // The slam is a ring itself.
        let burst = if burst == Burst::Slam { Burst::Death } else { burst };
        for place in 0..count {
            self.burst(burst, at + towards(Angle((place * 65_536 / count) as u16), ring));
        }
    }

    /// A run of pickups counts up in one note.
    fn gather(&mut self, mut coins: u32, mut experience: u32, at: Point) {
        self.notes.retain(|&(note, ..)| match note {
            Note::Coins(earlier) if coins > 0 => {
                coins += earlier;
                false
            }
            Note::Experience(earlier) if experience > 0 => {
                experience += earlier;
                false
            }
            _ => true,
        });
        self.notes.extend((coins > 0).then(|| (Note::Coins(coins), YELLOW, at - point(22, -8), 0)));
        let gained = (Note::Experience(experience), CYAN, at + point(22, 8), 0);
        self.notes.extend((experience > 0).then_some(gained));
    }

    pub fn shake(&self) -> Point {
        motion::shake(self.shaking, self.shaking / 4)
    }

    pub fn draw_bursts(
        &self,
        painter: &mut Painter,
        corner: Point,
        covers_me: impl Fn(Area) -> bool,
    ) {
        for &(picture, at, age) in &self.pictures {
            let is_in_the_way = matches!(picture, Picture::Burst(_))
                && covers_me(Area { position: (at - corner).add_scalar(-12), size: point(24, 24) });
            if let Some(frame) = picture.frame(age).filter(|_| !is_in_the_way) {
                painter.sprite_centered(frame, at - corner);
            }
        }
    }

    pub fn draw_notes(
        &self,
        painter: &mut Painter,
        corner: Point,
        covers_me: impl Fn(Area) -> bool,
    ) {
        let text = painter.text;
        for &(note, color, at, age) in &self.notes {
            let words = match note {
                Note::Damage(amount) => amount.to_string(),
                Note::Critical(amount) => format!("{amount}!"),
                Note::Blocked => text.get("arena-blocked"),
                Note::Coins(amount) | Note::Experience(amount) => format!("+{amount}"),
                Note::Gear(gear) => names::gear(text, gear),
                Note::Trained(stat) => format!("{} ↑", names::name(text, "stat", stat)),
            };
            let place = at - corner - point(0, 34 + motion::rise(age));
            let size = point(painter.font.width(&words), LINE_HEIGHT);
            let is_clear =
                |place: &Point| !covers_me(Area { position: place - point(size.x / 2, 0), size });
            let aside = (0..=size.x + 32).step_by(4).map(|by| place + point(by, 0)).find(is_clear);
            painter.write_in_the_world(&words, aside.unwrap_or(place), color);
        }
    }
}
