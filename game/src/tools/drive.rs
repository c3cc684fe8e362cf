use super::lines::{next_line, words_of};
use crate::{
    escape::{Action, Direction, Report, Run, RunOptions, Status},
    platform::{DataDir, Result, Ticks, host::Host, print_json},
};
use serde_json::json;
use std::io::{BufRead, Write};

const LONGEST_WAIT: u32 = 100_000;

#[derive(Debug, PartialEq)]
enum Command {
    Act(Action),
    Wait(Ticks),
}

/// Plays Escape from the commands in `input`, one a line. Writes the state to `output` as a line
/// of JSON at the start and after each command; with `reveal`, its secrets too.
pub fn drive_escape(
    data: &DataDir,
    options: &RunOptions,
    reveal: bool,
    input: impl BufRead,
    output: impl Write,
) -> Result<()> {
    let (mut host, campaign) = super::start(data, options)?;
    let mut run = Run::deal(&campaign, options)?.begin(&mut host)?;
    // Now too, so that a file that cannot be written is refused before the run is played.
    run.write_replay(options.record.as_deref())?;
    let obeyed = obey(&mut run, &mut host, reveal, input, output);
    run.write_replay(options.record.as_deref()).and(obeyed)
}

fn obey(
    run: &mut Run,
    host: &mut Host,
    reveal: bool,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<()> {
    Report::of(run, host, reveal).print(&mut output)?;
    while run.status(host) == Status::Playing
        && let Some(line) = next_line(&mut input)?
    {
        match parse(&line) {
            Ok(command) => {
                match command {
                    Command::Act(action) => run.act(host, action)?,
                    Command::Wait(ticks) => run.wait(host, ticks)?,
                }
                Report::of(run, host, reveal).print(&mut output)?;
            }
            Err(error) => print_json(&mut output, &json!({ "error": error }))?,
        }
    }
    Ok(())
}

fn parse(line: &[u8]) -> Result<Command, String> {
    let words = words_of(line)?;
    let action = match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["up"] => Action::Move(Direction::Up),
        ["down"] => Action::Move(Direction::Down),
        ["left"] => Action::Move(Direction::Left),
        ["right"] => Action::Move(Direction::Right),
        ["attack"] => Action::Attack,
        ["interact"] => Action::Interact,
        ["wait", ref rest @ ..] => {
            let ticks =
                rest.join(" ").parse().ok().filter(|ticks| (1..=LONGEST_WAIT).contains(ticks));
            let wrong = || format!("wait takes a number of ticks from 1 to {LONGEST_WAIT}");
            return ticks.map(|ticks| Command::Wait(Ticks(ticks))).ok_or_else(wrong);
        }
        _ => {
            return Err(
                "the commands are up, down, left, right, attack, interact and wait TICKS".into()
            );
        }
    };
    Ok(Command::Act(action))
}

#[cfg(test)]
mod tests {
    use super::{super::lines::LONGEST_LINE, *};
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn commands_read_the_same_with_any_case_spacing_line_end_or_byte_order_mark() {
        for line in ["wait 5", "  WAIT   5 \r\n", "\u{feff}Wait\t5\n"] {
            assert_eq!(parse(line.as_bytes()), Ok(Command::Wait(Ticks(5))), "{line:?}");
        }
    }

    #[test]
    fn a_wait_is_from_one_to_a_hundred_thousand_ticks() {
        assert_eq!(parse(b"wait 1"), Ok(Command::Wait(Ticks(1))));
        assert_eq!(parse(b"wait 100000"), Ok(Command::Wait(Ticks(100_000))));
        for line in ["wait", "wait 0", "wait 100001", "wait -1", "wait 1 2", "wait soon"] {
            assert!(parse(line.as_bytes()).unwrap_err().starts_with("wait takes"), "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_line_of_any_bytes_and_length_leaves_the_next_line_whole(
            mut bytes in prop::collection::vec(any::<u8>(), 0..3 * LONGEST_LINE),
        ) {
            bytes.retain(|&byte| byte != b'\n');
            let too_long = bytes.len() > LONGEST_LINE;
            bytes.extend(b"\nattack\n");
            let mut input = &bytes[..];
            let first = parse(&next_line(&mut input).unwrap().unwrap());
            prop_assert_eq!(first.is_err_and(|error| error.contains("bytes at most")), too_long);
            prop_assert_eq!(parse(&next_line(&mut input).unwrap().unwrap()), Ok(Command::Act(Action::Attack)));
        }
    }
}
