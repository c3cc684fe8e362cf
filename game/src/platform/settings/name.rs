use host::LONGEST_NAME;
use std::{fmt, str::FromStr};

/// The player's name. It is padded with NULs, so that settings stay `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name([char; LONGEST_NAME]);

impl Default for Name {
    fn default() -> Self {
        "Player".parse().expect("it is short enough")
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut letters = text.trim().chars();
        if !(1..=LONGEST_NAME).contains(&letters.clone().count())
            || text.trim().contains(char::is_control)
        {
            return Err(format!("give a name of 1 to {LONGEST_NAME} letters"));
        }
        Ok(Self([(); LONGEST_NAME].map(|()| letters.next().unwrap_or('\0'))))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(String::from_iter(self.0).trim_end_matches('\0'))
    }
}
