//! Keys and codes as people read them out: in base 32.

use data_encoding::BASE32_NOPAD;

pub fn encode(bytes: &[u8]) -> String {
    BASE32_NOPAD.encode(bytes)
}

/// Letter case and spaces do not count.
pub fn decode<const N: usize>(text: &str) -> Option<[u8; N]> {
    // The alphabet has no 0, 1 or 8, so those can only be letters misread.
    let letters = text.split_whitespace().flat_map(str::bytes).map(|letter| match letter {
        b'0' => b'O',
        b'1' => b'I',
        b'8' => b'B',
        _ => letter.to_ascii_uppercase(),
    });
    BASE32_NOPAD.decode(&letters.collect::<Vec<_>>()).ok()?.try_into().ok()
}
