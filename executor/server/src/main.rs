//! A dedicated server for Arena. It needs no display, no sound and no files.

mod agones;
mod arguments;
mod config_file;
mod signals;

use agones::Agones;
use arena_netcode::Server;
use arena_rules::Tuning;
use arguments::Arguments;
use clap::Parser;
use config_file::ConfigFile;
use directories::ProjectDirs;
use net::{Identity, Listener};
use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::atomic::Ordering,
};

/// The game hosts under the same one, so a machine keeps its fingerprint either way.
const IDENTITY_FILE: &str = "identity";
/// In the order of [`Tuning::FILES`].
const BUILT_IN_TUNING: [&str; 7] = [
    include_str!("../../../data/arena/match.toml"),
    include_str!("../../../data/arena/weapons.toml"),
    include_str!("../../../data/arena/items.toml"),
    include_str!("../../../data/arena/creatures.toml"),
    include_str!("../../../data/arena/bosses.toml"),
    include_str!("../../../data/arena/loot.toml"),
    include_str!("../../../data/arena/structures.toml"),
];

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // The libraries' own lines could be caused by any stranger, without limit.
    let filter = env_logger::Env::default()
        .default_filter_or("off,escape_server=info,arena_netcode=info,online=info");
    env_logger::Builder::from_env(filter).format_target(false).init();
    match serve(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let file = arguments.config.as_deref().map(ConfigFile::read).transpose()?.unwrap_or_default();
    let plan = file.plan(arguments);
    let tuning = match &arguments.data_dir {
        Some(folder) => Tuning::load(&disk::Disk, &folder.join("arena"))?,
        None => Tuning::from_texts(BUILT_IN_TUNING)?,
    };

    let summary = plan.summary();
    let mut server = Server::new(&tuning, plan.config)?;

    let identity_file = user_folder(arguments)?.join(IDENTITY_FILE);
    let listener =
        Listener::bind(plan.bind, &Identity::load_or_create(&identity_file)?, &plan.relays)?;
    // Whoever has read the invite may stop the server, so this comes first.
    let stop = signals::watch().map_err(|error| format!("cannot watch for signals: {error}"))?;
    if let Err(error) = writeln!(io::stdout(), "{}", listener.invite()) {
        log::warn!("the invite could not be printed: {error}");
    }
    log::info!("listening on UDP {}; key in {}", listener.address(), identity_file.display());
    log::info!("{summary}");

    let mut agones = Agones::start(listener.invite())?;
    online::run(&mut server, &listener, |game| {
        !stop.load(Ordering::Relaxed) && agones.as_mut().is_none_or(|it| it.goes_on(game))
    });
    Ok(())
}

fn user_folder(arguments: &Arguments) -> Result<PathBuf, &'static str> {
    let usual = || Some(ProjectDirs::from("", "", "Escape")?.data_dir().to_owned());
    let folder = arguments.user_dir.clone().or_else(usual);
    folder.ok_or("there is no home folder to keep the server's identity in. Give --user-dir")
}
