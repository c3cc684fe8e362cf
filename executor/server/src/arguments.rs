//! The command line.

use clap::{Parser, value_parser};
use net::{DEFAULT_PORT, Relay};
use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};
use user_text::{GAME_NAME, PASSWORD, SEED};

pub const LONGEST_WAIT: u32 = 3600;

/// A dedicated server for Escape's Arena. It prints its invite, and then hosts match after match.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    /// The address and UDP port to listen on; port 0 takes a free one [default: 0.0.0.0:47820]
    #[arg(long, value_name = "ADDR", value_parser = address)]
    pub bind: Option<SocketAddr>,
    /// An iroh relay, through which players reach a server behind a router [default: none]
    #[arg(long, value_name = "URL")]
    pub relay: Option<Relay>,
    /// How many teams, from 2 to 4 [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=4))]
    pub teams: Option<u32>,
    /// How many seats each team has, from 1 to 4 [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=4))]
    pub team_size: Option<u32>,
    /// A TOML file with these settings and the lobby's; the options here override it
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The game's name, in the lobby and on the LAN [default: Escape server]
    #[arg(long, value_parser = |text: &str| GAME_NAME.check(text))]
    pub name: Option<String>,
    /// Asked of everyone who joins; a config file keeps it out of the process list
    #[arg(long, value_parser = |text: &str| PASSWORD.check(text))]
    pub password: Option<String>,
    /// Lets a player who gives it run the game; a config file keeps it out of the process list
    #[arg(long, value_name = "PASSWORD", value_parser = |text: &str| PASSWORD.check(text))]
    pub admin_password: Option<String>,
    /// How long ready players wait for more before bots take the empty seats [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(..=i64::from(LONGEST_WAIT)))]
    pub wait: Option<u32>,
    /// Decides the maps and the dice, so whoever knows it can foresee them [default: secret]
    #[arg(long, value_parser = |text: &str| SEED.check(text))]
    pub seed: Option<String>,
    /// The folder for the server's identity [default: the platform's data folder for Escape]
    #[arg(long, value_name = "DIR")]
    pub user_dir: Option<PathBuf>,
    /// A data folder whose arena/*.toml replace the built-in tuning
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

/// An IP address, with or without a port.
pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim();
    let bare = || text.trim_matches(['[', ']']).parse().map(|ip: IpAddr| (ip, DEFAULT_PORT).into());
    text.parse().or_else(|_| bare()).map_err(|_| "write an address such as 0.0.0.0:47820")
}
