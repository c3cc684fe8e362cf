use super::*;
use std::{fs, path::Path};

fn sample(name: &str) -> PathBuf {
    data("../game/samples").join(name)
}

/// One process lets bots play `games` runs on each difficulty, and another verifies them all.
fn bot_runs_replay(games: usize) {
    let folder = tempfile::tempdir().unwrap();
    let mut wins = 0;
    for (index, (difficulty, bot)) in
        [("relaxed", "swift"), ("normal", "paced"), ("hard", "swift"), ("hard", "paced")]
            .iter()
            .enumerate()
    {
        let arguments = format!(
            "simulate escape --games {} --seed r{index} --difficulty {difficulty} --bot {bot} --record {index}.replay",
            games / 4
        );
        wins += json_lines(&escape(&arguments).current_dir(&folder).output().unwrap())[0]["wins"]
            .as_u64()
            .unwrap();
    }
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    let verdicts =
        json_lines(&escape("replay --verify").args(files).current_dir(&folder).output().unwrap());
    let won = verdicts.iter().filter(|verdict| verdict["status"] == "won").count();
    assert_eq!((verdicts.len(), won as u64), (games, wins));
}

#[test]
fn bot_runs_replay_to_the_same_digests_in_another_process() {
    bot_runs_replay(12);
}

#[test]
#[ignore = "takes a minute or two: run scripts/test"]
fn a_thousand_bot_runs_replay_to_the_same_digests_in_another_process() {
    bot_runs_replay(1_000);
}

#[test]
fn a_driven_run_is_recorded_as_far_as_it_went() {
    let folder = tempfile::tempdir().unwrap();
    let output = run_with_input(
        escape("drive escape --record a.replay").current_dir(&folder),
        "left\nattack\nwait 7\n",
    );
    let end = json_lines(&output).pop().unwrap();
    let verdict =
        &json_lines(&escape("replay a.replay --verify").current_dir(&folder).output().unwrap())[0];
    assert_eq!((&verdict["status"], &verdict["ticks"]), (&end["status"], &end["tick"]));
    assert_refusal(
        &run_with_input(escape("drive escape --record .").current_dir(&folder), ""),
        "could not be saved",
    );
}

#[test]
fn verify_names_the_first_tick_that_differs_and_goes_on_to_the_next_file() {
    let files = ["replay-that-differs.replay", "replay-format-1-time.replay"].map(sample);
    let output = escape("replay --verify").args(files).output().unwrap();
    let lines: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    let fields: Vec<_> = lines
        .iter()
        .map(|line| (line["status"].as_str().unwrap(), line["ticks"].as_u64().unwrap()))
        .collect();
    assert_eq!((fields, output.status.code()), (vec![("differs", 32), ("lost", 2700)], Some(1)));
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("differs.replay: tick 32 is the first that differs")
    );
}

/// With at most this much memory for its data, which is about twice what a sound replay needs.
#[cfg(target_os = "linux")]
fn verify_under_a_cap(file: &Path) -> Output {
    let script = r#"ulimit -d 150000 && exec "$0" replay --verify "$1""#;
    Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_escape")])
        .arg(file)
        .output()
        .unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn truncated_altered_and_oversized_replays_are_refused_under_a_memory_cap() {
    let folder = tempfile::tempdir().unwrap();
    let (path, sound) = (folder.path().join("bad.replay"), sample("replay-format-1-won.replay"));
    assert_eq!(json_lines(&verify_under_a_cap(&sound))[0]["status"], "won");
    let mut bytes = fs::read(sound).unwrap();
    bytes[3_000] ^= 4;
    for bad in [&bytes[..2_000], &bytes[..], &[]] {
        fs::write(&path, bad).unwrap();
        assert_refusal(&verify_under_a_cap(&path), "bad.replay: it is cut short or altered");
    }
    fs::File::create(&path).unwrap().set_len(4 << 30).unwrap();
    assert_refusal(&verify_under_a_cap(&path), "over the limit of 8 MB");
    fs::write(&path, zip_bomb()).unwrap();
    assert_refusal(&verify_under_a_cap(&path), "unpacked, it is over the limit of 16 MB");
}

/// A sound container of about a megabyte that unpacks to a gigabyte of spaces.
#[cfg(target_os = "linux")]
fn zip_bomb() -> Vec<u8> {
    let mut megabyte = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::best());
    megabyte.write_all(&vec![b' '; 1 << 20]).and_then(|()| megabyte.flush()).unwrap();
    let body = [1_u32.to_le_bytes().into(), megabyte.get_ref().repeat(1_024)].concat();
    [&b"ESCAPE\x1a\n"[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

#[test]
fn a_match_of_arena_verifies_with_its_winner_and_length() {
    let output = escape("replay --verify").arg(sample("arena-format-2.replay")).output().unwrap();
    let verdict = &json_lines(&output)[0];
    assert_eq!((&verdict["status"], &verdict["winner"]), (&"over".into(), &"Moon".into()));
    assert_eq!(verdict["ticks"], 20309);
}

#[test]
fn a_match_of_arena_that_is_cut_short_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let whole = fs::read(sample("arena-format-2.replay")).unwrap();
    fs::write(folder.path().join("half.replay"), &whole[..whole.len() / 2]).unwrap();
    let output = escape("replay --verify half.replay").current_dir(&folder).output().unwrap();
    assert_refusal(&output, "half.replay: it is cut short");
}
