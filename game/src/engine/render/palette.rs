//! The colours that code draws with, all from Sweetie 16 by GrafxKid.

use fyrox::core::color::Color;

pub const BLACK: Color = Color::opaque(0x1a, 0x1c, 0x2c);
pub const PLUM: Color = Color::opaque(0x5d, 0x27, 0x5d);
pub const RED: Color = Color::opaque(0xb1, 0x3e, 0x53);
pub const ORANGE: Color = Color::opaque(0xef, 0x7d, 0x57);
pub const YELLOW: Color = Color::opaque(0xff, 0xcd, 0x75);
pub const LIME: Color = Color::opaque(0xa7, 0xf0, 0x70);
pub const GREEN: Color = Color::opaque(0x38, 0xb7, 0x64);
pub const TEAL: Color = Color::opaque(0x25, 0x71, 0x79);
pub const NAVY: Color = Color::opaque(0x29, 0x36, 0x6f);
pub const BLUE: Color = Color::opaque(0x3b, 0x5d, 0xc9);
pub const SKY: Color = Color::opaque(0x41, 0xa6, 0xf6);
pub const CYAN: Color = Color::opaque(0x73, 0xef, 0xf7);
pub const WHITE: Color = Color::opaque(0xf4, 0xf4, 0xf4);
pub const SILVER: Color = Color::opaque(0x94, 0xb0, 0xc2);
pub const GREY: Color = Color::opaque(0x56, 0x6c, 0x86);
pub const SLATE: Color = Color::opaque(0x33, 0x3c, 0x57);

/// As a sprite's colour, this shows its picture. Any other paints its silhouette.
pub const UNTINTED: Color = Color::WHITE;

/// One of the sixteen, as a data file names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColorName {
    Black,
    Plum,
    Red,
    Orange,
    Yellow,
    Lime,
    Green,
    Teal,
    Navy,
    Blue,
    Sky,
    Cyan,
    White,
    Silver,
    Grey,
    Slate,
}

impl From<ColorName> for Color {
    fn from(name: ColorName) -> Self {
        [
            BLACK, PLUM, RED, ORANGE, YELLOW, LIME, GREEN, TEAL, NAVY, BLUE, SKY, CYAN, WHITE,
            SILVER, GREY, SLATE,
        ][name as usize]
    }
}
