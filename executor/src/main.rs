//! The `escape` binary: reads the arguments and starts the game.

// No console window opens on Windows.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod arguments;

use arguments::{Arguments, Bot, Command, DrivenMode, Folders, Mode};
use clap::CommandFactory;
use game::{DataDir, Error, Launch, Trace};
use std::{env, io, io::ErrorKind, process::ExitCode};

/// The data that the program carries, so that it plays wherever it is installed.
static FILES: &[(&str, u32, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_large_blocks();
    desktop::attach_console();

    let arguments = Arguments::read().unwrap_or_else(|error| exit_with(error));
    if let Some(misuse) = arguments.misuse() {
        exit_with(Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, misuse));
    }
    match run(arguments) {
        Ok(status) => status,
        // Whoever read the output has had enough, as `head` does.
        Err(Error::Stream(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            desktop::report_failure("escape", error);
            ExitCode::FAILURE
        }
    }
}

/// Wrong usage, or the help or the version that was asked for.
fn exit_with(error: clap::Error) -> ! {
    if error.use_stderr() {
        desktop::show_if_unseen("escape", &error);
    }
    error.exit()
}

fn run(Arguments { command, file, common, window }: Arguments) -> Result<ExitCode, Error> {
    let (output, errors) = (io::stdout(), io::stderr());
    let status = |passed| if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    match command {
        Some(Command::Check { files, seeds, folders }) => {
            return game::check(
                &data(&folders)?,
                folders.user_dir.as_deref(),
                &files,
                seeds,
                output,
                errors,
            )
            .map(status);
        }
        Some(Command::Replay { files, verify: true, user, .. }) => {
            return game::verify_replays(&data(&user.folders)?, &files, output, errors).map(status);
        }
        Some(Command::Export { file, user_dir }) => game::export(user_dir.as_deref(), &file),
        Some(Command::Import { file, user_dir }) => {
            return game::import(user_dir.as_deref(), &file, errors).map(status);
        }
        Some(Command::Solve { level, budget, folders }) => {
            game::solve(&data(&folders)?, &level, budget, output)
        }
        Some(Command::Replay { mut files, window, user, .. }) => {
            let mut launch = user.launch();
            (launch.replay, launch.window_size) = (files.pop(), window);
            game::launch(&data(&user.folders)?, launch)
        }
        Some(Command::Join {
            invite,
            name,
            password,
            watch,
            autoplay,
            headless,
            trace,
            window,
            user,
        }) => {
            let mut launch = user.launch();
            (launch.online.name, launch.online.password) = (name, password);
            if headless {
                let user_dir = launch.user_dir.as_deref();
                game::join_as_bot(&invite, &launch.online, user_dir, output, errors)
            } else {
                (launch.online.invite, launch.window_size) = (Some(invite), window);
                (launch.play.autoplay, launch.online.watches) = (autoplay, watch);
                launch.play.trace = if trace { Trace::Known } else { Trace::Off };
                game::launch(&data(&user.folders)?, launch)
            }
        }
        None => game::launch(
            &data(&common.user.folders)?,
            Launch { file, ..window.launch(&common, None) },
        ),
        Some(Command::Play { mode, common, window }) => {
            game::launch(&data(&common.user.folders)?, window.launch(&common, Some(mode)))
        }
        Some(Command::Drive { mode, reveal, common }) => {
            let (data, input) = (&data(&common.user.folders)?, io::stdin().lock());
            match mode {
                DrivenMode::Escape => {
                    game::drive_escape(data, &common.run_options(), reveal, input, output)
                }
                DrivenMode::Descent => {
                    game::drive_descent(data, &common.descent_options(), reveal, input, output)
                }
                DrivenMode::Duel => game::drive_duel(data, &common.duel_options(), input, output),
            }
        }
        Some(Command::Simulate { mode, games, bot, without, common }) => {
            let data = &data(&common.user.folders)?;
            match mode {
                Mode::Escape => {
                    let bot =
                        if let Some(Bot::Escape(bot)) = bot { bot } else { Default::default() };
                    game::simulate_escape(data, &common.run_options(), bot, games, output)
                }
                Mode::Descent => {
                    let bot =
                        if let Some(Bot::Descent(bot)) = bot { bot } else { Default::default() };
                    game::simulate_descent(
                        data,
                        &common.descent_options(),
                        (bot, without),
                        games,
                        output,
                    )
                }
                Mode::Duel => {
                    game::simulate_duel(data, &common.duel_options(), games, output, errors)
                }
                Mode::Arena => game::simulate_arena(data, &common.arena_options(), games, output),
            }
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

fn data(folders: &Folders) -> Result<DataDir, Error> {
    let carried = || DataDir::carried(FILES, env!("CARGO_MANIFEST_DIR"), env!("OUT_DIR"));
    folders.data_dir.as_deref().map_or_else(carried, DataDir::at)
}

/// Has the C library give large blocks back to the system.
///
/// Left alone, glibc raises both bounds when the first picture is freed, and from then on keeps what
/// a mode has let go of: about 40 MB after a game of each. The second bound is above the few
/// megabytes that software GL frees after every frame, which would be faulted in again for the next.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the standard library has no call for it")]
fn give_back_large_blocks() {
    for (bound, bytes) in [(libc::M_MMAP_THRESHOLD, 256 << 10), (libc::M_TRIM_THRESHOLD, 8 << 20)] {
        // SAFETY: it takes two numbers, and `main` calls this before any other thread exists.
        unsafe { libc::mallopt(bound, bytes) };
    }
}
