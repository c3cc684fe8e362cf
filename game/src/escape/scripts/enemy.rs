//! An enemy stays in its cell. It counts the blows that it takes and strikes back at every
//! third, even if that blow kills it. It drops what it holds when it dies.

use super::prelude::*;

thing!(Enemy, "enemy");
animated!(Enemy);

const IDLE_FRAMES: u32 = 4;
const IDLE_FRAME_TICKS: u32 = 9;
const WINCING: u32 = 4;
const STRIKING: u32 = 5;
/// Two frames, for as long as its next blow will be answered.
const WINDING_UP: u32 = 6;
const WIND_UP_FRAME_TICKS: u32 = 6;
const FLASH_TICKS: u32 = 3;
const REACTION_TICKS: u32 = 14;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "22541c88-bc56-465c-b465-3983d755e45c")]
#[visit(optional)]
pub struct Enemy {
    /// The damage that kills it, if it is placed by hand.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(6.into())]
    pub health: InheritableVariable<u32>,
    /// The health that its strike takes, if it is placed by hand.
    #[reflect(max_value = 1000.0)]
    #[default(2.into())]
    pub attack: InheritableVariable<u32>,
    /// Its look, if it is placed by hand: 0 to 2 are of the ruins, 3 to 5 the crypt, 6 to 8 the forge.
    #[reflect(max_value = 8.0)]
    pub picture: InheritableVariable<u32>,
    /// Whether it drops a key or nothing, if it is placed by hand.
    pub drops_a_key: InheritableVariable<bool>,
    /// The enemy strikes back each time that it has taken this many blows.
    #[reflect(min_value = 1.0)]
    #[default(3.into())]
    pub blows_a_strike: InheritableVariable<u32>,
    /// On hard, the health that killing it costs if it never struck. Never the last point.
    #[reflect(max_value = 20.0)]
    #[default(1.into())]
    pub hard_toll: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    stats: EnemyStats,
    #[visit(skip)]
    #[reflect(hidden)]
    blows: u32,
    #[visit(skip)]
    #[reflect(hidden)]
    is_empty_handed: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    poses: Poses,
}

impl Thing for Enemy {
    fn still(&self) -> Option<Still> {
        Some(Still::Row(*self.picture))
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn keys(&self) -> u32 {
        (*self.drops_a_key).into()
    }

    fn begin(&mut self, _: &mut Turn) {
        self.stats = EnemyStats {
            health: *self.health,
            attack: *self.attack,
            picture: *self.picture,
            loot: Loot::Key,
        };
        self.is_empty_handed = !*self.drops_a_key;
    }

    fn blocks(&self) -> bool {
        true
    }

    fn fill(&mut self, content: Content, turn: &mut Turn) {
        if let Content::Enemy(stats) = content {
            self.stats = stats;
        }
        *self.blows_a_strike = turn.room.tuning.blows_a_strike;
        turn.play(sound!("enemy_appear"));
    }

    fn hit(&mut self, turn: &mut Turn) {
        self.blows += 1;
        self.stats.health = self.stats.health.saturating_sub(turn.hero.attack());
        let (dies, strikes) =
            (self.stats.health == 0, self.blows.is_multiple_of(*self.blows_a_strike));
        let takes_toll =
            dies && self.blows < *self.blows_a_strike && turn.room.difficulty == Difficulty::Hard;
        let damage = match (strikes, takes_toll) {
            (true, _) => self.stats.attack,
            (_, true) => turn.room.tuning.hard_toll.min(turn.hero.health - 1),
            _ => 0,
        };
        self.poses.react(strikes);
        turn.show(Feedback::Animation(sheets::SPARK));
        turn.wound(damage);
        if dies {
            return self.die(turn);
        }
        // A wound's sound takes its place, which keeps the mix from clipping.
        if damage == 0 {
            turn.play(sound!("hit"));
        }
        if self.pips().is_at_last() {
            turn.play(sound!("enemy_wind_up"));
        }
    }

    fn sight(&self, _: Cell, _: &Room, hero: &Hero) -> Sight {
        let prompt = match hero.weapon {
            Some(_) => Prompt::new(Action::Attack, Phrase::new("action-attack", WHITE)),
            None => Prompt {
                warning: Some("note-unarmed"),
                ..Prompt::new(Action::Attack, Phrase::new("action-attack-unarmed", SILVER))
            },
        };
        let marker = Some(Marker::ENEMY);
        Sight { marker, prompt: Some(prompt), pips: Some(self.pips()), ..Sight::default() }
    }

    fn secrets(&self, labels: &Labels) -> Option<Facts> {
        let EnemyStats { health, attack, .. } = self.stats;
        Some(match self.is_empty_handed {
            true => Facts::default().with("health", health).with("attack", attack),
            false => Content::Enemy(self.stats).reveal(Facts::default(), labels),
        })
    }

    fn digest(&self) -> Vec<u32> {
        [vec![6], Content::Enemy(self.stats).digest(), vec![self.blows]].concat()
    }

    fn describe(&self, numbers: &mut Numbers) {
        numbers.tuning.blows_a_strike = *self.blows_a_strike;
        numbers.tuning.hard_toll = *self.hard_toll;
    }

    fn check(&self, level: &mut Inspection) {
        level.within("the Enemy prefab's Blows A Strike", *self.blows_a_strike, 1..=u32::MAX);
    }
}

impl Enemy {
    fn die(&self, turn: &mut Turn) {
        if let Loot::Flask(dose) = self.stats.loot {
            turn.room.labels.learn(dose.effect);
        }
        if self.is_empty_handed {
            turn.vanish()
        } else {
            turn.reveal(self.stats.loot.into())
        }
        turn.play(sound!("enemy_die"));
        turn.show(Feedback::Animation(sheets::DEATH));
    }

    /// The blows since its last strike, which anyone can count.
    fn pips(&self) -> Pips {
        let all = *self.blows_a_strike;
        Pips { lit: self.blows.checked_rem(all).unwrap_or(0), all }
    }

    fn animate(&mut self, sprite: &mut Node, animate: &Animate) {
        sprite.show_row(self.stats.picture);
        self.poses.show(sprite, self.pips().is_at_last(), animate);
    }
}

/// Chooses the column of an enemy's sheet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Poses {
    /// The column after a blow, and the ticks since.
    reaction: Option<(u32, u32)>,
}

impl Poses {
    pub fn react(&mut self, strikes: bool) {
        self.reaction = Some((if strikes { STRIKING } else { WINCING }, 0));
    }

    pub fn show(
        &mut self,
        sprite: &mut Node,
        winds_up: bool,
        &Animate { now, calm, .. }: &Animate,
    ) {
        let has_flashed = self.reaction.is_none_or(|(_, age)| age >= FLASH_TICKS);
        let (column, is_flashing) = match self.reaction {
            // A wince would last until a quick hand's next blow, and hide the warning.
            _ if winds_up && has_flashed => {
                (WINDING_UP + if calm { 0 } else { now.frame(WIND_UP_FRAME_TICKS, 2) }, false)
            }
            Some((column, age)) if age < REACTION_TICKS => (column, age < FLASH_TICKS && !calm),
            _ => (now.frame(IDLE_FRAME_TICKS, IDLE_FRAMES), false),
        };
        self.reaction.iter_mut().for_each(|(_, age)| *age += 1);
        sprite.show_column(column);
        sprite.tint(if is_flashing { WHITE } else { UNTINTED });
    }
}
