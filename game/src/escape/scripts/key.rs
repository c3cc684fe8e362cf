//! A key is picked up on entering its cell. Nothing destroys one.

use super::prelude::*;

thing!(Key, "key");

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b5936824-d4d4-4e2d-b13a-d5514d6b32f3")]
#[visit(optional)]
pub struct Key {}

impl Thing for Key {
    fn keys(&self) -> u32 {
        1
    }

    fn entered(&mut self, turn: &mut Turn) {
        turn.hero.keys += 1;
        turn.vanish();
        turn.play(sound!("key"));
        turn.show(Feedback::Animation(sheets::SPARKLE));
        turn.show(Feedback::Flight(sheets::key(), Gauge::Keys));
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            marker: Some(Marker { icon: Icon::Key, rank: 1, beckons: true }),
            ..Sight::default()
        }
    }

    /// Released replays know each of the first things by a number. A new thing needs none.
    fn digest(&self) -> Vec<u32> {
        vec![2]
    }
}

impl ScriptTrait for Key {}
