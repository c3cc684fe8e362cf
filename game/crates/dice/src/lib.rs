//! Seeds, and dice that roll the same on every machine and in every release.

use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg32;
use rand_seeder::SipHasher;
use std::{fmt, hash::Hasher, ops::RangeInclusive, str::FromStr};
use user_text::TooLong;

/// Any text that names a game. Texts that read the same, in any letter case, are one seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// The seed that `text` names.
    pub fn new(text: &str) -> Self {
        Self(user_text::fold(text))
    }

    /// The seed that a replay or a record holds, letter for letter. An old one may not be in
    /// Unicode's normal form, and must still roll as it did.
    pub fn stored(text: &str) -> Self {
        Self(text.into())
    }

    /// A new code such as `K7M-Q4X`.
    pub fn random() -> Self {
        let entropy = getrandom::u64().expect("the system gives random numbers");
        Self(Self(entropy.to_string()).dice("code").code(2, 3))
    }

    /// The seed of the `number`th game of a series: this one, and then `SEED-2`, `SEED-3` and so on.
    pub fn numbered(&self, number: u32) -> Self {
        if number > 1 { Self(format!("{self}-{number}")) } else { self.clone() }
    }

    /// Dice for one `purpose`. Rolling them does not disturb those for another.
    pub fn dice(&self, purpose: &str) -> Dice {
        // Plain bytes only: `Hash` feeds a hasher differently from one platform to the next.
        let mut hasher = SipHasher::new();
        hasher.write(self.0.as_bytes());
        hasher.write(&[0xff]);
        hasher.write(purpose.as_bytes());
        Dice(Pcg32::new(hasher.finish(), 0))
    }
}

impl FromStr for Seed {
    type Err = TooLong;

    fn from_str(text: &str) -> Result<Self, TooLong> {
        user_text::SEED.check(text).map(Self)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A stream of rolls that follows from a [`Seed`].
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// A number in `range`, which must not be empty.
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    /// An index into a list of `length` items, which must be one or more.
    pub fn index(&mut self, length: usize) -> usize {
        self.0.random_range(0..length)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.roll(1..=100) <= percent
    }

    /// So many `groups` of `length` signs, without the letters and digits that look alike.
    pub fn code(&mut self, groups: usize, length: usize) -> String {
        const SIGNS: &[u8] = b"ACDEFHJKMNPQRTWXY3479";
        let group = |_| (0..length).map(|_| char::from(SIGNS[self.index(SIGNS.len())])).collect();
        (0..groups).map(group).collect::<Vec<String>>().join("-")
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    fn rolls(seed: &str, purpose: &str) -> Vec<u32> {
        let mut dice = Seed::new(seed).dice(purpose);
        (0..6).map(|_| dice.roll(1..=1000)).collect()
    }

    #[test]
    fn a_known_seed_rolls_and_shuffles_as_it_always_has() {
        let mut cards = [1, 2, 3, 4, 5, 6];
        Seed::new("escape").dice("test").shuffle(&mut cards);
        assert_eq!(
            (rolls("escape", "test"), cards),
            (vec![165, 997, 470, 170, 29, 686], [6, 2, 4, 3, 1, 5])
        );
    }

    #[test]
    fn letter_case_and_outer_spaces_do_not_matter() {
        assert_eq!(Seed::new("  Año Nuevo\r\n"), Seed::new("AÑO NUEVO"));
        assert_ne!(Seed::new("año nuevo"), Seed::new("añonuevo"));
    }

    #[test]
    fn accents_and_spaces_roll_the_same_however_they_are_typed() {
        assert_eq!(rolls("an\u{303}o\u{a0}nuevo", "deal"), rolls("año nuevo", "deal"));
        assert_eq!("an\u{303}o".parse(), Ok(Seed::stored("AÑO")));
    }

    #[test]
    fn each_seed_and_purpose_has_dice_of_its_own() {
        assert_ne!(rolls("a", "deal"), rolls("b", "deal"));
        assert_ne!(rolls("a", "deal"), rolls("a", "looks"));
    }

    #[test]
    fn random_codes_are_short_vary_and_can_be_typed_back() {
        let codes: Vec<_> = (0..4).map(|_| Seed::random()).collect();
        assert!(codes.iter().any(|code| *code != codes[0]));
        for code in codes {
            assert_eq!(code.to_string().len(), 7);
            assert_eq!(Seed::new(&code.to_string().to_lowercase()), code);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_seed_as_shown_names_the_same_seed(text in ".{0,40}") {
            let seed = Seed::new(&text);
            prop_assert_eq!(Seed::new(&seed.to_string()), seed);
        }

        #[test]
        fn rolls_reach_both_ends_and_go_no_further(text in ".{0,8}", low in 0..50u32) {
            let mut dice = Seed::new(&text).dice("test");
            let seen: std::collections::BTreeSet<_> = (0..200).map(|_| dice.roll(low..=low + 2)).collect();
            prop_assert!(seen.into_iter().eq(low..=low + 2));
        }
    }
}
