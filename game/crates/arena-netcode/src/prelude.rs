//! The names that many of this crate's files use.

pub(crate) use crate::{
    lobby::could_be_on_a_map,
    wire::{ToClient, ToServer},
    *,
};
pub(crate) use arena_bots::Skill;
pub(crate) use arena_rules::*;
pub(crate) use dice::Seed;
pub(crate) use net::{Closure, Fingerprint, Incoming, Link, Origin, Pass, RateLimit, Traffic};
pub(crate) use online::{Greeting, Pace, Protocol};
pub(crate) use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub(crate) use std::{collections::VecDeque, time::Duration};
pub(crate) use user_text::{CHAT, GAME_NAME, NAME};
