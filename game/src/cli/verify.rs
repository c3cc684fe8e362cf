//! `escape replay --verify`.

use crate::{
    arena, duel,
    duel::{report::Report, view::length_of},
    engine::{json::print_json, storage, storage::sealed, task::block_on},
    escape::{descent, descent::replay::Unseen, replay::Replay, run::prelude::*},
};
use arena_netcode::Playhead;
use serde_json::json;
use std::io::Write;

#[derive(Serialize)]
struct Verdict {
    status: &'static str,
    ticks: Ticks,
    cause: Option<Cause>,
    file: String,
}

/// Plays each replay unseen, and writes a line of JSON for it to `output`. One that cannot be read,
/// or that differs, gets a line in `errors`. Returns whether all played as they were recorded.
pub fn verify_replays(
    data: &DataDir,
    files: &[PathBuf],
    mut output: impl Write,
    mut errors: impl Write,
) -> Result<bool> {
    let (mut runtime, mut passed) = (Runtime::new(data)?, true);
    for file in files {
        match verify(&mut runtime, file, &mut output) {
            Err(error @ Error::File { .. }) => {
                writeln!(errors, "escape: {error}")?;
                passed = false;
            }
            other => other?,
        }
    }
    Ok(passed)
}

fn verify(runtime: &mut Runtime, file: &Path, output: &mut impl Write) -> Result<()> {
    match &*sealed::mode_of(file).map_err(|flaw| flaw.notice(file))? {
        "duel" => verify_duel(file, output),
        "arena" => verify_arena(file, output),
        "descent" => verify_descent(file, output),
        _ => verify_escape(runtime, file, output),
    }
}

fn verify_escape(runtime: &mut Runtime, file: &Path, output: &mut impl Write) -> Result<()> {
    let replay = Replay::read(file)?;
    let mut run = Run::begin(&block_on(replay.course(&runtime.assets, &[]))?, runtime)?;
    let agreed = replay.recording.play(&mut run, runtime, |_| {})?;
    let ((status, cause), ticks) =
        (if agreed { run.status().fields() } else { ("differs", None) }, run.ticks());
    print_json(output, &Verdict { status, ticks, cause, file: file.display().to_string() })?;
    let cause = format!("tick {} is the first that differs, in level {}", ticks.0, run.legs.len());
    if agreed { Ok(()) } else { Err(Error::file(file, cause)) }
}

/// It holds what happened, so there is nothing to play again: reading it is the check.
fn verify_duel(file: &Path, output: &mut impl Write) -> Result<()> {
    let duel: duel::recording::Recording = storage::read(file).map_err(|flaw| flaw.notice(file))?;
    let Report { status, round, winner, .. } = Report::of(&duel);
    let (ticks, file) = (length_of(&duel), file.display().to_string());
    let verdict =
        json!({ "status": status, "ticks": ticks, "round": round, "winner": winner, "file": file });
    Ok(print_json(output, &verdict)?)
}

/// It holds what the teams saw, so the check is to read each one's view to its end.
fn verify_arena(file: &Path, output: &mut impl Write) -> Result<()> {
    let arena::replay::Replay { recording, .. } =
        storage::read(file).map_err(|flaw| flaw.notice(file))?;
    for team in recording.teams() {
        let read = Playhead::new(team).advance(&recording, recording.length());
        read.map_err(|error| Error::file(file, format!("it is damaged: {error}")))?;
    }
    let (finish, file) = (recording.finish.as_ref(), file.display().to_string());
    let (status, ticks) = finish.map_or(("playing", recording.length()), |it| ("over", it.length));
    let winner = finish.and_then(|it| it.outcome.verdict.winner());
    Ok(print_json(
        output,
        &json!({ "status": status, "ticks": ticks, "winner": winner, "file": file }),
    )?)
}

fn verify_descent(file: &Path, output: &mut impl Write) -> Result<()> {
    let recording: descent::replay::Recording =
        storage::read(file).map_err(|flaw| flaw.notice(file))?;
    let (run, agreed) = Unseen::replay(&recording, |_| {});
    let (status, cause) = if agreed { run.floor.stage.fields() } else { ("differs", None) };
    let (floor, moves, name) =
        (run.floor.depth + 1, run.recording.moves(), file.display().to_string());
    print_json(
        output,
        &json!({ "status": status, "floor": floor, "moves": moves, "cause": cause, "file": name }),
    )?;
    let cause = format!("it differs on floor {floor}, after {moves} moves were played");
    if agreed { Ok(()) } else { Err(Error::file(file, cause)) }
}
