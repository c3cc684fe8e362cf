use super::{Settings, Volume, file::SettingsFile, load, save, *};
use crate::engine::{
    input::{Bindings, Button, Device, Input, Pad},
    notice::{Notice, Trouble},
    settings::key::{Key, template},
    storage::Stored,
    text::Language,
};
use fyrox::keyboard::KeyCode;
use proptest::{prelude::*, test_runner::RngSeed};
use std::fs;

const SAMPLE: &str = include_str!("../../../samples/settings-format-1.toml");

/// The settings, and the lines that are named as wrong.
fn read(bytes: impl AsRef<[u8]>) -> (Settings, Vec<usize>) {
    let file = SettingsFile::decode(bytes.as_ref()).unwrap();
    (file.settings, file.mistakes.into_keys().collect())
}

/// The file after `change` was made in the game, and what the player was told.
fn changed(text: &str, change: impl Fn(&mut Settings)) -> (String, Vec<Notice>) {
    let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let path = folder.path().join("settings.toml");
    fs::write(&path, text).unwrap();
    let old = load(&path, &mut notices);
    let mut new = old;
    change(&mut new);
    save(&path, (old, new), &mut notices).unwrap();
    assert_eq!(load(&path, &mut Vec::new()), new);
    (fs::read_to_string(path).unwrap(), notices)
}

fn keys(settings: &Settings, button: Button) -> Vec<String> {
    settings.bindings.inputs(button, Device::Keyboard).map(Input::name).collect()
}

#[test]
fn the_file_that_the_game_makes_has_every_setting_at_its_usual_value() {
    assert_eq!(read(template()), (Settings::default(), vec![]));
    assert_eq!(read(""), (Settings::default(), vec![]));
    assert!(Key::all().all(|key| template().contains(&format!("\n{} = ", key.place().1))));
}

/// The sample is never written again: it stands for every file that people have in format 1.
#[test]
fn settings_in_format_1_open_whole() {
    let mut bindings = Bindings::default();
    let keys = (Input::Key(KeyCode::ShiftLeft), Some(Input::Key(KeyCode::Digit1)));
    let pads = (Input::Pad(Pad::RightTrigger), Some(Input::Pad(Pad::RightStickUp)));
    bindings.set(Button::Attack, Device::Keyboard, keys);
    bindings.set(Button::Attack, Device::Gamepad, pads);
    let expected = Settings {
        language: Some(Language::SPANISH),
        music_volume: Volume(30),
        effects_volume: Volume(70),
        fullscreen: true,
        scale: Scale(3),
        flashes_and_shake: false,
        ghost: false,
        bindings,
        ..Settings::default()
    };
    assert_eq!(read(SAMPLE), (expected, vec![]));
}

#[test]
fn a_file_reads_the_same_in_utf_8_or_utf_16_and_any_line_end_letter_case_or_spacing() {
    let text = format!("# Más bajo\n{SAMPLE}");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let variants: [Vec<u8>; 9] = [
        wide(&windows, u16::to_le_bytes),
        wide(&windows, u16::to_be_bytes),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.to_uppercase().into(),
        text.to_lowercase().into(),
        text.replace('\n', " \t\n  ").replace(" = ", "\u{a0}=   ").into(),
        text.replace('"', "").into(),
        text.replace('"', "”").into(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(read(bytes), read(SAMPLE), "variant {index}");
    }
}

#[test]
fn each_bad_line_is_named_and_the_rest_are_used() {
    let text = "language = ES # mine\nmusic_volume = 400\ncolour = 3\nscale 4\neffects_volume = 20%\n\
                effects_volume = 90\n[keyboard]\nattack = [\"Q\",\nup = [\n  \"I\",\n]\nleft = \"Nope\"\n";
    let (settings, lines) = read(text);
    assert_eq!(lines, [2, 3, 4, 6, 8, 12]);
    assert_eq!(
        (settings.language, settings.music_volume, settings.effects_volume),
        (Some(Language::SPANISH), Volume::FULL, Volume(20))
    );
    assert_eq!([keys(&settings, Button::Attack), keys(&settings, Button::Up)], [["E"], ["I"]]);
    let (_, notices) = changed(text, |_| {});
    assert_eq!(
        (notices[0].trouble, notices[0].detail.as_str()),
        (Trouble::BadLines, "2, 3, 4, 6, 8, 12")
    );
    assert!(notices[0].cause.starts_with("line 2: give a whole number from 0 to 100; line 3"));
}

#[test]
fn a_name_is_read_whole_or_reported_by_its_line() {
    let name = |line: &str| {
        let (settings, lines) = read(line);
        (settings.name.to_string(), lines)
    };
    for unclear in ["name = Heron#42", "name = \"Heron\" ; mine", "name = 42#7"] {
        assert_eq!(name(unclear), ("Player".into(), vec![1]), "{unclear}");
    }
    for (line, meant) in [
        ("name = \"Heron#42\"", "Heron#42"),
        ("name = Heron # mine", "Heron"),
        ("name = 007", "007"),
        ("name = \"'Tis\"", "'Tis"),
        ("name = Pen\u{303}a", "Peña"),
        ("name = Анна", "Анна"),
    ] {
        assert_eq!(name(line), (meant.into(), vec![]));
    }
    let most = user_text::NAME.most;
    let refused =
        [most - 1, most, most + 1].map(|it| name(&format!("name = {}", "ñ".repeat(it))).1);
    assert_eq!(refused, [vec![], vec![], vec![1]]);
}

#[test]
fn a_line_in_another_encoding_is_named_and_kept_and_the_rest_is_used() {
    let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let path = folder.path().join("settings.toml");
    fs::write(&path, b"ghost = false\nname = \"Pe\xf1a\"\nmusic_volume = 50 # m\xe1s\n").unwrap();
    let old = load(&path, &mut notices);
    assert_eq!(old, Settings { ghost: false, music_volume: Volume(50), ..Settings::default() });
    assert_eq!(notices[0].detail, "2, 3");
    save(&path, (old, Settings { music_volume: Volume(40), ..old }), &mut notices).unwrap();
    let kept = b"ghost = false\nname = \"Pe\xf1a\"\nmusic_volume = 40 # m\xe1s\n";
    assert_eq!(fs::read(path).unwrap(), kept);
}

#[test]
fn two_buttons_may_swap_keys_and_a_key_that_is_taken_names_its_line() {
    let (swapped, lines) = read("[keyboard]\nattack = 'Space'\ninteract = 'E'");
    assert_eq!((keys(&swapped, Button::Attack), lines), (vec!["Space".into()], vec![]));
    let (settings, lines) = read("[keyboard]\nattack = 'W'\nup = ['ArrowUp', 'W']\nretry = 'T'");
    assert_eq!((keys(&settings, Button::Attack), lines), (vec!["E".into()], vec![2]));
    assert_eq!(keys(&settings, Button::Retry), ["T"]);
}

#[test]
fn a_change_in_the_game_rewrites_its_line_and_keeps_all_the_players_other_words() {
    let text = "# Mine\nMusic_Volume = 50 # at night\nscale = 99\ncolour = 3\nwhat is this\n";
    let (after, _) = changed(text, |settings| settings.music_volume = Volume(40));
    assert_eq!(after, text.replace("50", "40").replace("what", "# what"));
    assert_eq!(changed(text, |_| {}).0, text);
}

#[test]
fn two_copies_of_the_game_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let (path, usual) = (folder.path().join("settings.toml"), Settings::default());
    for new in [Settings { ghost: false, ..usual }, Settings { music_volume: Volume(0), ..usual }] {
        save(&path, (usual, new), &mut Vec::new()).unwrap();
    }
    assert_eq!(
        load(&path, &mut Vec::new()),
        Settings { ghost: false, music_volume: Volume(0), ..usual }
    );
}

#[test]
fn a_newer_file_or_one_that_is_no_settings_is_set_aside() {
    let prose = "Once upon a time\n".repeat(30);
    for (text, trouble) in [
        ("format = 2\nghost = false", Trouble::NewerSetAside),
        ("\0\0\0\0", Trouble::DamagedSetAside),
        (&prose, Trouble::DamagedSetAside),
    ] {
        let (after, notices) = changed(text, |_| {});
        assert_eq!((after.as_str(), notices[0].trouble), (template().as_str(), trouble));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..Default::default() })]

    #[test]
    fn whatever_is_typed_into_the_file_a_change_in_the_game_still_holds(
        place in 0..template().len(),
        typed in "[a-z\\[\\]{}=\"'.,#\n \\\\ñ]{0,12}",
    ) {
        let text = [&template()[..place], &typed, &template()[place..]].concat();
        changed(&text, |settings| {
            settings.effects_volume = Volume(10);
            settings.bindings.set(Button::Retry, Device::Gamepad, (Input::Pad(Pad::Select), None));
        });
    }
}
