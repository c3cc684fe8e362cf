//! A guard walks its path, over and over. It strikes a hero who is in its way, and turns back at
//! anything else, or at the end of a path that is no loop. Blows wear it down, and a blast kills it.

use super::{prelude::*, slide::Slide};

thing!(Guard, "guard");
animated!(Guard);

const WALKING_FRAMES: u32 = 4;
const FRAME_TICKS: u32 = 6;
const FLASH_TICKS: u32 = 4;
const MOST_STEPS: usize = 2_000;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "60b4e7d9-a23c-4f85-b1e6-8d59c0f3274a")]
#[visit(optional)]
pub struct Guard {
    /// Its steps: U, D, L and R, each with a count if more than one. "R3 D2 L3 U2" is a loop.
    #[default(String::from("R3").into())]
    pub path: InheritableVariable<String>,
    /// From one step, or strike, to the next. The hero's step takes 8.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(30.into())]
    pub step_ticks: InheritableVariable<u32>,
    /// The damage that kills it.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(12.into())]
    pub health: InheritableVariable<u32>,
    /// The health that its strike takes.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    #[default(3.into())]
    pub damage: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    walk: Walk,
    #[visit(skip)]
    #[reflect(hidden)]
    slide: Slide,
    #[visit(skip)]
    #[reflect(hidden)]
    flash_left: u32,
}

#[derive(Clone, Debug, Default)]
struct Walk {
    steps: Vec<Direction>,
    is_loop: bool,
    /// How many of the steps lie between the path's start and the guard.
    done: usize,
    is_returning: bool,
    waited: u32,
}

impl Walk {
    /// None unless `path` has from one to [`MOST_STEPS`] steps, and nothing else.
    fn parse(path: &str) -> Option<Self> {
        let path = path.to_lowercase().replace(|it: char| it.is_whitespace() || it == ',', "");
        let (mut rest, mut steps) = (path.as_str(), Vec::new());
        while let Some(letter) = rest.chars().next() {
            let direction = Direction::ALL["dulr".find(letter)?];
            let after = rest[1..].trim_start_matches(|it: char| it.is_ascii_digit());
            let digits = &rest[1..rest.len() - after.len()];
            let count: usize = if digits.is_empty() { 1 } else { digits.parse().ok()? };
            (count <= MOST_STEPS - steps.len())
                .then(|| steps.extend(std::iter::repeat_n(direction, count)))?;
            rest = after;
        }
        let is_loop = steps.iter().copied().fold(Cell::default(), Cell::step) == Cell::default();
        (!steps.is_empty()).then_some(Self { steps, is_loop, ..Self::default() })
    }

    fn heading(&self) -> Direction {
        let index =
            self.done + if self.is_returning { self.steps.len().saturating_sub(1) } else { 0 };
        let step = self.steps.get(index % self.steps.len().max(1)).copied().unwrap_or_default();
        if self.is_returning { step.opposite() } else { step }
    }

    fn advance(&mut self) {
        let length = self.steps.len();
        if self.is_loop {
            self.done = (self.done + if self.is_returning { length - 1 } else { 1 }) % length;
        } else {
            self.done = if self.is_returning { self.done - 1 } else { self.done + 1 };
            self.is_returning ^= self.is_at_an_end();
        }
    }

    fn is_at_an_end(&self) -> bool {
        !self.is_loop && [0, self.steps.len()].contains(&self.done)
    }
}

impl Thing for Guard {
    fn has_themes(&self) -> bool {
        true
    }

    fn blocks(&self) -> bool {
        true
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn begin(&mut self, _: &mut Turn) {
        self.walk = Walk::parse(&self.path).unwrap_or_default();
    }

    fn tick(&mut self, turn: &mut Turn) {
        self.walk.waited = (self.walk.waited + 1) % *self.step_ticks;
        let heading = self.walk.heading();
        if self.walk.waited > 0 || self.walk.steps.is_empty() {
            return;
        }
        if turn.at.step(heading) == turn.hero.cell {
            turn.wound(*self.damage);
        } else if self.slide.step(turn, heading, *self.step_ticks / 2) {
            self.walk.advance();
        } else {
            self.walk.is_returning ^= !self.walk.is_at_an_end();
        }
    }

    fn hit(&mut self, turn: &mut Turn) {
        *self.health = self.health.saturating_sub(turn.hero.attack());
        self.flash_left = FLASH_TICKS;
        turn.show(Feedback::Animation(sheets::SPARK));
        if *self.health == 0 { self.blasted(turn) } else { turn.play(sound!("hit")) }
    }

    fn blasted(&mut self, turn: &mut Turn) {
        turn.vanish();
        turn.play(sound!("enemy_die"));
        turn.show(Feedback::Animation(sheets::DEATH));
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            roams: true,
            marker: Some(Marker::ENEMY),
            prompt: Some(Prompt::new(Action::Attack, Phrase::new("action-attack", WHITE))),
            facts: Facts::default()
                .with("facing", self.walk.heading())
                .with("steps_in", *self.step_ticks - self.walk.waited),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![*self.health, self.walk.done as u32, self.walk.is_returning.into(), self.walk.waited]
    }

    fn check(&self, level: &mut Inspection) {
        if Walk::parse(&self.path).is_none() {
            let fix = format!(
                "write 1 to {MOST_STEPS} steps as U, D, L and R with counts, such as \"R3 D2\""
            );
            level.refuse("a guard's Path cannot be read", fix);
        }
    }
}

impl Guard {
    fn animate(&mut self, sprite: &mut Node, &Animate { now, calm, .. }: &Animate) {
        let stride = if self.slide.direction().is_some() {
            now.frame(FRAME_TICKS, WALKING_FRAMES)
        } else {
            0
        };
        let facing = self.slide.direction().unwrap_or(self.walk.heading());
        sprite.show_column(facing as u32 * WALKING_FRAMES + stride);
        sprite.tint(if self.flash_left > 0 && !calm { WHITE } else { UNTINTED });
        self.flash_left = self.flash_left.saturating_sub(1);
        self.slide.animate(sprite);
    }
}
