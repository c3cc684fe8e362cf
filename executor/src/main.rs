//! The `escape` binary: reads the arguments and starts the game.

mod allocator;
mod arguments;
mod carried;

use arguments::{Arguments, Command, DrivenMode, Folders, Mode};
use clap::{CommandFactory, Parser};
use game::{DataDir, Error, Trace};
use std::{io, io::ErrorKind, process::ExitCode};

fn main() -> ExitCode {
    allocator::give_back_large_blocks();
    let arguments = Arguments::parse();
    if let Some(misuse) = arguments.misuse() {
        Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, misuse).exit();
    }
    match run(arguments) {
        Ok(status) => status,
        // Whoever read the output has had enough, as `head` does.
        Err(Error::Stream(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("escape: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { command, common, window }: Arguments) -> Result<ExitCode, Error> {
    match command {
        Some(Command::Check { files, seeds, folders }) => {
            let passed = game::check(&data(&folders)?, &files, seeds, io::stdout(), io::stderr())?;
            return Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        Some(Command::Replay { files, verify: true, user, .. }) => {
            let passed =
                game::verify_replays(&data(&user.folders)?, &files, io::stdout(), io::stderr())?;
            return Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        Some(Command::Replay { mut files, window, user, .. }) => {
            let mut launch = user.launch();
            (launch.replay, launch.window.size) = (files.pop(), window);
            game::launch(&data(&user.folders)?, launch)
        }
        Some(Command::Join { invite, name, password, autoplay, headless, trace, window, user }) => {
            let mut launch = user.launch();
            (launch.online.name, launch.online.password) = (name, password);
            if headless {
                game::join_as_bot(
                    &invite,
                    &launch.online,
                    launch.user_dir.as_deref(),
                    io::stdout(),
                    io::stderr(),
                )
            } else {
                (launch.online.invite, launch.autoplay, launch.window.size) =
                    (Some(invite), autoplay, window);
                launch.trace = if trace { Trace::Known } else { Trace::Off };
                game::launch(&data(&user.folders)?, launch)
            }
        }
        None => game::launch(&data(&common.user.folders)?, window.launch(&common, None)),
        Some(Command::Play { mode, common, window }) => {
            game::launch(&data(&common.user.folders)?, window.launch(&common, Some(mode)))
        }
        Some(Command::Drive { mode: DrivenMode::Escape, reveal, common }) => game::drive_escape(
            &data(&common.user.folders)?,
            &common.run_options(),
            reveal,
            io::stdin().lock(),
            io::stdout(),
        ),
        Some(Command::Simulate { mode: Mode::Escape, games, bot, common }) => {
            game::simulate_escape(
                &data(&common.user.folders)?,
                &common.run_options(),
                bot,
                games,
                io::stdout(),
            )
        }
        Some(Command::Drive { mode: DrivenMode::Duel, common, .. }) => game::drive_duel(
            &data(&common.user.folders)?,
            &common.duel_options(),
            io::stdin().lock(),
            io::stdout(),
        ),
        Some(Command::Simulate { mode: Mode::Duel, games, common, .. }) => game::simulate_duel(
            &data(&common.user.folders)?,
            &common.duel_options(),
            games,
            io::stdout(),
            io::stderr(),
        ),
        Some(Command::Simulate { mode: Mode::Arena, games, common, .. }) => game::simulate_arena(
            &data(&common.user.folders)?,
            &common.arena_options(),
            games,
            io::stdout(),
        ),
    }?;
    Ok(ExitCode::SUCCESS)
}

fn data(folders: &Folders) -> Result<DataDir, Error> {
    folders.data_dir.as_deref().map_or_else(carried::data, DataDir::at)
}
