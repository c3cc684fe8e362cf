use super::*;
use crate::engine::{
    render::font::Font,
    testing::{loaded, runtime},
};
use std::{collections::BTreeSet, fs};
use tempfile::TempDir;

impl Language {
    /// Those that come with the game.
    pub fn shipped() -> impl Iterator<Item = Self> + Clone {
        let files = language_files(&DataDir::find().unwrap(), None);
        Vec::from_iter(files.iter().filter_map(|it| named_by(it).ok())).into_iter()
    }
}

impl Text {
    pub fn of(data: &DataDir, language: Language) -> Self {
        Self::load(data, None, Some(language)).unwrap()
    }
}

fn folder_with(name: &str, source: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    folder
}

/// With one file in the player's folder.
fn load(name: &str, source: &str, wanted: &str) -> Text {
    let own = folder_with(name, source);
    Text::load(&DataDir::find().unwrap(), Some(own.path()), wanted.parse().ok()).unwrap()
}

#[test]
fn a_locale_finds_its_language_in_any_form_and_its_own_region_first() {
    let offered = ["es", "pt-pt", "pt", "pt-br"].map(|it| it.parse().unwrap());
    let found = |locale: &str| locale.parse::<Language>().ok()?.nearest(offered.into_iter());
    for locale in ["es", "ES", " es ", "es-MX", "es_ES.UTF-8"] {
        assert_eq!(found(locale), Some(Language::SPANISH), "{locale}");
    }
    assert_eq!(["pt_BR", "pt-AO", "est"].map(found), [Some(offered[3]), Some(offered[2]), None]);
    for wrong in ["", "e", "klingon", "../en", "en-", "ñu", "en-aaaaaaaaaaaaaaaaaaaa"] {
        assert!(wrong.parse::<Language>().is_err(), "{wrong}");
    }
}

#[test]
fn both_sizes_of_the_font_have_every_letter_of_every_language() {
    let runtime = runtime();
    let font = loaded(Font::load(&runtime.assets));
    let sources = language_files(&runtime.assets.data, None).into_iter().map(fs::read_to_string);
    for letter in sources.map(Result::unwrap).collect::<String>().chars() {
        assert!(
            letter.is_whitespace() || font.has(letter) && font.large().has(letter),
            "no glyph for {letter}"
        );
    }
    assert!(!font.has('語') && !font.has('ł'));
}

#[test]
fn a_file_in_the_players_folder_is_a_language_and_english_fills_its_gaps() {
    let text = load("FR.ftl", "\u{feff}language-name = Français\r\nmenu-play = Jouer\r\n", "fr_CA");
    assert_eq!([text.get("menu-play"), text.get("menu-quit")], ["Jouer", "Quit"]);
    assert_eq!((&*text.offered[&text.language()], &*text.notices), ("Français", &[][..]));
}

#[test]
fn a_players_lines_come_before_those_of_the_game_in_the_same_language() {
    for name in ["es.ftl", "es-mx.ftl"] {
        let text = load(name, "menu-play = Dale\n", "es-MX");
        assert_eq!([text.get("menu-play"), text.get("menu-quit")], ["Dale", "Salir"]);
    }
}

#[test]
fn a_mistake_is_told_by_its_line_and_costs_only_its_own_message() {
    let text =
        load("fr.ftl", "menu-play = Jouer\nmenu-quit\nsaves-count = { $nombre } parties\n", "fr");
    let shown = [text.get("menu-play"), text.get("menu-quit"), text.count("saves-count", 2)];
    assert_eq!(shown, ["Jouer", "Quit", "2 runs are waiting."]);
    assert!(text.notices[0].to_string().contains("fr.ftl: line 2"), "{:?}", text.notices);
}

#[test]
fn a_message_past_a_limit_is_refused_and_the_game_goes_on_in_english() {
    let number = format!("{{ {} ->\n *[one] a\n}}", "9".repeat(30));
    for message in ["{".repeat(5_000), "{\nF(".repeat(900), "a".repeat(9_000), number] {
        let text = load("fr.ftl", &format!("\nmenu-play = {message}\n"), "fr");
        assert_eq!(text.get("menu-play"), "Play");
        assert!(text.notices[0].to_string().contains("fr.ftl: line 2: a message may have"));
    }
}

#[test]
fn a_language_without_a_file_is_told_with_those_that_there_are() {
    let notice = load("fr.ftl", "", "de").notices.remove(0).to_string();
    assert!(
        notice.ends_with("de.ftl: there is no such language; there are en, es, fr, pt, ru"),
        "{notice}"
    );
}

#[test]
fn a_phrase_is_found_by_its_english_letter_for_letter() {
    let text = load("fr.ftl", "phrase-a = Le Mur\n    .en = The Wall\n", "fr");
    assert_eq!([text.phrase("The Wall"), text.phrase("The Walls")], [Some("Le Mur"), None]);
}

#[test]
fn russian_counts_in_its_three_forms() {
    let text =
        load("ru.ftl", "saves-count = { $count ->\n [one] a\n [few] b\n *[many] c\n}\n", "ru");
    assert_eq!([1, 2, 5, 21].map(|it| text.count("saves-count", it)), ["a", "b", "c", "a"]);
}

#[test]
fn a_review_lists_mistakes_and_all_that_is_lacking() {
    let source = "menu-play = a\nmenu-play = b\nsaves-count = { $n }\nmenu-plya = c\n?\n";
    let (own, phrases) = (folder_with("fr.ftl", source), BTreeSet::from(["The Wall".into()]));
    let [mistakes, gaps] =
        review(&DataDir::find().unwrap(), &own.path().join("fr.ftl"), &phrases).unwrap();
    assert!(mistakes[0].starts_with("line 5: "));
    assert_eq!(
        mistakes[1..],
        ["line 2: menu-play is there twice", "line 3: saves-count has no $n in English"]
    );
    for gap in [
        "line 4: the game does not use menu-plya",
        "it lacks menu-quit = Quit",
        "it lacks a phrase with .en = The Wall",
    ] {
        assert!(gaps.contains(&gap.into()), "{gap}");
    }
    assert!(!gaps.iter().any(|it| it.starts_with("it lacks menu-play ")));
}

#[test]
fn a_message_that_would_stop_the_library_is_told_and_shown_in_english() {
    let many = format!("b = {}\nc = {}\n", "{ c }".repeat(11), "{\"x\"}".repeat(10));
    for message in [
        "{\"\\u00é\"}",
        "{{ b }}",
        "{ 1 ->\n *[one] { b }\n}",
        "{ b }",
        "{ menu-play }",
        "{ gone }",
        "{ NUMBER(1) }",
    ] {
        let text = load("fr.ftl", &format!("menu-play = {message}\n{many}"), "fr");
        assert_eq!(text.get("menu-play"), "Play", "{message}");
        assert!(text.notices[0].to_string().contains("fr.ftl: line 1: "), "{message}");
    }
}

#[test]
fn a_message_may_run_over_several_lines_and_quote_another() {
    let text = load("fr.ftl", "menu-quit = Quitter\nmenu-play = Ne pas\n    { menu-quit }\n", "fr");
    assert_eq!(text.get("menu-play"), "Ne pas Quitter");
}

#[test]
fn a_copy_such_as_fr_old_is_told_and_not_read() {
    let text = load("fr.old.ftl", "menu-play = Jouer\n", "en");
    assert_eq!((text.offered.len(), text.notices[0].trouble), (4, Trouble::LanguageName));
}
