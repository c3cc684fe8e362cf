//! `drive`, for any mode: a command on each line in, and the state as a line of JSON out.

use crate::engine::{error::Result, json::print_json};
use serde::Serialize;
use serde_json::json;
use std::io::{BufRead, Read, Write};

pub const LONGEST_LINE: usize = 1_024;

/// A game that is played by lines of text.
pub trait Driven {
    fn is_over(&self) -> bool;

    /// The inner error says why the line was refused, after which the game goes on.
    fn obey(&mut self, line: &[u8]) -> Result<Result<(), String>>;

    fn state(&self) -> impl Serialize;

    /// Writes the replay so far, if one was asked for.
    fn record(&self) -> Result<()>;
}

/// Plays until the game or the input ends.
pub fn drive(mut game: impl Driven, input: impl BufRead, output: impl Write) -> Result<()> {
    // At the start too, so that a file that cannot be written is refused before the game is played.
    game.record()?;
    let played = play(&mut game, input, output);
    game.record().and(played)
}

fn play(game: &mut impl Driven, mut input: impl BufRead, mut output: impl Write) -> Result<()> {
    print_json(&mut output, &game.state())?;
    while !game.is_over()
        && let Some(line) = next_line(&mut input)?
    {
        match game.obey(&line)? {
            Ok(()) => print_json(&mut output, &game.state())?,
            Err(refusal) => print_json(&mut output, &json!({ "error": refusal }))?,
        }
    }
    Ok(())
}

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
    let line = user_text::normalise(&user_text::decode_lossy(line));
    Ok(line.split_whitespace().map(str::to_lowercase).collect())
}
