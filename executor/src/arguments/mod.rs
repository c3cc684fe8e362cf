//! The command line. Its names are a public interface.

mod meaning;
mod misuse;

use clap::{
    Args, CommandFactory, Parser, Subcommand, ValueEnum,
    builder::{PathBufValueParser, TypedValueParser},
    error::ContextKind,
    value_parser,
};
use game::{
    BotKind, Chooser, DescentBot, Difficulty, HeroKind, Invite, Language, Rank, Seed, Skill, Tool,
    WindowSize,
};
use std::{net::SocketAddr, path::PathBuf, str::FromStr};

/// Escape: three rooms, a clock, and chests that hide keys, weapons and worse.
#[derive(Parser)]
#[command(name = "escape", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A pack, a replay, a language or an export, to take as if it were dropped on the window
    #[arg(value_parser = PathBufValueParser::new().try_map(existing), conflicts_with_all = ["override_scene", "daily", "ghost", "autoplay", "tour", "frames"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub window: Window,
}

impl Arguments {
    /// Of this process.
    pub fn read() -> Result<Self, clap::Error> {
        Self::try_parse().map_err(|error| {
            // clap suggests a command for a mistyped one only if the word cannot be a file.
            let commands_only = Self::command().mut_arg("file", |it| it.long("file").hide(true));
            let is_a_slip = |error: &clap::Error| {
                let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
                error.get(ContextKind::SuggestedSubcommand).is_some()
                    && word.is_some_and(|it| !it.contains('.'))
            };
            commands_only.try_get_matches().err().filter(is_a_slip).unwrap_or(error)
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a mode
    Play {
        mode: Mode,
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        window: Window,
    },
    /// Join a game of Arena, or a duel
    Join {
        /// As the host or the server gave it, or just an address
        invite: Invite,
        /// What the others see [default: as in the settings]
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        name: Option<String>,
        /// For a game that has one
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = |text: &str| user_text::PASSWORD.check(text))]
        password: Option<String>,
        /// Take no seat, and watch
        #[arg(long, conflicts_with_all = ["autoplay", "trace"])]
        watch: bool,
        /// A bot plays
        #[arg(long)]
        autoplay: bool,
        /// Open no window: play one match, and print how it went as JSON
        #[arg(long, requires = "autoplay", conflicts_with_all = ["window", "trace"])]
        headless: bool,
        /// Print the team's view ten times a second
        #[arg(long)]
        trace: bool,
        /// The window's size [default: as in the settings]
        #[arg(long, value_name = "WIDTHxHEIGHT")]
        window: Option<WindowSize>,
        #[command(flatten)]
        user: User,
    },
    /// Watch a replay, or with --verify, check that replays still play as they were recorded
    Replay {
        /// The replay; with --verify, any number of them
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// Play unseen, and print each one's status and ticks as JSON
        #[arg(long)]
        verify: bool,
        /// The window's size [default: as in the settings]
        #[arg(long, value_name = "WIDTHxHEIGHT")]
        window: Option<WindowSize>,
        #[command(flatten)]
        user: User,
    },
    /// Say what is wrong with levels, packs and languages, or with no FILE, with all of the game's data and your languages
    Check {
        /// The levels to check, the packs as folders or zips, and the languages as .ftl files
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        /// How many seeds to deal for each level
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
        seeds: u32,
        #[command(flatten)]
        folders: Folders,
    },
    /// Search a level without dealt chests for the win with the fewest steps, and print it as JSON
    Solve {
        /// The level's file
        level: PathBuf,
        /// How many positions to look at before giving up
        #[arg(long, value_name = "N", default_value_t = game::USUAL_BUDGET, value_parser = value_parser!(u32).range(1..=100_000_000))]
        budget: u32,
        #[command(flatten)]
        folders: Folders,
    },
    /// Write your settings, saves, records, replays, packs and languages to a zip, for a browser or another machine
    Export {
        /// The zip to make
        file: PathBuf,
        /// The folder of your files, if not the usual one
        #[arg(long, value_name = "DIR")]
        user_dir: Option<PathBuf>,
    },
    /// Add the files of such a zip to your own, which are all kept
    Import {
        /// The zip
        file: PathBuf,
        /// The folder of your files, if not the usual one
        #[arg(long, value_name = "DIR")]
        user_dir: Option<PathBuf>,
    },
    /// Play from standard input, with no window, and print each state as JSON
    ///
    /// One command a line. In escape: up, down, left, right, attack, interact, wait TICKS.
    /// In duel: both players' slots, such as `2 4`.
    /// In descent: open X Y, strike X Y, go X Y, choose N, use FLASK, throw X Y, mark X Y NOTE.
    Drive {
        mode: DrivenMode,
        /// Also print what a player could not know
        #[arg(long)]
        reveal: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Let a bot play many games, with no window, and print a summary as JSON
    Simulate {
        mode: Mode,
        /// How many games to play
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=10_000_000))]
        games: u32,
        /// In escape: swift acts at once, and paced stands in for a person [default: paced]. In descent: blind, local or planner [default: planner]
        #[arg(long, value_name = "NAME", value_parser = bot)]
        bot: Option<Bot>,
        /// In descent, the planner plays without this: shapes, flasks, bombs, patterns or boons
        #[arg(long, value_name = "NAME", value_parser = named::<Tool>("shapes, flasks, bombs, patterns or boons"))]
        without: Option<Tool>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Mode {
    /// Find the keys and leave before the clock runs out
    Escape,
    /// Twelve floors, where runes tell what the chests hide
    Descent,
    /// Two fighters choose in secret, and the faster acts first
    Duel,
    /// Teams with limited sight hunt loot, bosses and each other
    Arena,
}

#[derive(Clone, Copy)]
pub enum Bot {
    Escape(BotKind),
    Descent(DescentBot),
}

/// The modes that wait for each input.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DrivenMode {
    /// Find the keys and leave before the clock runs out
    Escape,
    /// Twelve floors, where runes tell what the chests hide
    Descent,
    /// Two fighters choose in secret, and the faster acts first
    Duel,
}

#[derive(Args)]
pub struct Common {
    /// Any text; the same seed deals the same game [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// relaxed, normal or hard
    #[arg(long, value_name = "NAME", default_value_t, value_parser = named::<Difficulty>("relaxed, normal or hard"))]
    difficulty: Difficulty,
    /// Today's daily run: its seed, on normal
    #[arg(long, conflicts_with_all = ["seed", "difficulty", "override_scene"])]
    daily: bool,
    /// Write the replay to this file, and those of later runs to FILE-2, FILE-3...
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Start in this level
    #[arg(long, value_name = "FILE")]
    override_scene: Option<PathBuf>,
    /// Start in this cell of that level, counted from 0,0 at its top left
    #[arg(long, value_name = "X,Y", requires = "override_scene")]
    start: Option<game::Cell>,
    /// In descent: wanderer, lamplighter, smith or alchemist [default: wanderer]
    #[arg(long, value_name = "NAME", conflicts_with = "daily", value_parser = named::<HeroKind>("wanderer, lamplighter, smith or alchemist"))]
    hero: Option<HeroKind>,
    /// In descent: how many hardships the run has, from 0 to 10 [default: 0]
    #[arg(long, value_name = "N", conflicts_with = "daily", value_parser = rank)]
    rank: Option<Rank>,
    /// In a duel: both fighters [default: the players choose, or else the seed]
    #[arg(long, value_name = "ID,ID", value_parser = pair::<String>)]
    fighters: Option<[String; 2]>,
    /// In a duel: the stage [default: the seed chooses]
    #[arg(long, value_name = "ID")]
    stage: Option<String>,
    /// In a duel: human, random, greedy, wary, sharp or search for each seat; in simulate, also seer [default: humans; in simulate, search]
    #[arg(long, value_name = "NAME,NAME", value_parser = pair::<Chooser>)]
    players: Option<[Chooser; 2]>,
    /// In Arena: how many teams [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=4))]
    teams: Option<u8>,
    /// In Arena: how many seats each team has [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=4))]
    team_size: Option<u8>,
    /// In Arena: standard, quick, brawl or expedition [default: standard]
    #[arg(long, value_name = "NAME", value_parser = named::<game::Preset>("standard, quick, brawl or expedition"))]
    preset: Option<game::Preset>,
    /// In Arena: novice, regular or veteran, for all bots or for each team's [default: regular]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = named::<Skill>("novice, regular or veteran"))]
    skills: Vec<Skill>,
    #[command(flatten)]
    pub user: User,
}

#[derive(Args)]
pub struct User {
    /// en, es, pt, ru, or the code of a file in your languages folder [default: as in the settings]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
    /// Where a game that you host listens; a loopback address also turns LAN discovery and relays off [default: 0.0.0.0:47820]
    #[arg(long, value_name = "ADDRESS:PORT")]
    bind: Option<SocketAddr>,
    #[command(flatten)]
    pub folders: Folders,
}

#[derive(Args)]
pub struct Folders {
    /// The game's data folder [default: the program's own; under Cargo, the checkout's]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The folder for settings, saves, records, replays, levels, languages and music [default: the platform's usual places]
    #[arg(long, value_name = "DIR")]
    pub user_dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Window {
    /// The window's size [default: as in the settings]
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    window: Option<WindowSize>,
    /// Race this replay, on its levels, seed and difficulty
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "difficulty", "daily", "override_scene"])]
    ghost: Option<PathBuf>,
    /// A bot plays
    #[arg(long)]
    autoplay: bool,
    /// Bots play each mode in turn, without end
    #[arg(long, conflicts_with = "ghost")]
    tour: bool,
    /// Print the state as `drive` does, whenever the hero has finished an action; in Arena, ten times a second
    #[arg(long)]
    trace: bool,
    /// Add to the trace what a player could not know
    #[arg(long, requires = "trace")]
    reveal: bool,
    /// Draw N frames of play as fast as possible, and exit
    #[arg(long, value_name = "N", requires = "frame_times", value_parser = value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Write each of those frames' microseconds on a line of this file
    #[arg(long, value_name = "FILE", requires = "frames")]
    frame_times: Option<PathBuf>,
    /// Draw those frames with Fyrox's default renderer, for comparison
    #[arg(long, requires = "frames")]
    stock_renderer: bool,
    /// In those frames only copy a picture to the window, for comparison
    #[arg(long, requires = "frames", conflicts_with = "stock_renderer")]
    bare_copy: bool,
}

fn named<T: FromStr>(choices: &'static str) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| text.trim().parse().map_err(|_| format!("choose {choices}"))
}

/// A mistyped command comes here too.
fn existing(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.exists() { Ok(path) } else { Err("there is no such file, and no such command") }
}

fn bot(text: &str) -> Result<Bot, String> {
    let of_the_descent = named("swift or paced, or in descent blind, local or planner")(text);
    text.trim().parse().map(Bot::Escape).or(of_the_descent.map(Bot::Descent))
}

fn rank(text: &str) -> Result<Rank, String> {
    Rank::try_from(text.trim().parse().unwrap_or(u32::MAX))
}

fn pair<T: FromStr<Err: ToString>>(text: &str) -> Result<[T; 2], String> {
    let (one, two) = text.split_once(',').ok_or("give two, with a comma between them")?;
    let parse = |part: &str| part.trim().parse().map_err(|error: T::Err| error.to_string());
    Ok([parse(one)?, parse(two)?])
}
