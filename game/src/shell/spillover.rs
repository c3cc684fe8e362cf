//! Keeps presses that were meant for play off the menu that follows it.

use crate::engine::{
    Ticks,
    input::{Button, Controls, Gesture, Scope},
};

/// Nobody has seen a menu any sooner.
const REACTION: Ticks = Ticks(20);
/// A key of play works the menu once no such key has been pressed for this long.
const QUIET: Ticks = Ticks(45);

#[derive(Default)]
pub struct Spillover {
    /// The play that has ended. None once the player has used the menu.
    scope: Option<Scope>,
    age: Ticks,
    quiet: Ticks,
}

impl Spillover {
    pub fn after(scope: Scope) -> Self {
        Self { scope: Some(scope), ..Self::default() }
    }

    /// This tick's gesture, unless it was meant for play.
    pub fn filter(&mut self, controls: &Controls) -> Gesture {
        let gesture = controls.gesture();
        let Some(scope) = self.scope else { return gesture };
        self.age.count_up();
        self.quiet.count_up();
        let is_of_play =
            gesture.input.is_some_and(|it| controls.bindings.meaning(it, scope).is_some());
        let chooses = matches!(gesture.menu, Some(Button::Confirm | Button::Back | Button::Retry));
        if is_of_play && chooses && self.quiet <= QUIET {
            self.quiet = Ticks::ZERO;
            return Gesture::default();
        }
        if self.age <= REACTION {
            return Gesture::default();
        }
        self.scope.take_if(|_| gesture.input.is_some() && gesture.menu.is_some());
        gesture.unless_repeated()
    }
}
