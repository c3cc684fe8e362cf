//! Which keys and pad buttons mean what.

use super::{
    Button, Device, Input,
    button::{Scope, USUAL_INPUTS},
};
use fyrox::keyboard::KeyCode;
use strum::{EnumCount, IntoEnumIterator};

/// A button's inputs on one device. Prompts show the first.
type Pair = (Input, Option<Input>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([[Pair; Device::COUNT]; Button::COUNT]);

impl Default for Bindings {
    fn default() -> Self {
        let pair = |inputs: &[Input]| (inputs[0], inputs.get(1).copied());
        Self(std::array::from_fn(|button| USUAL_INPUTS[button].map(pair)))
    }
}

impl Bindings {
    pub fn get(&self, button: Button, device: Device) -> Pair {
        self.0[button as usize][device as usize]
    }

    /// Asks nothing about conflicts.
    pub fn set(&mut self, button: Button, device: Device, (first, second): Pair) {
        self.0[button as usize][device as usize] = (first, second.filter(|&input| input != first));
    }

    pub fn inputs(&self, button: Button, device: Device) -> impl Iterator<Item = Input> + use<> {
        let (first, second) = self.get(button, device);
        [first].into_iter().chain(second)
    }

    pub fn has(&self, button: Button, input: Input) -> bool {
        input == Input::Touch(button) || self.inputs(button, input.device()).any(|own| own == input)
    }

    fn buttons(&self, input: Input, scope: Scope) -> impl Iterator<Item = Button> {
        Button::iter().filter(move |&button| button.works_in(scope) && self.has(button, input))
    }

    pub fn meaning(&self, input: Input, scope: Scope) -> Option<Button> {
        self.buttons(input, scope).next().or_else(|| {
            let twin = Input::Key(KeyCode::Enter);
            self.buttons(twin, scope).find(|_| input == Input::Key(KeyCode::NumpadEnter))
        })
    }

    /// Another button that `input` means somewhere that `button` works.
    pub fn rival(&self, button: Button, input: Input) -> Option<Button> {
        let scopes = [Scope::Play, Scope::Menu, Scope::Duel, Scope::Arena]
            .into_iter()
            .filter(|&scope| button.works_in(scope));
        // Two players share the keyboard, but each has a pad.
        let is_on_another_pad = |other: Button| {
            input.device() == Device::Gamepad
                && other.player().zip(button.player()).is_some_and(|(one, two)| one != two)
        };
        let mut others = scopes.flat_map(|scope| self.buttons(input, scope));
        others.find(|&other| other != button && !is_on_another_pad(other))
    }

    /// Moves Undo, Restart and Duel's log off any usual input of theirs that another button has. Stored
    /// bindings may be older than those.
    pub fn make_way(&mut self) {
        for (button, device) in [Button::Undo, Button::Restart, Button::DuelLog]
            .into_iter()
            .flat_map(|it| Device::iter().map(move |device| (it, device)))
        {
            let (usual, is_free) =
                (Self::default(), |&input: &Input| self.rival(button, input).is_none());
            if self.get(button, device) == usual.get(button, device)
                && !self.inputs(button, device).all(|it| is_free(&it))
            {
                let others = Button::iter().flat_map(|other| usual.inputs(other, device));
                let free = self
                    .inputs(button, device)
                    .chain(others)
                    .find(|it| is_free(it) && button.accepts(*it));
                free.into_iter().for_each(|free| self.set(button, device, (free, None)));
            }
        }
    }

    /// Binds `input`, or names the button that has it.
    pub fn bind(&mut self, button: Button, slot: Slot, input: Input) -> Result<(), Button> {
        self.rival(button, input).map_or(Ok(()), Err)?;
        let (first, second) = self.get(button, input.device());
        let pair = match slot {
            Slot::First if second == Some(input) => (input, Some(first)),
            Slot::First => (input, second),
            Slot::Second if first == input => (second.unwrap_or(first), Some(input)),
            Slot::Second => (first, Some(input)),
        };
        self.set(button, input.device(), pair);
        Ok(())
    }

    /// Empties a slot, unless that would leave the button with nothing on this device.
    pub fn clear(&mut self, button: Button, device: Device, slot: Slot) -> bool {
        let kept = match (slot, self.get(button, device)) {
            (Slot::First, (_, second)) => second,
            (Slot::Second, (first, _)) => Some(first),
        };
        kept.inspect(|&kept| self.set(button, device, (kept, None))).is_some()
    }
}
