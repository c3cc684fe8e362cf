use crate::{
    Game,
    any_replay::AnyReplay,
    duel::{Report, view::length_of},
    engine::{DataDir, Error, Result, Runtime, Ticks, print_json, storage},
    escape::{
        replay::{Playback, Recording},
        rules::event::Cause,
    },
};
use serde::Serialize;
use serde_json::json;
use std::{
    io::Write,
    path::{Path, PathBuf},
};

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
    let (mut runtime, mut passed) = (Runtime::new(data, Game)?, true);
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
    match storage::read(file).map_err(|flaw| Error::file(file, flaw))? {
        AnyReplay::Escape(run) => verify_run(runtime, &run, file, output),
        // It holds what happened, so there is nothing to play again: reading it was the check.
        AnyReplay::Duel(duel) => {
            let Report { status, round, winner, .. } = Report::of(&duel);
            let (ticks, file) = (length_of(&duel.rounds), file.display().to_string());
            let verdict = json!({ "status": status, "ticks": ticks, "round": round, "winner": winner, "file": file });
            Ok(print_json(output, &verdict)?)
        }
    }
}

fn verify_run(
    runtime: &mut Runtime,
    recording: &Recording,
    file: &Path,
    output: &mut impl Write,
) -> Result<()> {
    let mut run = recording.stage(runtime, &[], file)?.begin(runtime)?;
    let agreed = Playback(recording).play(&mut run, runtime, |_, _| {});
    let ending = run.status(runtime).fields();
    run.close(runtime);
    let (agreed, ticks) = (agreed?, run.ticks);
    let (status, cause) = if agreed { ending } else { ("differs", None) };
    print_json(output, &Verdict { status, ticks, cause, file: file.display().to_string() })?;
    if agreed {
        return Ok(());
    }
    let level = run.level_number();
    Err(Error::file(file, format!("tick {} is the first that differs, in level {level}", ticks.0)))
}
