//! The replays and saves of every mode.

use super::{play, with_runtime};
use crate::{
    arena, duel,
    engine::{
        storage::{Flaw, Stored, sealed},
        task::block_on,
    },
    escape::{
        descent::{self, replay::Unseen},
        replay::{Recording, Replay},
        run::prelude::*,
    },
};
use arena_netcode::Playhead;
use serde::de::IgnoredAny;

const NAME: &str = "fuzz.replay";
/// Of each team's view of a match.
const LONGEST_WATCHED: Ticks = Ticks::from_seconds(5);

/// Reads `input` as a replay, and plays it. JSON is sealed first: no change to a sealed file would get
/// past its checksum.
pub fn replays(input: &[u8]) -> Result<()> {
    with_runtime(|runtime| {
        let file = match input {
            [b'{', ..] => sealed::seal_json(sealed::REPLAY_FORMAT, input)?,
            _ => input.into(),
        };
        let keys: BTreeMap<String, IgnoredAny> =
            sealed::unseal(&file, sealed::REPLAY_FORMAT).map_err(refusal)?;
        match keys.keys().next().map(String::as_str) {
            Some("arena") => watch_a_match(&read(&file)?),
            Some("descent") => play_the_descent(&read(&file)?),
            Some("duel") => sum_up_a_duel(&read(&file)?),
            _ => play_escape(read(&file)?, runtime)?,
        }
        Ok(())
    })
}

fn refusal(flaw: Flaw) -> Error {
    flaw.notice(NAME.as_ref()).into()
}

/// What is taken can be written, and is then taken again.
fn read<T: Stored>(file: &[u8]) -> Result<T> {
    let taken = T::decode(file).map_err(refusal)?;
    T::decode(&taken.encode().expect("it was read")).expect("it was written");
    Ok(taken)
}

/// It enters the last level as Continue does. Digests are not looked at, since anyone can work them out.
fn play_escape(recording: Recording, runtime: &mut Runtime) -> Result<()> {
    assert!(recording.played().len() <= recording.length() && !recording.file_name().is_empty());
    let replay = Replay { path: NAME.into(), recording: Arc::new(recording) };
    let (course, recording) = (block_on(replay.course(&runtime.assets, &[]))?, &replay.recording);
    let mut run = recording.enter_level_at(recording.ticks(), &course, runtime)?;
    recording.agrees(&run);
    let moments = &recording.legs[run.index()].moments;
    play(&mut run, runtime, &Vec::from_iter(moments.iter().filter_map(|moment| moment.1)))
}

/// It plays each floor from its stored start, whatever the digests say.
fn play_the_descent(recording: &descent::replay::Recording) {
    assert!(!recording.file_name().is_empty());
    Unseen::replay(recording, |_| {});
    for (depth, leg) in recording.legs.iter().enumerate() {
        let mut run = Unseen::at(recording, depth);
        for &(made, _) in &leg.moves {
            _ = run.play(made);
        }
        run.view();
    }
}

fn sum_up_a_duel(recording: &duel::recording::Recording) {
    assert!(!recording.file_name().is_empty());
    duel::view::length_of(recording);
    serde_json::to_string(&duel::report::Report::of(recording)).expect("a report is plain data");
    for seat in duel_rules::Seat::BOTH {
        duel::view::summary::Tally::of(&recording.rounds, seat);
    }
}

fn watch_a_match(replay: &arena::replay::Replay) {
    assert!(!replay.file_name().is_empty());
    for team in replay.recording.teams() {
        _ = Playhead::new(team).advance(&replay.recording, LONGEST_WATCHED);
    }
}
