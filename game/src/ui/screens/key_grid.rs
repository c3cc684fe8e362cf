//! The keys on the screen, for a pad or the mouse.

use crate::{engine::input::typing::ERASE, ui::prelude::*};

/// The key that changes between [`Grid::Small`] and [`Grid::Shifted`].
pub const SHIFT: char = '\u{e}';

const LARGEST_PITCH: Point = point(48, 38);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grid {
    /// For seeds, which have no small letters.
    Capitals,
    Small,
    Shifted,
}

impl Grid {
    fn rows(self) -> [&'static str; 4] {
        match self {
            Self::Capitals => ["ABCDEFGHIJ", "KLMNÑOPQRS", "TUVWXYZ012", "3456789- \u{8}"],
            Self::Small => {
                ["abcdefghij.:#/", "klmnñopqrs,;!?", "tuvwxyz012[]@'", "3456789-_+= \u{e}\u{8}"]
            }
            Self::Shifted => {
                ["ABCDEFGHIJ\"$%&", "KLMNÑOPQRS()<>", "TUVWXYZ012{}\\|", "3456789*^~` \u{e}\u{8}"]
            }
        }
    }

    /// In reading order.
    pub fn keys(self) -> impl Iterator<Item = char> {
        self.rows().into_iter().flat_map(str::chars)
    }

    pub fn columns(self) -> usize {
        self.rows()[0].chars().count()
    }

    pub fn shifted(self) -> Self {
        match self {
            Self::Capitals => self,
            Self::Small => Self::Shifted,
            Self::Shifted => Self::Small,
        }
    }

    pub fn draw(self, painter: &mut Painter, cursor: usize, room: Area) {
        let size = (self.columns(), self.rows().len());
        let count = point(size.0 as i32, size.1 as i32);
        let pitch = room.inset(4, 3).size.component_div(&count).inf(&LARGEST_PITCH);
        let grid = room.centered(pitch.component_mul(&count).add_scalar(-2));
        for (item, key) in self.keys().enumerate() {
            let area = grid.cell(item, size, 2);
            let (is_selected, types) = (item == cursor, !key.is_control());
            let color = if types && !is_selected {
                painter.panel(Skin::KeyCap, area);
                painter.spot(Spot::choice(area, item));
                BLACK
            } else {
                menu::draw_cell(painter, area, item, is_selected);
                if types { WHITE } else { YELLOW }
            };
            let middle = area.center() - point(0, 9);
            let label = match key {
                // A tray, so that it is not taken for the underscore.
                ' ' => {
                    for (x, y, width, height) in [(-7, 8, 2, 3), (5, 8, 2, 3), (-7, 11, 14, 2)] {
                        painter.fill(Area::new(x, y, width, height).translate(middle), color);
                    }
                    continue;
                }
                ERASE => "←".into(),
                SHIFT => if self == Self::Small { "ABC" } else { "abc" }.into(),
                _ => key.to_string(),
            };
            painter.write(&label, area.rows([Fill, Px(2)])[0], color.centered());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Grid;

    #[test]
    fn every_printable_sign_of_ascii_has_a_key() {
        let keys = Vec::from_iter(Grid::Small.keys().chain(Grid::Small.shifted().keys()));
        assert!((' '..='~').all(|sign| keys.contains(&sign)));
    }

    #[test]
    fn the_rows_are_of_one_length_which_shifting_keeps() {
        for grid in [Grid::Capitals, Grid::Small, Grid::Shifted] {
            assert_eq!(grid.rows().map(|row| row.chars().count()), [grid.shifted().columns(); 4]);
        }
    }
}
