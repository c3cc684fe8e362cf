#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| escape_fuzz::tell(game::fuzz::replays(input)));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    escape_fuzz::mutate_text(data, size, most, seed)
});
