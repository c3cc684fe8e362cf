#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| match input {
    [b'D', rest @ ..] => duel_netcode::fuzz::messages(&escape_fuzz::ROSTER, rest),
    [b'A', rest @ ..] => arena_netcode::fuzz::messages(&escape_fuzz::TUNING, rest),
    _ => {}
});
