#![no_main]

use arena_netcode::fuzz::{Clips, snapshots};
use std::sync::LazyLock;

static CLIPS: LazyLock<Clips> = LazyLock::new(|| Clips::new(&escape_fuzz::TUNING));

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&CLIPS), |input: &[u8]| snapshots(&CLIPS, input));
