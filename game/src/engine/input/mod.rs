//! The action layer: the only code that knows about keys, pads, the mouse and fingers. Everything
//! else asks for this tick's [`Gesture`].

mod bindings;
mod button;
pub mod clipboard;
mod device;
mod gamepad;
mod keyboard;
mod layout;
mod mouse;
#[cfg(test)]
mod tests;
mod touch;
pub mod typing;

use super::{notice::Notice, text::Text};
pub use bindings::{Bindings, Slot};
pub use button::{ABILITIES, AIM_BUTTONS, Button, DIRECTIONS, Group, Scope, WALK_BUTTONS};
pub use device::{CLICKS, Device, Input};
pub use fyrox::event::MouseButton as Click;
use fyrox::keyboard::ModifiersState;
#[cfg(test)]
pub use gamepad::move_stick;
pub use gamepad::{Gamepads, Pad, PadId};
use layout::Layout;
use mouse::Mouse;
pub use mouse::Spot;
use std::collections::VecDeque;
use strum::IntoEnumIterator;
use ticks::Ticks;
use touch::Touch;
pub use touch::{Fingers, STICK_REACH};

/// The letter that Ctrl+V types.
pub const PASTE: char = '\u{16}';
/// More gestures than this within a few ticks are a stuck device, not a player.
const MOST_WAITING: usize = 32;
/// An input method or a password manager types a whole text at once.
const MOST_WAITING_LETTERS: usize = user_text::PASSWORD.most;
/// In menus, a direction that is held repeats.
const REPEAT_DELAY: Ticks = Ticks(24);
const REPEAT_TICKS: u32 = 5;

/// One thing that the player did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gesture {
    /// What it means in play.
    pub play: Option<Button>,
    /// What it means in a menu.
    pub menu: Option<Button>,
    /// What it means in a match of Arena.
    pub arena: Option<Button>,
    /// The key or button itself.
    pub input: Option<Input>,
    /// The gamepad that it came from.
    pub pad: Option<PadId>,
    /// A direction that is only being held.
    pub is_repeat: bool,
    /// What it typed.
    pub letter: Option<char>,
    /// The item of a menu that the mouse is on.
    pub item: Option<usize>,
    /// The notch of a slider that was clicked.
    pub notch: Option<u32>,
}

impl Gesture {
    /// For a menu that opens in play, where a direction may still be held from walking.
    pub fn unless_repeated(self) -> Self {
        if self.is_repeat { Self::default() } else { self }
    }
}

#[derive(Debug, Default)]
pub struct Controls {
    pub bindings: Bindings,
    pub layout: Layout,
    pub mouse: Mouse,
    pub touch: Touch,
    /// The window is minimised or covered. That need not take the focus from it.
    pub is_hidden: bool,
    /// Shift, Ctrl and the like, whichever keys the layout makes them.
    pub modifiers: ModifiersState,
    /// What an input method has so far, and has not yet typed.
    pub composing: String,
    /// Files that were dropped on the window, until the app takes them.
    pub dropped: Vec<std::path::PathBuf>,
    /// The same for what follows the `#` of a link that a web page was opened by.
    pub link: Option<String>,
    /// And for that page's troubles.
    pub notices: Vec<Notice>,
    /// Since the last gesture.
    pub quiet: Ticks,
    /// The last press was made on this screen, so holding it may repeat it.
    repeats: bool,
    /// Handed out one a tick, so that two presses within a frame both count.
    waiting: VecDeque<Gesture>,
    /// With how long each has been down.
    held: Vec<(Input, Ticks)>,
    /// How far each stick leans each way, from 0 to 1.
    leans: Vec<(Pad, f32)>,
    /// The one used last, whose labels prompts show.
    device: Device,
    /// The gamepads that have been used and are still there, the latest last.
    pads: Vec<PadId>,
    focused_once: bool,
    pub has_focus: bool,
    gamepad_lost: bool,
}

impl Controls {
    /// Nothing that was pressed for one screen acts on the next.
    pub fn leave_screen(&mut self) {
        self.lift_fingers();
        self.waiting.clear();
        self.repeats = false;
    }

    fn queue(&mut self, gesture: Gesture) {
        if self.waiting.len() < gesture.letter.map_or(MOST_WAITING, |_| MOST_WAITING_LETTERS) {
            self.waiting.push_back(gesture);
        }
    }

    pub fn press(&mut self, input: Input, letter: Option<char>) {
        let gesture = self.hold(input);
        self.queue(Gesture { letter, ..gesture });
    }

    fn hold(&mut self, input: Input) -> Gesture {
        self.release(input);
        self.held.push((input, Ticks::ZERO));
        (self.device, self.repeats) = (input.device(), true);
        self.touch.is_in_use = matches!(input, Input::Touch(_));
        Gesture {
            play: self.bindings.meaning(input, Scope::Play),
            menu: self.bindings.meaning(input, Scope::Menu),
            arena: self.bindings.meaning(input, Scope::Arena),
            input: Some(input),
            pad: self.pads.last().copied().filter(|_| self.device == Device::Gamepad),
            ..Gesture::default()
        }
    }

    pub fn press_pad(&mut self, id: PadId, pad: Pad) {
        if self.pads.last().is_some_and(|&last| last != id) {
            self.leans.clear();
        }
        self.pads.retain(|&pad| pad != id);
        self.pads.push(id);
        self.press(Input::Pad(pad), None);
    }

    pub fn release(&mut self, input: Input) {
        self.held.retain(|&(held, _)| held != input);
    }

    fn is_held(&self, input: Input) -> bool {
        self.held.iter().any(|&(held, _)| held == input)
    }

    /// Losing the focus releases every key, since the window would not see them go up.
    pub fn set_focused(&mut self, focused: bool) {
        self.has_focus = focused;
        self.focused_once |= focused;
        if !focused {
            self.lift_fingers();
            self.held.clear();
            self.leans.clear();
            self.waiting.clear();
        }
    }

    pub fn is_in_background(&self) -> bool {
        // A new window may be told that it has no focus before it ever had it.
        self.focused_once && !self.has_focus || self.is_hidden
    }

    pub fn unplug_gamepad(&mut self, id: PadId) {
        let was_in_use = self.pads.last() == Some(&id);
        self.pads.retain(|&pad| pad != id);
        if was_in_use {
            self.held.retain(|(input, _)| input.device() != Device::Gamepad);
            self.leans.clear();
            self.gamepad_lost |= std::mem::take(&mut self.device) == Device::Gamepad;
        }
    }

    /// Whether the player has gone to another window, or has just lost the pad in use.
    pub fn player_is_away(&self) -> bool {
        self.is_in_background() || self.gamepad_lost
    }

    pub fn end_tick(&mut self) {
        self.quiet =
            if self.waiting.pop_front().is_some() { Ticks::ZERO } else { self.quiet + Ticks(1) };
        self.held.iter_mut().for_each(|(_, time)| time.count_up());
        self.gamepad_lost = false;
        self.age_fingers();
    }

    /// That of this tick. It is empty if the player did nothing.
    pub fn gesture(&self) -> Gesture {
        self.waiting.front().copied().unwrap_or_else(|| {
            let repeating = self
                .held_direction()
                .filter(|_| self.repeats)
                .filter(|&(_, time)| time >= REPEAT_DELAY && time.0.is_multiple_of(REPEAT_TICKS));
            let menu = repeating.map(|(button, _)| button);
            Gesture { menu, is_repeat: menu.is_some(), ..Gesture::default() }
        })
    }

    /// The latest direction that is down, and since when.
    pub fn held_direction(&self) -> Option<(Button, Ticks)> {
        self.held.iter().rev().find_map(|&(input, time)| {
            let button = self.bindings.meaning(input, Scope::Play)?;
            DIRECTIONS.contains(&button).then_some((button, time))
        })
    }

    /// How hard `button` is held on any device: 0 or 1, or between them on a stick.
    pub fn strength(&self, button: Button) -> f32 {
        let inputs = Device::iter().flat_map(|device| self.bindings.inputs(button, device));
        let strength = |input| {
            let lean = self.leans.iter().find(|&&(pad, _)| Input::Pad(pad) == input);
            lean.map_or(f32::from(self.is_held(input)), |&(_, lean)| lean)
        };
        inputs.map(strength).fold(self.touch.strength(button), f32::max)
    }

    pub fn pads(&self) -> &[PadId] {
        &self.pads
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// The names of what is bound to `button` on the device in use. Prompts show the first.
    pub fn labels(&self, button: Button, text: &Text) -> impl Iterator<Item = String> {
        // Under a finger, only a direction has a sign of its own.
        let inputs = self.bindings.inputs(button, self.device).filter(|_| !self.touch.is_in_use);
        let arrow = DIRECTIONS.into_iter().zip(["↑", "←", "↓", "→"]).find(|it| it.0 == button);
        let arrow = arrow.filter(|_| self.touch.is_in_use).map(|it| it.1.into());
        inputs.map(|input| self.layout.label(input, text)).chain(arrow)
    }
}
