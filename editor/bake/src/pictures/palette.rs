//! Sweetie 16, by GrafxKid: the only colours a picture may use.

use image::Rgba;

pub const CLEAR: Rgba<u8> = Rgba([0, 0, 0, 0]);

const SWEETIE_16: [u32; 16] = [
    0x1a1c2c, 0x5d275d, 0xb13e53, 0xef7d57, 0xffcd75, 0xa7f070, 0x38b764, 0x257179, 0x29366f,
    0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4, 0x94b0c2, 0x566c86, 0x333c57,
];

/// The colour that a hex digit or `.` stands for.
pub fn colour(symbol: char) -> Option<Rgba<u8>> {
    if symbol == '.' {
        return Some(CLEAR);
    }
    symbol.to_digit(16).map(|index| opaque(index as usize))
}

pub const fn opaque(index: usize) -> Rgba<u8> {
    let [_, red, green, blue] = SWEETIE_16[index].to_be_bytes();
    Rgba([red, green, blue, u8::MAX])
}
