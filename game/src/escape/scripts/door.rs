//! With too few keys the door says how many are missing. With enough, it takes them and the level ends.

use super::prelude::*;

thing!(Door, "door");
animated!(Door);

const OPENING_FRAMES: u32 = 3;
const FRAME_TICKS: u32 = 6;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7194dc3d-dd78-4cad-9ac9-4ff544fbe428")]
#[visit(optional)]
pub struct Door {
    /// How many keys open this door.
    #[reflect(max_value = 2000.0)]
    #[default(3.into())]
    pub keys_needed: InheritableVariable<u32>,
    /// The file of the level behind it, from this one's folder. Empty for the Level's Next Scene.
    pub leads_to: InheritableVariable<String>,
    #[visit(skip)]
    #[reflect(hidden)]
    time_open: Option<u32>,
}

impl Thing for Door {
    fn placement(&self) -> Placement {
        Placement::Exit { keys_needed: *self.keys_needed }
    }

    fn has_themes(&self) -> bool {
        true
    }

    fn still(&self) -> Option<Still> {
        Some(Still::Column(self.column()))
    }

    fn blocks(&self) -> bool {
        true
    }

    fn used(&mut self, turn: &mut Turn) {
        match self.keys_needed.saturating_sub(turn.hero.keys) {
            0 => {
                (turn.hero.keys, self.time_open) = (0, Some(0));
                turn.play(sound!("door_open"));
                turn.end(Outcome::Cleared);
            }
            missing => {
                turn.play(sound!("door_locked"));
                turn.report(Event::KeysMissing { at: turn.at, missing });
            }
        }
    }

    fn sight(&self, _: Cell, _: &Room, hero: &Hero) -> Sight {
        let would_open = hero.keys >= *self.keys_needed;
        let action = if would_open { "action-unlock" } else { "action-open" };
        Sight {
            marker: Some(Marker { icon: Icon::Door, rank: 0, beckons: would_open }),
            prompt: Some(Prompt::new(Action::Interact, Phrase::new(action, WHITE))),
            ..Sight::default()
        }
    }

    fn digest(&self) -> Vec<u32> {
        vec![1]
    }

    fn check(&self, level: &mut Inspection) {
        let in_chests = level.deck.keys.saturating_add(level.deck.enemies_with_key);
        let (needed, dealt) = (*self.keys_needed, in_chests.saturating_add(level.placed_keys));
        if needed > dealt {
            let fault = format!("the door needs {needed} keys, and the level has {dealt}");
            let fix = "add keys, or lower the door's Keys Needed";
            level.problems.push(Problem::error(level.level, fault, fix));
        }
    }
}

impl Door {
    pub fn needing(keys: u32) -> Self {
        Self { keys_needed: keys.into(), ..Self::default() }
    }

    /// One that needs no key stands ajar.
    fn column(&self) -> u32 {
        self.time_open.map_or((*self.keys_needed == 0).into(), |time| {
            (1 + time / FRAME_TICKS).min(OPENING_FRAMES)
        })
    }

    fn animate(&mut self, sprite: &mut Node, _: &Animate) {
        sprite.show_column(self.column());
        self.time_open.iter_mut().for_each(|time| *time += 1);
    }
}
