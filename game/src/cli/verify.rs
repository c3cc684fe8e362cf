//! `escape replay --verify`.

use crate::{
    duel,
    duel::{report::Report, view::length_of},
    engine::{json::print_json, storage, storage::sealed, task::block_on},
    escape::{replay::Replay, run::prelude::*},
};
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
    if sealed::mode_of(file).map_err(|flaw| flaw.notice(file))? == "duel" {
        return verify_duel(file, output);
    }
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
    let (ticks, file) = (length_of(&duel.rounds), file.display().to_string());
    let verdict =
        json!({ "status": status, "ticks": ticks, "round": round, "winner": winner, "file": file });
    Ok(print_json(output, &verdict)?)
}
