//! `drive escape` and `simulate escape`.

use super::drive::{Driven, drive, words_of};
use crate::{
    engine::{json::print_json, storage, task::block_on},
    escape::{
        bot::{BotKind, tally::*},
        replay::Recording,
        run::{prelude::*, report::Report},
    },
};
use indicatif::{ProgressFinish, ProgressIterator};
use std::io::{BufRead, Write};

fn start(data: &DataDir, options: &RunOptions) -> Result<(Runtime, Arc<Campaign>)> {
    let runtime = Runtime::new(data)?;
    let campaign = block_on(Campaign::load(&runtime.assets, options.first_level.as_deref()))?;
    Ok((runtime, Arc::new(campaign)))
}

fn tell_script_errors(runtime: &mut Runtime) {
    runtime.take_script_errors().iter().for_each(|error| eprintln!("escape: {error}"));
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
    let (mut runtime, campaign) = start(data, options)?;
    let course = options.deal(campaign)?;
    let (run, heading) = (Run::begin(&course, &mut runtime)?, Recording::of(&course));
    let record = options.record.as_deref();
    drive(DrivenRun { run, heading, runtime, reveal, record }, input, output)
}

struct DrivenRun<'a> {
    run: Run,
    heading: Recording,
    runtime: Runtime,
    reveal: bool,
    record: Option<&'a Path>,
}

impl Driven for DrivenRun<'_> {
    fn is_over(&self) -> bool {
        self.run.status() != Status::Playing
    }

    fn obey(&mut self, line: &[u8]) -> Result<Result<(), String>> {
        match parse(line) {
            Ok(command) => self.run.obey(&mut self.runtime, command)?,
            Err(refusal) => return Ok(Err(refusal)),
        }
        tell_script_errors(&mut self.runtime);
        Ok(Ok(()))
    }

    fn state(&self) -> impl Serialize {
        Report::of(&self.run, &self.runtime, self.reveal)
    }

    fn record(&self) -> Result<()> {
        let Some(path) = self.record else { return Ok(()) };
        Ok(storage::write(path, &self.heading.with_play_of(&self.run))?)
    }
}

fn parse(line: &[u8]) -> Result<Command, String> {
    Command::parse(&words_of(line)?)
}

#[derive(Serialize)]
struct Summary {
    games: u32,
    wins: u32,
    losses: BTreeMap<Cause, u32>,
    /// Of all the games, won or lost.
    median_ticks: Option<Ticks>,
    bot: BotKind,
    difficulty: Difficulty,
    seed: String,
}

/// Lets a bot play `games` runs of Escape, and writes a summary to `output` as a line of JSON.
/// The first run has the seed itself, and the others `SEED-2`, `SEED-3` and so on.
pub fn simulate_escape(
    data: &DataDir,
    options: &RunOptions,
    bot: BotKind,
    games: u32,
    mut output: impl Write,
) -> Result<()> {
    let (mut runtime, campaign) = start(data, options)?;
    let seed = options.seed.clone().unwrap_or_else(Seed::random);
    let mut tally = Tally::default();
    let runs = seeds_from(seed.clone()).zip(1..).take(games as usize);
    for (seed, game) in runs.progress_count(games.into()).with_finish(ProgressFinish::AndClear) {
        let course = Course::deal(&campaign, Some(seed), options.difficulty)?;
        let (heading, run) = (Recording::of(&course), tally.play(&course, bot, &mut runtime)?);
        if let Some(path) = options.record_path(game) {
            storage::write(&path, &heading.with_play_of(&run))?;
        }
        tell_script_errors(&mut runtime);
    }
    let summary = Summary {
        games,
        wins: tally.wins(),
        median_ticks: tally.median_ticks(),
        losses: tally.losses,
        bot,
        difficulty: options.difficulty,
        seed: seed.to_string(),
    };
    Ok(print_json(&mut output, &summary)?)
}

#[cfg(test)]
mod tests {
    use super::{Command, parse, *};
    use crate::cli::drive::{LONGEST_LINE, next_line};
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
