//! What is drawn only for fingers: round buttons and sticks.

use crate::{engine::input::STICK_REACH, ui::prelude::*};

/// A button, the same when it is pressed, a stick's rim and its knob.
const PARTS: Sheet = Sheet::new(data_file!("data/ui/touch.png"), 64, 64);
/// From the middle of one button to that of the next.
pub const BUTTON_PITCH: i32 = 48;
const BUTTON_SIDE: i32 = 40;

impl Painter<'_> {
    /// The text `ID-touch`, if there is one and the player uses a finger.
    pub fn words_for_fingers(&self, id: &str) -> Option<String> {
        let id = self.controls.touch.is_in_use.then(|| format!("{id}-touch"))?;
        self.text.has(&id).then(|| self.text.get(&id))
    }

    /// Lets a finger press `button` in `area`, where the mouse has other things to do.
    pub fn touch_spot(&mut self, area: Area, button: Button) {
        if self.controls.touch.is_in_use {
            self.spot(Spot::new(area, None, button));
        }
    }

    pub fn touch_button(&mut self, center: Point, button: Button, icon: impl Into<Frame>) {
        if self.controls.touch.is_in_use {
            let (is_down, size) =
                (self.controls.strength(button) > 0.0, Point::repeat(BUTTON_SIDE));
            self.sprite_centered(PARTS.frame(is_down.into(), 0), center);
            self.sprite_centered(icon, center + point(0, i32::from(is_down) * 2 - 1));
            self.touch_spot(Area { position: center - size / 2, size }, button);
        }
    }

    /// Each stick that a finger is on.
    pub fn sticks(&mut self) {
        const _: () = assert!(2 * STICK_REACH <= PARTS.width);
        for (middle, finger) in self.controls.touch.sticks() {
            self.sprite_centered(PARTS.frame(2, 0), middle);
            self.sprite_centered(PARTS.frame(3, 0), finger);
        }
    }
}
