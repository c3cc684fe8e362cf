//! `drive duel` and `simulate duel`. Neither needs the engine.

use super::drive::{Driven, drive, words_of};
use crate::{
    duel::{
        assets::load_roster,
        options::{Chooser, DuelOptions},
        report::Report,
        session::DuelSession,
    },
    engine::{json::print_json, prelude::*, storage},
};
use duel_rules::{Computer, Entrant, Slot, Summary, Tournament};
use indicatif::{ProgressFinish, ProgressIterator};
use serde::Serialize;
use std::{
    io,
    io::{BufRead, Write},
};

/// Plays a duel from `input`, whose lines each have both players' slots, such as `2 4`. Writes the
/// state to `output` as a line of JSON at the start and after each round.
pub fn drive_duel(
    data: &DataDir,
    options: &DuelOptions,
    input: impl BufRead,
    output: impl Write,
) -> Result<()> {
    let roster = load_roster(data)?;
    let named = (options.named_fighters(&roster, data)?, options.named_stage(&roster, data)?);
    let seed = options.seed.clone().unwrap_or_else(Seed::random);
    let session = DuelSession::new(&roster, named, Default::default(), seed);
    drive(DrivenBout { session, record: options.record.as_deref() }, input, output)
}

struct DrivenBout<'a> {
    session: DuelSession,
    record: Option<&'a Path>,
}

impl Driven for DrivenBout<'_> {
    fn is_over(&self) -> bool {
        self.session.recording.is_over()
    }

    fn obey(&mut self, line: &[u8]) -> Result<Result<(), String>> {
        let play =
            |slots| self.session.play(slots).map(drop).map_err(|refusal| refusal.to_string());
        Ok(parse(line).and_then(play))
    }

    fn state(&self) -> impl Serialize {
        Report::of(&self.session.recording)
    }

    fn record(&self) -> Result<()> {
        Ok(self.record.map_or(Ok(()), |path| storage::write(path, &self.session.recording))?)
    }
}

fn parse(line: &[u8]) -> Result<[Slot; 2], String> {
    let slots =
        words_of(line)?.into_iter().map(|word| word.parse().ok().and_then(Slot::from_number));
    match Vec::from_iter(slots)[..] {
        [Some(one), Some(two)] => Ok([one, two]),
        _ => Err("give both players' slots, each from 1 to 4, such as `2 4`".into()),
    }
}

#[derive(Serialize)]
struct Results {
    #[serde(flatten)]
    summary: Summary,
    players: [Entrant; 2],
    seed: String,
}

/// Lets computers play `games` duels, round the stages and, unless the options name two fighters,
/// round every pairing. `search` takes the seat of any human. Writes a summary to `output` as a line
/// of JSON, and the same as tables to `tables`.
pub fn simulate_duel(
    data: &DataDir,
    options: &DuelOptions,
    games: u32,
    mut output: impl Write,
    tables: impl Write,
) -> Result<()> {
    let mut roster = load_roster(data)?;
    if let Some(stage) = options.named_stage(&roster, data)? {
        roster.stages = vec![roster.stages.swap_remove(stage)];
    }
    let players = options.players.map(|player| match player {
        Chooser::Seer => Entrant::Seer,
        other => other.computer().unwrap_or(Computer::Search).into(),
    });
    let seed = options.seed.clone().unwrap_or_else(Seed::random);
    let fighters = options.named_fighters(&roster, data)?;
    let mut tournament = Tournament::new(&roster, players, fighters, seed.clone());
    for game in (0..games).progress().with_finish(ProgressFinish::AndClear) {
        tournament.play(game);
    }
    let results = Results { summary: tournament.summary(), players, seed: seed.to_string() };
    write_tables(&results.summary, tables)?;
    Ok(print_json(&mut output, &results)?)
}

fn write_tables(summary: &Summary, mut output: impl Write) -> io::Result<()> {
    let percent =
        |share: Option<&f64>| share.map_or("-".into(), |share| format!("{:.0}%", share * 100.0));
    let heading: String = summary.fighters.keys().map(|id| format!("{id:>9.8}")).collect();
    writeln!(output, "{:<12}{heading}      all", "beats")?;
    for (id, rivals) in &summary.pairings {
        let against = summary.fighters.keys().map(|rival| rivals.get(rival));
        let shares = against.chain([summary.fighters.get(id)]);
        let row: String = shares.map(|share| format!("{:>9}", percent(share))).collect();
        writeln!(output, "{id:<12}{row}")?;
    }
    writeln!(output, "\nchooses")?;
    for (id, abilities) in &summary.abilities {
        let shares =
            abilities.iter().map(|(ability, share)| format!("{ability} {}", percent(Some(share))));
        writeln!(output, "{id:<12}{}", Vec::from_iter(shares).join(", "))?;
    }
    Ok(())
}
