//! The container of replays and saves:
//!
//! | Bytes | Hold |
//! |---|---|
//! | 8 | `ESCAPE`, 0x1A, 0x0A |
//! | 4 | the CRC-32 of all that follows, little-endian |
//! | 4 | the format's version, little-endian |
//! | the rest | JSON, deflated |

use super::Flaw;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use jiff::Timestamp;
use serde::{
    Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use std::{
    collections::BTreeMap,
    io,
    io::{Read, Write},
    path::Path,
};

const MAGIC: &[u8] = b"ESCAPE\x1a\n";
/// The newest, of every mode's replays.
pub const REPLAY_FORMAT: u32 = 2;
pub const REPLAY_LIMIT_MB: u64 = 8;
const UNPACKED_LIMIT_MB: usize = 16;

/// Begins with the time, so that names sort by it. `mark` tells apart those of one second.
pub fn replay_name(started: Timestamp, title: &str, mark: &str) -> String {
    let title = file_stem(title);
    format!("{}_{title}_{mark}.replay", time_in_a_name(started))
}

pub fn time_in_a_name(started: Timestamp) -> String {
    started.strftime("%Y-%m-%d_%H%M%S").to_string()
}

/// When the run in a save or a replay began, whichever mode it is of. That tells it from all others.
pub fn start_of(path: &Path) -> Option<Timestamp> {
    #[derive(serde::Deserialize)]
    struct Run {
        started: Timestamp,
    }
    let bytes = super::files::read_bytes(path, REPLAY_LIMIT_MB).ok()?;
    let runs: BTreeMap<String, Run> = unseal(&bytes, REPLAY_FORMAT).ok()?;
    runs.into_values().next().map(|run| run.started)
}

/// The start of `text`, with only what every system allows in a file's name.
pub fn file_stem(text: &str) -> String {
    let is_plain = |sign: &char| sign.is_alphanumeric() || *sign == '-';
    user_text::plain(text).chars().filter(is_plain).take(32).collect()
}

/// The name of the mode that the replay at `path` is of, which is its JSON's one key.
pub fn mode_of(path: &Path) -> Result<String, Flaw> {
    let bytes = super::files::read_bytes(path, REPLAY_LIMIT_MB)?;
    let keys: BTreeMap<String, IgnoredAny> = unseal(&bytes, REPLAY_FORMAT)?;
    Ok(keys.into_keys().next().unwrap_or_default())
}

fn too_large() -> String {
    format!("unpacked, it is over the limit of {UNPACKED_LIMIT_MB} MB")
}

pub fn seal(format: u32, value: &impl Serialize) -> io::Result<Vec<u8>> {
    let json = serde_json::to_vec(value)?;
    if json.len() > UNPACKED_LIMIT_MB << 20 {
        return Err(io::Error::other(too_large()));
    }
    seal_json(format, &json)
}

pub fn seal_json(format: u32, json: &[u8]) -> io::Result<Vec<u8>> {
    let mut body = DeflateEncoder::new(format.to_le_bytes().to_vec(), Compression::default());
    body.write_all(json)?;
    let body = body.finish()?;
    Ok([MAGIC, &crc32fast::hash(&body).to_le_bytes(), &body].concat())
}

/// Reads what was sealed in a format up to `newest`.
pub fn unseal<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, Flaw> {
    let altered = || Flaw::damaged("it is cut short or altered; get another copy");
    let Some(rest) = bytes.strip_prefix(MAGIC) else {
        let is_cut = MAGIC.starts_with(bytes);
        return Err(if is_cut { altered() } else { Flaw::damaged("this is not a replay") });
    };
    let (checksum, body) = rest.split_first_chunk().ok_or_else(altered)?;
    let (format, packed) = body.split_first_chunk().ok_or_else(altered)?;
    if u32::from_le_bytes(*checksum) != crc32fast::hash(body) {
        return Err(altered());
    }
    let format = u32::from_le_bytes(*format);
    if format > newest {
        return Err(Flaw::Newer(format));
    }
    let (limit, mut json) = (UNPACKED_LIMIT_MB << 20, Vec::new());
    let mut unpacked = DeflateDecoder::new(packed).take(limit as u64 + 1);
    if unpacked.read_to_end(&mut json).map_err(|_| altered())? > limit {
        return Err(Flaw::Damaged(too_large()));
    }
    serde_json::from_slice(&json).map_err(|error| {
        // The parser quotes what it found, which may be anything and of any length.
        let cause: String = error.to_string().chars().take(200).collect();
        Flaw::damaged(format!("what it holds makes no sense: {}", cause.escape_debug()))
    })
}
