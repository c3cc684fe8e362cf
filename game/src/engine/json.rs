use serde::Serialize;
use std::{io, io::Write};

/// Writes `value` as one line, at once, for a program that waits for it.
pub fn print_json(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}
