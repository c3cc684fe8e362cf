//! The lines that `drive` reads.

use crate::platform::Result;
use std::io::{BufRead, Read};

pub const LONGEST_LINE: usize = 1_024;

/// Keeps no more of a line than it takes to see that it is too long.
pub fn next_line(input: &mut impl BufRead) -> Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

/// In small letters.
pub fn words_of(line: &[u8]) -> Result<Vec<String>, String> {
    if line.strip_suffix(b"\n").unwrap_or(line).len() > LONGEST_LINE {
        return Err(format!("a line may have {LONGEST_LINE} bytes at most"));
    }
    let line = String::from_utf8_lossy(line);
    Ok(line.trim_start_matches('\u{feff}').split_whitespace().map(str::to_lowercase).collect())
}
