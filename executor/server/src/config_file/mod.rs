//! The server's TOML file. Everything in it but `format` may be left out.

mod plan;
mod values;

use crate::arguments::LONGEST_WAIT;
use arena_bots::Skill;
use arena_rules::{Frequency, Layout, Preset, Sight, Size, WeaponKind};
use serde::{Deserialize, de::IgnoredAny};
use std::{net::SocketAddr, path::Path};
use toml::Spanned;
use tuning_file::{AnyCase, Mistake, Source, Within};
use values::{ByTeam, List, Named};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ConfigFile {
    /// `Source` has checked it.
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(deserialize_with = "values::address")]
    bind: Option<SocketAddr>,
    #[serde(deserialize_with = "values::game_name")]
    name: Option<String>,
    #[serde(deserialize_with = "values::password")]
    password: Option<String>,
    #[serde(deserialize_with = "values::password")]
    admin_password: Option<String>,
    #[serde(deserialize_with = "values::relay")]
    relay: Option<net::Relay>,
    preset: Option<AnyCase<Preset>>,
    announce: Option<bool>,
    watch_delay: Option<Within<10, 3600>>,
    wait: Option<Within<0, LONGEST_WAIT>>,
    #[serde(deserialize_with = "values::seed")]
    seed: Option<String>,
    teams: Teams,
    loadout: Loadout,
    map: Map,
    rules: Rules,
    times: Times,
}

type Seats = List<List<Named<WeaponKind>, 1, 4>, 2, 4>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Teams {
    count: Option<Within<2, 4>>,
    size: Option<Within<1, 4>>,
    seats: Option<Spanned<Seats>>,
    skills: Option<List<AnyCase<Skill>, 1, 4>>,
    bots: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Loadout {
    coins: Option<Within<0, 1_000_000>>,
    health: Option<Level>,
    damage: Option<Level>,
    move_speed: Option<Level>,
    attack_speed: Option<Level>,
    critical: Option<Level>,
}

type Level = ByTeam<Within<0, 10>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Map {
    #[serde(deserialize_with = "values::seed")]
    seed: Option<String>,
    size: Option<Named<Size>>,
    layout: Option<Named<Layout>>,
    bonfire: Option<bool>,
    smithy: Option<bool>,
    smithy_at_start: Option<bool>,
    merchant: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rules {
    sight: Option<Named<Sight>>,
    grace: Option<Seconds>,
    return_as_creatures: Option<bool>,
    items: Option<Named<Frequency>>,
    weapons: Option<Named<Frequency>>,
    chests: Option<Named<Frequency>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Times {
    stag: Option<Seconds>,
    bonfire: Option<Seconds>,
    smithy: Option<Seconds>,
    merchant: Option<Seconds>,
}

type Seconds = Within<0, 3600>;

impl ConfigFile {
    pub fn read(path: &Path) -> Result<Self, Mistake> {
        let source = Source::read(&disk::Disk, path)?;
        let file: Self = source.parse()?;
        match &file.teams {
            Teams { seats: Some(seats), count, size, .. } if count.is_some() || size.is_some() => {
                Err(source.mistake(seats.span(), "give either `seats`, or `count` and `size`"))
            }
            _ => Ok(file),
        }
    }
}
