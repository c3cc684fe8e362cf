//! The file of servers met.

use net::{Fingerprint, Identity};
use online::{KnownServers, Token};
use std::{fs, path::Path};
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../samples/known-servers-1.json");

fn load_text(text: &str) -> Result<KnownServers, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("servers.json");
    fs::write(&path, text).unwrap();
    KnownServers::load(&path).map_err(|error| error.to_string())
}

fn fingerprint() -> Fingerprint {
    Identity::generate().fingerprint()
}

#[test]
fn what_is_saved_is_loaded_and_only_its_owner_can_read_it() {
    let (folder, mut known) = (TempDir::new().unwrap(), KnownServers::default());
    let (path, fingerprint, token) =
        (folder.path().join("new/servers.json"), fingerprint(), Token::random());
    known.remember("Den:47820", self::fingerprint(), None);
    known.remember(" den:47820", fingerprint, Some(token));
    known.save(&path).unwrap();

    let mut loaded = KnownServers::load(&path).unwrap();
    assert_eq!(
        (loaded.fingerprint_of("DEN:47820"), loaded.token_from(fingerprint)),
        (Some(fingerprint), Some(token))
    );
    loaded.forget("Den:47820");
    assert_eq!(loaded, KnownServers::default());
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).unwrap()) & 0o777, 0o600);
}

#[test]
fn format_1_is_read_with_or_without_crlf_and_a_byte_order_mark() {
    let known = load_text(SAMPLE).unwrap();
    let token = known.token_from(known.fingerprint_of("192.0.2.5:47820").unwrap());
    assert_eq!(token, "000102030405060708090a0b0c0d0e0f".parse().ok());
    assert!(known.fingerprint_of("den.example:47820").is_some());
    assert_eq!(load_text(&format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))), Ok(known));
}

#[test]
fn a_missing_file_holds_none_and_a_bad_one_is_named_with_its_cause() {
    assert_eq!(KnownServers::load(Path::new("no/such.json")).unwrap(), KnownServers::default());
    for (text, cause) in [
        (r#"{"format": 2, "servers": 7}"#.into(), "it has format 2"),
        (SAMPLE.replace("0e0f", ""), "a token has 32 hexadecimal digits"),
        (SAMPLE[..40].into(), "EOF while parsing"),
        (" ".repeat(300_000), "it is larger than 256 KiB"),
    ] {
        let error = load_text(&text).unwrap_err();
        assert!(error.contains("servers.json: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn only_the_last_256_servers_are_kept() {
    let (mut known, fingerprint) = (KnownServers::default(), fingerprint());
    (0..=256).for_each(|port| known.remember(&format!("den:{port}"), fingerprint, None));
    assert_eq!(
        [known.fingerprint_of("den:0"), known.fingerprint_of("den:1")],
        [None, Some(fingerprint)]
    );
}

#[test]
fn recent_servers_come_back_once_each_with_their_names_and_passes() {
    let (folder, mut known, pass) =
        (TempDir::new().unwrap(), load_text(SAMPLE).unwrap(), Some(net::Pass::random()));
    let (path, moved, before) = (
        folder.path().join("known.json"),
        known.fingerprint_of("192.0.2.5:47820").unwrap(),
        known.recent().len(),
    );
    known.remember("192.0.2.6:47820", moved, None);
    known.describe(Some("Den"), pass);
    known.save(&path).unwrap();
    let recent = KnownServers::load(&path).unwrap().recent();
    let invite = net::Invite { address: "192.0.2.6:47820".into(), fingerprint: Some(moved), pass };
    assert_eq!((&*recent[0].name, &recent[0].invite, recent.len()), ("Den", &invite, before));
}
