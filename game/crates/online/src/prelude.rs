//! The names that many of this crate's files use.

pub(crate) use crate::*;
pub(crate) use net::{Closure, Fingerprint, Incoming, Link, Origin, Pass, RateLimit, Traffic};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use std::{collections::VecDeque, time::Duration};
pub(crate) use ticks::Ticks;
pub(crate) use user_text::{GAME_NAME, NAME};
