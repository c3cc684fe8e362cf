//! The `escape` binary: reads the arguments and starts the game.

mod arguments;

use arguments::{Arguments, Command, Common, Mode};
use clap::Parser;
use game::{DataDir, Error};
use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has had enough, as `head` does.
        Err(Error::Stream(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("escape: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { command, common, window }: Arguments) -> Result<(), Error> {
    match command {
        None => game::launch(&data(&common)?, window.launch(&common, None)),
        Some(Command::Play { mode, common, window }) => {
            game::launch(&data(&common)?, window.launch(&common, Some(mode)))
        }
        Some(Command::Drive { mode: Mode::Escape, reveal, common }) => game::drive_escape(
            &data(&common)?,
            &common.run_options(),
            reveal,
            io::stdin().lock(),
            io::stdout(),
        ),
        Some(Command::Simulate { mode: Mode::Escape, games, bot, common }) => {
            game::simulate_escape(&data(&common)?, &common.run_options(), bot, games, io::stdout())
        }
    }
}

fn data(common: &Common) -> Result<DataDir, Error> {
    common.data_dir.as_deref().map_or_else(DataDir::find, DataDir::at)
}
