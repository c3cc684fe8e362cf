use crate::support::*;
use std::{fs, path::Path};

#[track_caller]
fn assert_refused(folder: &Path, arguments: &[&str], expected: i32, words: &[&str]) {
    let Ending { code, stdout, stderr } = Server::start(command(folder, arguments)).ending();
    assert_eq!((code, &*stdout), (Some(expected), ""), "{stderr}");
    assert!(words.iter().all(|words| stderr.contains(words)), "{stderr}");
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_line() {
    let long_name = format!("name = '{}'", "n".repeat(49));
    for (text, line, cause) in [
        ("pasword = 'x'", 2, "unknown field `pasword`"),
        ("password = open#sesame", 2, "in double quotes"),
        ("announce = 'yes'", 2, "write true or false"),
        ("teams = 3", 2, "write a table"),
        ("bind = 'example'", 2, "such as 0.0.0.0:47820"),
        ("relay = 'ftp://a'", 2, "such as https://relay"),
        ("[times]\nstag = 3601", 3, "from 0 to 3600"),
        ("[loadout]\nhealth = [1, 11]", 3, "from 0 to 10"),
        ("wait = -1", 2, "from 0 to 3600"),
        (&long_name, 2, "at most 48 characters"),
        ("[teams]\ncount = 5", 3, "from 2 to 4"),
        ("[teams]\nskills = []", 3, "list of 1 to 4"),
        ("[teams]\nseats = [['bow']]", 3, "list of 2 to 4"),
        ("[teams]\nseats = [['bow'], ['axe']]", 3, "Blunderbuss"),
        ("[teams]\nsize = 1\nseats = [['bow'], ['bow']]", 4, "either `seats`"),
        ("[loadout]\nhealth = 11", 3, "from 0 to 10"),
        ("[map]\nsize = 'énorme'", 3, "Medium"),
        ("[rules]\n\ngrace = 'long'", 4, "from 0 to 3600"),
    ] {
        let folder = folder_with(&format!("format = 1\n{text}"));
        let place = format!("server.toml:{line}: ");
        assert_refused(folder.path(), &["--config", "server.toml"], 1, &[&place, cause]);
    }
}

#[test]
fn a_text_past_its_limit_is_refused_in_the_file_and_on_the_command_line() {
    use user_text::{GAME_NAME, PASSWORD, SEED};
    for (key, limit) in [("name", GAME_NAME), ("password", PASSWORD), ("seed", SEED)] {
        let (text, cause) = ("Ñ".repeat(limit.most + 1), format!("at most {}", limit.most));
        let folder = folder_with(&format!("format = 1\n{key} = '{text}'"));
        assert_refused(folder.path(), &["--config", "server.toml"], 1, &["toml:2", &cause]);
        assert_refused(folder.path(), &[&format!("--{key}"), &text], 2, &[&cause]);
    }
}

#[test]
fn a_newer_or_missing_file_is_named() {
    let folder = folder_with("format = 2\nnovelty = true");
    let folder = folder.path();
    assert_refused(folder, &["--config", "server.toml"], 1, &["server.toml:1", "newer"]);
    assert_refused(folder, &["--config", "none.toml"], 1, &["none.toml", "cannot be read"]);
    assert_refused(folder, &["--data-dir", "none"], 1, &["match.toml", "cannot be read"]);
}

#[test]
fn a_damaged_identity_stops_the_server_and_is_kept() {
    let folder = folder_with("");
    let path = folder.path().join("identity");
    fs::write(&path, "scribble").unwrap();
    assert_refused(folder.path(), &[], 1, &["identity: this identity is damaged"]);
    assert_eq!(fs::read_to_string(path).unwrap(), "scribble");
}

#[test]
fn a_port_in_use_is_named() {
    let folder = folder_with("");
    let (_first, invite) = Server::serve(folder.path(), &[]);
    assert_refused(folder.path(), &["--bind", &invite.address], 1, &["already in use"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    let folder = folder_with("");
    for arguments in
        [["--teams", "5"], ["--team-size", "0"], ["--bind", "x"], ["--wait", "3601"], ["--x", "1"]]
    {
        assert_refused(folder.path(), &arguments, 2, &[arguments[0]]);
    }
}
