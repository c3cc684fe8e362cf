//! A column of choices with a cursor.

use crate::platform::{
    Ticks,
    audio::{Cue, Sfx},
    input::Button,
    painter::{Area, Painter, Pen, Point, point},
    palette::{SILVER, WHITE},
    sheet::Icon,
    widgets::Skin,
};

pub const ROW_HEIGHT: i32 = 24;

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

pub fn confirms(pressed: Option<Button>) -> bool {
    matches!(pressed, Some(Button::Confirm | Button::Interact))
}

impl Menu {
    /// Moves the cursor among `items`, and returns the one that was chosen.
    pub fn respond<T: Copy>(
        &mut self,
        items: &[T],
        pressed: Option<Button>,
        cues: &mut Vec<Cue>,
    ) -> Option<T> {
        if confirms(pressed) {
            cues.push(Cue::Play(Sfx::MenuSelect));
            return Some(items[self.selected]);
        }
        let step = match pressed? {
            Button::Up => items.len() - 1,
            Button::Down => 1,
            _ => return None,
        };
        self.selected = (self.selected + step) % items.len();
        cues.push(Cue::Play(Sfx::MenuMove));
        None
    }

    /// `top` is the middle of the first row's upper edge.
    pub fn draw(
        &self,
        painter: &mut Painter,
        labels: &[String],
        top: Point,
        width: i32,
        time: Ticks,
    ) {
        for (index, label) in labels.iter().enumerate() {
            let row = top + point(0, index as i32 * ROW_HEIGHT);
            let selected = index == self.selected;
            if selected {
                painter.panel(
                    Skin::Selection,
                    Area::new(row.x - width / 2, row.y, width, ROW_HEIGHT - 1),
                );
                painter
                    .sprite(Icon::Cursor, row + point(4 - width / 2 + time.frame(20, 2) as i32, 3));
            }
            painter.text(
                label,
                row + point(0, 4),
                Pen::new(if selected { WHITE } else { SILVER }).centered(),
            );
        }
    }
}
