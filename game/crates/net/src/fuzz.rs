//! What the `invites` fuzzer runs. It only reads, and dials nothing.

use crate::{Invite, Relay};

/// Reads `input` as an invite, as a text that has one in it, and as a relay's address.
///
/// # Panics
/// If what it takes is not plain, or does not read back as it is written.
pub fn invites(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    for invite in [text.parse().ok(), Invite::find_in(&text)].into_iter().flatten() {
        let written = invite.to_string();
        assert!(written.bytes().all(|byte| byte.is_ascii_graphic()), "{written}");
        assert!(!invite.place().is_empty(), "{written}");
        assert_eq!(written.parse().as_ref(), Ok(&invite));
        assert_eq!(invite.link("https://example.org/").parse().as_ref(), Ok(&invite));
    }
    if let Ok(relay) = text.parse::<Relay>() {
        assert_eq!(relay.to_string().parse(), Ok(relay));
    }
}
