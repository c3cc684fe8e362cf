use super::table::ROSTER;
use std::fs;

#[test]
fn the_messages_that_are_kept_for_the_fuzzer_do_no_harm() {
    for file in fs::read_dir("../../../fuzz/kept/messages").unwrap() {
        let input = fs::read(file.unwrap().path()).unwrap();
        input.strip_prefix(b"D").into_iter().for_each(|it| crate::fuzz::messages(&ROSTER, it));
    }
}
