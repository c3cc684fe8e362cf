//! Key caps, and what they do.

use crate::ui::prelude::*;

const KEY_HEIGHT: i32 = 18;
const KEY_GAP: i32 = 2;
const CAPTION_GAP: i32 = 5;
pub const HINT_GAP: i32 = 14;

/// Keys, if any, and what they do.
#[derive(Clone, Debug)]
pub struct Hint {
    pub keys: Vec<String>,
    pub caption: String,
    pub color: Color,
    /// What a tap presses: all of it for one, and else each key.
    pub buttons: Vec<Button>,
    /// A click does too, if it has one button.
    pub is_clickable: bool,
}

impl Hint {
    pub fn new(keys: impl IntoIterator<Item = String>, caption: String) -> Self {
        Self {
            keys: keys.into_iter().collect(),
            caption,
            color: WHITE,
            buttons: Vec::new(),
            is_clickable: true,
        }
    }

    /// Words without a key.
    pub fn remark(caption: String, color: Color) -> Self {
        Self { color, ..Self::new([], caption) }
    }

    pub fn unclickable(self) -> Self {
        Self { is_clickable: false, ..self }
    }
}

impl Painter<'_> {
    /// The keys now bound to `buttons`, captioned with the text `id`.
    pub fn hint(&self, buttons: &[Button], id: &str) -> Hint {
        match self.words_for_fingers(id) {
            Some(words) => Hint::new([], words),
            None => self.hint_saying(buttons, self.text.get(id)),
        }
    }

    pub fn hint_saying(&self, buttons: &[Button], caption: String) -> Hint {
        let keys =
            buttons.iter().filter_map(|&button| self.controls.labels(button, self.text).next());
        let hint = match buttons {
            // There is no key to name, so the words are the key.
            [_] if self.controls.touch.is_in_use && !caption.is_empty() => {
                Hint::new([caption], String::new())
            }
            _ => Hint::new(keys, caption),
        };
        Hint { buttons: buttons.into(), ..hint }
    }

    pub fn choose(&self) -> Hint {
        self.hint(&[Button::Up, Button::Down], "hint-choose")
    }

    pub fn confirm(&self) -> Hint {
        self.hint(&[Button::Confirm], "hint-confirm")
    }

    pub fn back(&self) -> Hint {
        self.hint(&[Button::Back], "hint-back")
    }

    fn key_width(&self, label: &str) -> i32 {
        (self.font.width(label) + 8).max(KEY_HEIGHT)
    }

    fn keys_width(&self, hint: &Hint) -> i32 {
        let keys: i32 = hint.keys.iter().map(|key| self.key_width(key) + KEY_GAP).sum();
        let gap = if hint.caption.is_empty() { 0 } else { CAPTION_GAP };
        if keys == 0 { 0 } else { keys - KEY_GAP + gap }
    }

    pub fn hint_width(&self, hint: &Hint) -> i32 {
        self.keys_width(hint) + self.font.width(&hint.caption)
    }

    /// Side by side.
    pub fn draw_hints(&mut self, hints: &[Hint], mut top_left: Point) {
        for hint in hints {
            let area = Area { position: top_left, size: point(self.hint_width(hint), KEY_HEIGHT) };
            let is_touched = self.controls.touch.is_in_use;
            if let [button] = hint.buttons[..]
                && (hint.is_clickable || is_touched)
            {
                self.spot(Spot::new(area, None, button));
            }
            let mut x = top_left.x;
            for (index, key) in hint.keys.iter().enumerate() {
                let cap = Area::new(x, top_left.y, self.key_width(key), KEY_HEIGHT);
                if let Some(&button) = hint.buttons.get(index).filter(|_| is_touched) {
                    self.spot(Spot::new(cap, None, button));
                }
                self.panel(Skin::KeyCap, cap);
                self.write(key, cap.row(0, LINE_HEIGHT), BLACK.centered());
                x += cap.w() + KEY_GAP;
            }
            let drop = (KEY_HEIGHT - self.font.size.sheet.height) / 2;
            self.write_at(&hint.caption, top_left + point(self.keys_width(hint), drop), hint.color);
            top_left.x += area.w() + HINT_GAP;
        }
    }

    /// The hints at the foot of a screen.
    pub fn footer(&mut self, hints: &[Hint]) {
        self.prompt(hints, self.foot(30).center());
    }

    /// A [`hint_plate`](Self::hint_plate) that may be anywhere on the canvas.
    pub fn prompt(&mut self, hints: &[Hint], center: Point) {
        self.hint_plate(hints, center, self.canvas);
    }

    /// Hints on a plate around `center`, moved as far as needed to stay `within`.
    pub fn hint_plate(&mut self, hints: &[Hint], center: Point, within: Area) {
        let margin = point(6, if hints.iter().any(|hint| !hint.keys.is_empty()) { 3 } else { 0 });
        let size = |it: &Self| {
            let width =
                hints.iter().map(|hint| it.hint_width(hint) + HINT_GAP).sum::<i32>() - HINT_GAP;
            point(width, KEY_HEIGHT) + margin * 2
        };
        self.enlarged(
            |it| size(it).x <= within.w(),
            |painter| {
                let plate = Area { position: center - size(painter) / 2, size: size(painter) }
                    .kept_within(within);
                painter.panel(Skin::Plate, plate);
                painter.draw_hints(hints, plate.position + margin);
            },
        );
    }

    /// What an input method has so far, where it will be typed.
    pub fn composition(&mut self) {
        let text = &self.controls.composing;
        if let Some(caret) = self.picture.caret.filter(|_| !text.is_empty()) {
            let hint = Hint::remark(self.font.tail(text, self.canvas.w() / 2).into(), YELLOW);
            let middle = point(self.hint_width(&hint) / 2 + 6, caret.h() / 2);
            self.prompt(&[hint], caret.position + middle);
        }
    }
}
