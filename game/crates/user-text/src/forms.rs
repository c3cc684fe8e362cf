//! The three forms of a text: to show, to compare exactly, and to compare in any letter case.

use icu_normalizer::ComposingNormalizerBorrowed as Normaliser;
use icu_properties::{
    CodePointSetData,
    props::{DefaultIgnorableCodePoint, PatternWhiteSpace},
};

/// Whether Unicode gives it no picture, as with a soft hyphen or a mark of direction.
pub fn is_invisible(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// To show: one trimmed line in NFC, with ordinary spaces and nothing invisible.
pub fn plain(text: &str) -> String {
    // Besides the space, that set has only what breaks a line or turns it round.
    let breaks = |it: char| it != ' ' && CodePointSetData::new::<PatternWhiteSpace>().contains(it);
    let shown = text.chars().filter(|&it| !it.is_control() && !is_invisible(it) && !breaks(it));
    let spaced = shown.map(|it| if it.is_whitespace() { ' ' } else { it });
    String::from_iter(Normaliser::new_nfc().normalize_iter(spaced)).trim().into()
}

/// To compare or hash: NFKC, without outer spaces and invisible characters.
pub fn normalise(text: &str) -> String {
    let shown = text.chars().filter(|&it| !is_invisible(it));
    String::from_iter(Normaliser::new_nfkc().normalize_iter(shown)).trim().into()
}

/// The same in capitals, where letter case does not matter.
pub fn fold(text: &str) -> String {
    // Down and then up, so that letters with two capital or two small forms agree too.
    normalise(&normalise(text).to_lowercase().to_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn text_that_reads_the_same_has_one_form() {
        for typed in ["an\u{303}o uno", "año\u{a0}uno", "\u{feff}a\u{200b}ño uno\r\n"] {
            assert_eq!([plain(typed), normalise(typed)], ["año uno"; 2]);
            assert_eq!(fold(typed), "AÑO UNO");
        }
        assert_eq!(normalise("ｐ１ ﬁn"), "p1 fin");
        assert_ne!(fold("año"), fold("ano"));
    }

    #[test]
    fn text_to_show_keeps_its_signs_and_loses_its_line_breaks() {
        assert_eq!(plain("1º x²，\u{2028}\u{202e}\tfin"), "1º x²，fin");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn each_form_is_its_own(text in "(.|[\\u{300}-\\u{3ff}\\u{1f00}-\\u{206f}]){0,12}") {
            for form in [plain, normalise, fold] {
                prop_assert_eq!(form(&form(&text)), form(&text));
            }
        }

        #[test]
        fn ascii_only_loses_its_outer_spaces_and_its_case(text in "[ -~]{0,20}") {
            prop_assert_eq!(fold(&text), text.trim().to_uppercase());
        }
    }
}
