use super::*;
use std::{fs, path::Path};

#[test]
fn drive_prints_each_round_refuses_what_cannot_be_played_and_ends_with_the_duel() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!(
        "\u{feff} 2\t1 \r\n2 2\n0 5\n1\n{}",
        "1 2\n3 1\n".repeat(100) + &"1 1\n1 2\n2 1\n2 2\n".repeat(100)
    );
    let mut command =
        escape("drive duel --fighters Brakka,vesk --stage shrine --seed a --record a.replay");
    let lines = json_lines(&run_with_input(command.current_dir(&folder), &input));
    let [start, first, resting, ..] = &lines[..] else { panic!("{lines:?}") };
    let brakka = &start["fighters"][0];
    assert_eq!(
        (&start["round"], &start["status"], &start["first"]),
        (&0.into(), &"playing".into(), &Value::Null)
    );
    assert_eq!((&brakka["id"], &brakka["class"]), (&"brakka".into(), &"warrior".into()));
    assert_eq!(
        (&brakka["health"], &brakka["abilities"][0]["cost"]),
        (&brakka["max_health"], &0.into())
    );
    assert_eq!((&first["round"], &first["first"]), (&1.into(), &2.into()));
    assert_eq!(resting["error"], "player 1 must rest ability 2");
    let brace = &first["fighters"][0]["abilities"][1];
    assert_eq!((&brace["kind"], &brace["usable"]), (&"guard".into(), &false.into()));
    assert!(
        lines[3]["error"].is_string() && lines[4]["error"].is_string() && lines[5]["round"] == 2
    );

    let end = lines.last().unwrap();
    let loser = &end["fighters"][2 - end["winner"].as_u64().unwrap() as usize];
    assert_eq!((&end["status"], &loser["health"]), (&"over".into(), &0.into()));
    let verdict =
        &json_lines(&escape("replay a.replay --verify").current_dir(&folder).output().unwrap())[0];
    assert!(["status", "winner", "round"].iter().all(|&field| verdict[field] == end[field]));
}

#[test]
fn simulate_prints_one_object_that_the_seed_decides_and_its_tables_apart() {
    let simulate =
        || escape("simulate duel --games 56 --players greedy,random --seed a").output().unwrap();
    let output = simulate();
    let [summary] = &json_lines(&output)[..] else { panic!("{output:?}") };
    let count = |field: &Value| field.as_u64().unwrap();
    assert_eq!(
        count(&summary["wins"][0]) + count(&summary["wins"][1]) + count(&summary["draws"]),
        56
    );
    assert!(
        summary["fighters"].as_object().unwrap().len() == 8 && count(&summary["median_rounds"]) > 1
    );
    assert!(
        summary["pairings"]["vesk"]["sirel"].is_number()
            && summary["abilities"]["vesk"]["stab"].is_number()
    );
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("stab ")
            && simulate().stdout == output.stdout
    );
}

#[test]
fn an_unknown_fighter_or_stage_is_refused_with_the_choices() {
    assert_refusal(
        &escape("drive duel --fighters vesk,nobody").output().unwrap(),
        "no \"nobody\"; choose from brakka",
    );
    assert_refusal(
        &escape("simulate duel --stage moon").output().unwrap(),
        "no \"moon\"; choose from bridge",
    );
}

/// Copies Vesk's files as `ninth`, with new ids.
fn add_a_fighter(data: &Path) {
    let (vesk, ninth) = (data.join("duel/fighters/vesk"), data.join("duel/fighters/ninth"));
    copy_folder(&vesk, &ninth);
    let text = fs::read_to_string(vesk.join("fighter.toml")).unwrap();
    fs::write(ninth.join("fighter.toml"), text.replace("id = \"", "id = \"own-")).unwrap();
    let sounds = (1..=4).map(|slot| {
        let [from, to] =
            ["vesk", "ninth"].map(|id| data.join(format!("sounds/duel/{id}_{slot}.wav")));
        fs::copy(from, &to).map(|_| to).unwrap()
    });
    let pictures =
        ["body", "portrait", "icons", "effects"].map(|name| ninth.join(name).with_extension("png"));
    for (number, file) in sounds.chain(pictures).enumerate() {
        let meta = format!("(resource_id: \"00000000-0000-4000-8000-00000000000{number}\")");
        fs::write(file.with_added_extension("meta"), meta).unwrap();
    }
}

#[test]
fn a_ninth_fighter_needs_only_files_and_check_names_each_mistake_in_them() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("data");
    copy_folder(&data(""), &copy);
    add_a_fighter(&copy);
    let problems = || {
        String::from_utf8(escape("check --seeds 1 --data-dir").arg(&copy).output().unwrap().stderr)
            .unwrap()
    };
    assert_eq!(problems(), "");
    let played =
        run_with_input(escape("drive duel --fighters ninth,vesk --data-dir").arg(&copy), "1 1\n");
    assert_eq!(json_lines(&played)[1]["fighters"][0]["id"], "ninth");

    let ninth = copy.join("duel/fighters/ninth");
    fs::copy(ninth.join("icons.png"), ninth.join("portrait.png")).unwrap();
    assert!(problems().contains("ninth/portrait.png: this picture must be 48x48 pixels"));
    let text = fs::read_to_string(ninth.join("fighter.toml")).unwrap();
    fs::write(ninth.join("fighter.toml"), text.replace("assassin", "bard")).unwrap();
    let line = 1 + text.lines().position(|line| line.contains("assassin")).unwrap();
    assert!(problems().contains(&format!("ninth/fighter.toml: line {line}: ")), "{}", problems());
}

#[test]
fn the_seer_plays_only_in_simulate() {
    let output = escape("simulate duel --games 8 --players Seer,search --seed a").output().unwrap();
    let summary = &json_lines(&output)[0];
    assert_eq!(
        (&summary["players"][0], &summary["players"][1]),
        (&"seer".into(), &"search".into())
    );
    assert!(summary["wins"][0].as_u64() >= Some(7));
    let refused = escape("play duel --players human,seer").output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("only in simulate"));
}

#[test]
fn a_fighter_of_format_1_with_ten_rows_of_poses_and_no_look_file_still_passes_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("data");
    copy_folder(&data(""), &copy);
    let vesk = copy.join("duel/fighters/vesk");
    fs::remove_file(vesk.join("look.toml")).unwrap();
    let check = || escape("check --seeds 1 --data-dir").arg(&copy).output().unwrap();
    assert!(
        String::from_utf8_lossy(&check().stderr)
            .contains("body.png: this picture must be 512x1280")
    );
    for file in ["fighter.toml", "body.png"] {
        fs::copy(data("../game/samples/fighter-format-1").join(file), vesk.join(file)).unwrap();
    }
    assert!(check().status.success(), "{:?}", check());
}
