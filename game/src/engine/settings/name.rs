use std::{fmt, str::FromStr};
use user_text::NAME;

/// The player's name. It is padded with NULs, so that settings stay `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name([char; NAME.most]);

impl Default for Name {
    fn default() -> Self {
        "Player".parse().expect("it is short enough")
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = NAME.check(text).ok().filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| format!("give a name of 1 to {} letters", NAME.most))?;
        let mut letters = name.chars();
        Ok(Self([(); NAME.most].map(|()| letters.next().unwrap_or('\0'))))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(String::from_iter(self.0).trim_end_matches('\0'))
    }
}
