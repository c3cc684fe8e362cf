//! Who may come in: the password, the invite's pass, the lock and the bans.

use crate::prelude::*;
use std::collections::{HashMap, hash_map::Entry};

/// After a wrong password, none from the same origin is looked at for this long.
const GUESS_PAUSE: Ticks = Ticks::from_seconds(1);

pub struct AccessControl {
    password: Option<Password>,
    admin_password: Option<Password>,
    /// Everyone needs the pass. Otherwise only callers through a relay do, and only after a ban.
    is_private: bool,
    pub pass: Option<Pass>,
    pub is_locked: bool,
    /// The token of each who is banned, and where it came from.
    banned: Vec<(Token, Option<Origin>)>,
    /// What is left of each origin's pause. Links in memory share one.
    pauses: HashMap<Option<Origin>, Ticks>,
}

/// What a password has come to.
#[derive(Clone, Copy, PartialEq)]
pub enum Guess {
    Right,
    Wrong,
    /// It was not looked at. The right one waits too, or the delay itself would answer a guess.
    TooSoon,
}

impl AccessControl {
    pub fn new(is_private: bool, password: Option<&str>, admin_password: Option<&str>) -> Self {
        Self {
            password: Password::of(password),
            admin_password: Password::of(admin_password),
            is_private,
            pass: is_private.then(Pass::random),
            is_locked: false,
            banned: Vec::new(),
            pauses: HashMap::new(),
        }
    }

    pub fn has_password(&self) -> bool {
        self.password.is_some()
    }

    pub fn has_admin_password(&self) -> bool {
        self.admin_password.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.pauses.is_empty()
    }

    pub fn tick(&mut self) {
        self.pauses.retain(|_, left| {
            left.count_down();
            left.0 > 0
        });
    }

    pub fn renew_the_invite(&mut self) {
        self.pass = Some(Pass::random());
    }

    /// A token is easily thrown away, so the address is kept out too. A relay hides that, so the invite
    /// is renewed. Those who have a seat keep it.
    pub fn ban(&mut self, token: Token, origin: Option<Origin>) {
        self.banned.push((token, origin.filter(|&it| it != Origin::Relayed)));
        self.renew_the_invite();
    }

    /// For someone who has no seat. False if they must wait for their answer.
    pub fn admits(&mut self, greeting: &Greeting, origin: Option<Origin>) -> Result<bool, Failure> {
        let is_banned = |&(token, from): &(Token, Option<Origin>)| {
            Some(token) == greeting.token || from.is_some() && from == origin
        };
        let needs_the_pass =
            self.pass.is_some() && (self.is_private || origin == Some(Origin::Relayed));
        if self.banned.iter().any(is_banned) {
            return Err(Failure::Banned);
        } else if needs_the_pass && greeting.pass != self.pass {
            return Err(Failure::NeedsInvite);
        } else if self.is_locked {
            return Err(Failure::Locked);
        }
        match self.password.map(|right| self.judge(Some(right) == greeting.password, origin)) {
            Some(Guess::Wrong) => Err(Failure::WrongPassword),
            guess => Ok(guess != Some(Guess::TooSoon)),
        }
    }

    pub fn judge_an_admin(&mut self, given: Password, origin: Option<Origin>) -> Guess {
        self.judge(Some(given) == self.admin_password, origin)
    }

    fn judge(&mut self, is_right: bool, origin: Option<Origin>) -> Guess {
        match self.pauses.entry(origin) {
            Entry::Occupied(_) => Guess::TooSoon,
            Entry::Vacant(_) if is_right => Guess::Right,
            Entry::Vacant(pause) => {
                pause.insert(GUESS_PAUSE);
                Guess::Wrong
            }
        }
    }
}
