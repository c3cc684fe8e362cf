use crate::support::*;
use arena_netcode::{Failure, Request, Stage};
use arena_rules::{Ticks, Tuning};
use std::{fs, path::Path};

#[test]
#[cfg(unix)]
fn a_match_starts_and_a_signal_ends_it_cleanly_with_the_reason() {
    for signal in ["TERM", "INT"] {
        let folder = folder_with("");
        let (mut server, invite) = Server::serve(folder.path(), &["--wait", "0"]);
        let mut client = join(&invite, None);
        client.ask(Request::Ready(true));
        tick_until(&mut client, |client| client.view().is_some());

        server.signal(signal);
        tick_until(&mut client, |client| matches!(client.stage(), Stage::Ended(_)));
        assert_eq!(client.stage(), Stage::Ended(Failure::ServerStopped));
        let Ending { code, stdout, stderr } = server.ending();
        assert_eq!((code, &*stdout), (Some(0), ""));
        assert!(stderr.contains("\"Ann\" joined") && stderr.contains("match 1 began"), "{stderr}");
    }
}

#[test]
fn the_fingerprint_lasts_as_long_as_the_user_folder() {
    let (kept, other) = (folder_with(""), folder_with(""));
    let [first, again, stranger] = [&kept, &kept, &other]
        .map(|folder| Server::serve(folder.path(), &[]).1.fingerprint.unwrap());
    assert_eq!(first, again);
    assert_ne!(first, stranger);
}

#[test]
#[cfg(unix)]
fn a_password_is_asked_for_and_never_logged() {
    let folder = folder_with("");
    let (mut server, invite) = Server::serve(folder.path(), &["--password", "swordfish"]);
    assert_eq!(join(&invite, None).stage(), Stage::Ended(Failure::NeedsPassword));
    assert_eq!(join(&invite, Some("swordfish")).stage(), Stage::Lobby);
    server.signal("TERM");
    let log = server.ending().stderr;
    assert!(log.contains("WrongPassword") && !log.contains("swordfish"), "{log}");
}

#[test]
fn ready_players_wait_as_long_as_was_asked() {
    let folder = folder_with("format = 1\nwait = 3000");
    let (_server, invite) = Server::serve(folder.path(), &["--config", "server.toml"]);
    let mut client = join(&invite, None);
    client.ask(Request::Ready(true));
    tick_until(&mut client, |client| client.lobby().unwrap().starts_in.is_some());
    let left = client.lobby().unwrap().starts_in.unwrap();
    assert!((Ticks::from_seconds(2900)..=Ticks::from_seconds(3000)).contains(&left));
}

#[test]
fn a_seed_decides_the_map() {
    let ground_in_sight = |seed| {
        let folder = folder_with("");
        let arguments = ["--wait", "0", "--team-size", "1", "--seed", seed];
        let (_server, invite) = Server::serve(folder.path(), &arguments);
        let mut client = join(&invite, None);
        client.ask(Request::Ready(true));
        tick_until(&mut client, |client| client.view().is_some_and(|view| view.tick > Ticks(60)));
        client.view().unwrap().chart.clone()
    };
    let [first, again, other] = ["one", "One", "two"].map(ground_in_sight);
    assert!(first == again && first != other);
}

#[test]
fn clients_get_the_built_in_tuning_or_that_of_the_data_folder() {
    let shipped = Tuning::load(&disk::Disk, &Path::new(DATA).join("arena")).unwrap();
    let edited = shipped.texts().map(|text| format!("{text}\n# edited"));
    let folder = folder_with("");
    fs::create_dir(folder.path().join("arena")).unwrap();
    for (name, text) in Tuning::FILES.iter().zip(&edited) {
        fs::write(folder.path().join("arena").join(name), text).unwrap();
    }
    let served = |arguments| {
        let (_server, invite) = Server::serve(folder.path(), arguments);
        join(&invite, None).tuning().unwrap().texts().map(str::to_owned)
    };
    assert_eq!(served(&[]), shipped.texts());
    assert_eq!(served(&["--data-dir", "."]), edited);
}

/// The defaults reach out to the LAN, so they run where there is none.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a network namespace: run scripts/test"]
fn by_default_it_takes_the_usual_port_and_folder_and_announces_itself() {
    let isolated = |arguments: &[&str]| {
        let mut command = std::process::Command::new("unshare");
        command.args(["-rn", "sh", "-ec", r#"ip link set lo up; exec "$@""#, "sh"]).args(arguments);
        command
    };
    for (arguments, announces) in
        [(&[PROGRAM][..], true), (&[PROGRAM, "--config", "server.toml"], false)]
    {
        let folder = folder_with("format = 1\nannounce = false");
        let mut command = isolated(arguments);
        command.current_dir(&folder).env("XDG_DATA_HOME", folder.path()).env_remove("RUST_LOG");
        let mut server = Server::start(command);
        assert_eq!(server.invite().address, "127.0.0.1:47820");
        server.signal("TERM");
        let Ending { code, stderr, .. } = server.ending();
        assert_eq!(code, Some(0));
        assert!(stderr.contains("0.0.0.0:47820"), "{stderr}");
        assert_eq!(stderr.contains("announced on the LAN"), announces, "{stderr}");
        assert!(folder.path().join("escape/identity").is_file());
    }
}
