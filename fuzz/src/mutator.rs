//! Changes a scene, JSON or TOML so that it still parses. Few changes of single bytes do.

use dice::{Dice, Seed};
use std::ops::Range;

const EDGES: &str = "0 1 2 3 -1 15 16 100 127 128 255 256 512 513 1000 10000 32767 -32768 65535 65536 \
    1000000 2147483647 -2147483648 4294967295 18446744073709551615 0.5 1e9 1e38 -1e38 inf NaN";

/// As `fuzz_mutator!` asks for it. A quarter of the changes are libFuzzer's own.
pub fn mutate_text(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let dice = &mut Seed::new(&seed.to_string()).dice("mutator");
    let text = &data[..size];
    let change = if dice.chance(25) { None } else { change_in(text, dice) };
    let changed = change.map(|(old, new)| [&text[..old.start], &new, &text[old.end..]].concat());
    match changed.filter(|changed| changed.len() <= most) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

/// A part of `text`, and what takes its place.
fn change_in(text: &[u8], dice: &mut Dice) -> Option<(Range<usize>, Vec<u8>)> {
    let words = words_in(text);
    let is_a_number = |word: &Range<usize>| {
        text[word.clone()].iter().all(|byte| byte.is_ascii_digit() || b"-.".contains(byte))
    };
    match dice.index(8) {
        0..=3 => {
            let old = pick(dice, words.into_iter().filter(is_a_number))?;
            let number: Option<i32> = str::from_utf8(&text[old.clone()]).ok()?.parse().ok();
            let new = match number.filter(|_| dice.chance(30)) {
                Some(number) => (i64::from(number) + dice.index(7) as i64 - 3).to_string(),
                None => pick(dice, EDGES.split_whitespace())?.into(),
            };
            Some((old, new.into()))
        }
        // A word that follows the same sign is likely of the same kind: an id, a type or a variant.
        4 | 5 => {
            let old = pick(dice, words.iter().filter(|word| !is_a_number(word)))?.clone();
            let around = |word: &Range<usize>| {
                (text[..word.start].last(), text.get(word.end), word.len() == 36)
            };
            let new = pick(dice, words.iter().filter(|word| around(word) == around(&old)))?;
            Some((old, text[new.clone()].into()))
        }
        6 => Some((item_from(text, pick(dice, words.iter())?.start), Vec::new())),
        _ => {
            let word = pick(dice, words.iter())?;
            let twins = words.iter().filter(|it| text[(*it).clone()] == text[word.clone()]);
            let new = item_from(text, pick(dice, twins)?.start);
            Some((item_from(text, word.start), text[new].into()))
        }
    }
}

fn pick<T>(dice: &mut Dice, all: impl Iterator<Item = T>) -> Option<T> {
    let mut all = Vec::from_iter(all);
    (!all.is_empty()).then(|| all.swap_remove(dice.index(all.len())))
}

fn words_in(text: &[u8]) -> Vec<Range<usize>> {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.".contains(byte);
    let mut end = 0;
    let runs = text.chunk_by(|one, next| is_part(one) == is_part(next)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.filter(|run| is_part(&text[run.start])).collect()
}

/// The field, region or JSON member that starts at `start`, with all that it holds.
fn item_from(text: &[u8], start: usize) -> Range<usize> {
    let start = start - usize::from(text[..start].ends_with(b"\""));
    let mut depth = 0;
    for (at, byte) in text.iter().enumerate().skip(start) {
        match byte {
            b'[' | b'{' | b'<' => depth += 1,
            b']' | b'}' | b'>' if depth == 0 => return start..at,
            b'}' | b'>' if depth == 1 && text.get(at + 1) != Some(&b',') => return start..at + 1,
            b']' | b'}' | b'>' => depth -= 1,
            b',' if depth == 0 => return start..at + 1,
            _ => {}
        }
    }
    start..text.len()
}
