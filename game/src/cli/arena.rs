//! Arena without a window: `simulate arena`, and `join --headless`.

use crate::{
    arena::{assets::load_tuning, options::ArenaOptions, terms::Terms},
    engine::{
        json::print_json,
        online::{OnlineOptions, joining::Joining},
        prelude::*,
        storage::Folders,
        task::on_all_cores,
    },
};
use arena_bots::{Skill, Summary, Tournament};
use indicatif::ProgressBar;
use net::Invite;
use serde::Serialize;
use std::io::Write;

#[derive(Serialize)]
struct Results {
    #[serde(flatten)]
    summary: Summary,
    skills: Vec<Skill>,
    seed: String,
}

/// Lets bots play `games` matches on a preset's terms, each on a map of its own and with weapons drawn by lot. Writes a
/// summary to `output` as a line of JSON.
pub fn simulate_arena(
    data: &DataDir,
    options: &ArenaOptions,
    games: u32,
    mut output: impl Write,
) -> Result<()> {
    let (tuning, Terms { settings, skills, .. }) = (load_tuning(data)?, Terms::new(options));
    let skills = Vec::from_iter(skills.into_iter().take(settings.teams.len()));
    let seed = options.seed.clone().unwrap_or_else(Seed::random);
    let tournament =
        Tournament { settings, skills: skills.clone(), seed: seed.clone(), draws_weapons: true };
    let progress = ProgressBar::new(games.into());
    let play = |number| tournament.play(&tuning, number).inspect(|_| progress.inc(1));
    let summary = tournament.summary(&on_all_cores(1..=games, play)?);
    progress.finish_and_clear();
    Ok(print_json(&mut output, &Results { summary, skills, seed: seed.to_string() })?)
}

/// Joins the game at `invite`, lets a bot play one match in real time, and writes how that went to
/// `output` as a line of JSON. What is known of servers is kept in `user_dir`, or else in the usual
/// place, and trouble with that is told to `problems`.
pub fn join_as_bot(
    invite: &Invite,
    options: &OnlineOptions,
    user_dir: Option<&Path>,
    mut output: impl Write,
    mut problems: impl Write,
) -> Result<()> {
    let name = options.name.clone().unwrap_or("Bot".into());
    let mut joining =
        Joining::new(invite.clone(), name, online::Game::Arena, Folders::find(user_dir).as_ref());
    let (dialled, hello) = joining.call(options.password.clone());
    let client = arena_netcode::Client::dial(&dialled, hello);
    let report = arena_netcode::autoplay(client, Skill::Regular, |client| {
        for trouble in joining.follow(client.met()) {
            let _ = writeln!(problems, "escape: {trouble}");
        }
    });
    let report =
        report.map_err(|failure| Error::Match(format!("{}: {failure}", invite.place())))?;
    Ok(print_json(&mut output, &report)?)
}
