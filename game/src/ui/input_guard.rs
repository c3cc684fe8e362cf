//! Keeps presses that were meant for play off the menu that follows it.

use crate::{engine::input::Scope, ui::prelude::*};

/// Nobody has seen a menu any sooner.
const REACTION: Ticks = Ticks(20);
/// A key of play works the menu once no such key has been pressed for this long.
const QUIET: Ticks = Ticks(45);

#[derive(Default)]
pub struct InputGuard {
    /// The play that has ended. None once the player has used the menu.
    scope: Option<Scope>,
    age: Ticks,
    quiet: Ticks,
}

impl InputGuard {
    pub fn after(scope: Scope) -> Self {
        Self { scope: Some(scope), ..Self::default() }
    }

    /// Takes this tick's gesture away, if it was meant for play.
    pub fn filter(&mut self, cx: &mut Context) {
        let (Some(scope), gesture) = (self.scope, cx.gesture) else { return };
        self.age.count_up();
        self.quiet.count_up();
        cx.gesture = Gesture::default();
        // Nobody is still undoing as a game ends, and Restart has the key of Retry.
        let meaning = gesture.input.and_then(|it| cx.controls.bindings.meaning(it, scope));
        let is_of_play = meaning.is_some_and(|it| !matches!(it, Button::Undo | Button::Restart));
        let chooses = matches!(gesture.menu, Some(Button::Confirm | Button::Back | Button::Retry));
        if is_of_play && chooses && self.quiet <= QUIET {
            self.quiet = Ticks::ZERO;
        } else if self.age > REACTION {
            self.scope.take_if(|_| gesture.input.is_some() && gesture.menu.is_some());
            cx.gesture = gesture.unless_repeated();
        }
    }
}
