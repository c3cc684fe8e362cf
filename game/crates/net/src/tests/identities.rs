use super::support::*;
use crate::{Error, Identity, Listener, Relays};
use std::fs;

/// It is public, so no real server may use it.
const FROZEN: &str = include_str!("../../samples/identity-format-1.key");
const FROZEN_FINGERPRINT: &str = "4EOGTFHZUDE2HGUNUOY3O3DNRQ";

fn load(text: &str) -> Result<Identity, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("server.key");
    fs::write(&path, text).unwrap();
    let identity = Identity::load_or_create(&path);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    identity
}

#[test]
fn the_frozen_sample_of_format_1_still_proves_its_fingerprint() {
    let resaved = format!("\u{feff}{} ", FROZEN.replace('\n', " \r\n").replace("escape", "Escape"));
    for text in [FROZEN, &resaved] {
        let identity = load(text).unwrap();
        assert_eq!(identity.fingerprint().to_string(), FROZEN_FINGERPRINT);
        connect(&Listener::bind(LOOPBACK, &identity, &Relays::None).unwrap());
    }
}

#[test]
fn a_new_identity_is_kept_for_its_owner_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("not/yet/server.key");
    let [created, loaded] = [(); 2].map(|()| Identity::load_or_create(&path).unwrap());
    assert_eq!(created.fingerprint(), loaded.fingerprint());
    assert_ne!(created.fingerprint(), Identity::generate().fingerprint());
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);
}

#[test]
fn a_file_cut_short_or_with_any_letter_changed_is_refused_and_left_alone() {
    for index in 0..FROZEN.trim_end().len() {
        let mut changed = FROZEN.to_owned();
        changed.replace_range(index..=index, if &FROZEN[index..=index] == "g" { "Q" } else { "g" });
        for text in [&changed, &FROZEN[..index]] {
            let error = load(text).unwrap_err().to_string();
            assert!(error.contains("server.key: this identity is damaged"), "{error}");
        }
    }
}

#[test]
fn a_newer_format_and_an_unreadable_path_are_named() {
    let newer = load("escape-identity 2\nanything");
    assert!(matches!(newer, Err(Error::NewerIdentity { format: 2, .. })));
    let folder = tempfile::tempdir().unwrap();
    assert!(matches!(Identity::load_or_create(folder.path()), Err(Error::IdentityFile { .. })));
}
