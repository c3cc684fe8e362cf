//! Sees that each value is of its type's shape. The engine reads on past one that is not, and would
//! then find other regions than those that were checked. It copies packed data without measuring it.

use super::outline::Region;
use fyrox::{core::math::TriangleDefinition, scene::tilemap::TileDefinitionHandle};

pub fn check_values(region: &Region) -> Result<(), String> {
    for &(name, typed) in &region.fields {
        let (kind, value) = typed.split_once(':').unwrap_or_default();
        let (kind, value) = (kind.trim_ascii(), value.trim_ascii());
        if kind == "u32" && value.parse::<u32>().is_err() {
            return region.fault(format!("{value} is no whole number of 0 or more; correct it"));
        }
        if !typed.starts_with("str:\"") && !has_the_shape(name, kind, value) {
            return region
                .fault(format!("the value of {name} is damaged; restore an earlier copy"));
        }
    }
    region.children.iter().try_for_each(check_values)
}

/// The engine itself refuses a type that it does not know, and a part that is no number.
fn has_the_shape(name: &str, kind: &str, value: &str) -> bool {
    let parts = || value.split(';').map(str::trim_ascii);
    let is_a_word = |text: &str| !text.contains(|sign: char| sign.is_ascii_whitespace());
    let count = match kind.as_bytes() {
        b"" | b"str" => return false,
        [b'v', b'e', b'c', size @ b'2'..=b'4', ..] => size - b'0',
        [b'm', b'a', b't', size @ b'2'..=b'4'] => (size - b'0').pow(2),
        b"complex" => 2,
        b"podarray" => 3,
        b"quat" => 4,
        _ => 1,
    };
    let is_whole = match kind {
        "data" => bytes_in(value).is_multiple_of(item_size(name)),
        // A type, its size, and the items. The engine packs only bytes and `f32`s so.
        "podarray" => match Vec::from_iter(parts().take(3))[..] {
            ["0", "1", _] => true,
            ["8", "4", items] => bytes_in(items).is_multiple_of(4),
            _ => false,
        },
        _ => true,
    };
    is_whole && is_a_word(kind) && parts().count() == usize::from(count) && parts().all(is_a_word)
}

fn bytes_in(base64: &str) -> usize {
    base64.trim_end_matches('=').len() * 3 / 4
}

/// In bytes, of what the engine packs into a field of this name.
fn item_size(name: &str) -> usize {
    match name {
        "Value" => size_of::<TileDefinitionHandle>(),
        // These two are a light map's.
        "AdditionalVertices" => size_of::<u32>(),
        "SecondTexCoords" => size_of::<[f32; 2]>(),
        _ => size_of::<TriangleDefinition>(),
    }
}
