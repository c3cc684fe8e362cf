//! What the server will do: as the command line says, or else the file, or else as usual.

use super::{ConfigFile, Loadout, Teams};
use crate::arguments::Arguments;
use arena_bots::Skill;
use arena_netcode::{Access, Config, Terms, Watching};
use arena_rules::{Settings, Ticks, WeaponKind};
use dice::Seed;
use net::{DEFAULT_PORT, Relays};
use std::net::{Ipv4Addr, SocketAddr};

const USUAL_NAME: &str = "Escape server";
const USUAL_TEAMS: u32 = 2;
const USUAL_TEAM_SIZE: u32 = 3;
const USUAL_WAIT: u32 = 30;

pub struct Plan {
    pub bind: SocketAddr,
    pub relays: Relays,
    pub config: Config,
}

impl Plan {
    /// For the log.
    pub fn summary(&self) -> String {
        let Config { name, access: Access { password, .. }, terms, .. } = &self.config;
        let sizes: Vec<_> = terms.settings.teams.iter().map(|it| it.len().to_string()).collect();
        let is_locked = password.as_ref().is_some_and(|password| !password.trim().is_empty());
        let lock = if is_locked { "with a password" } else { "open to all" };
        format!("hosting {name:?}, {}, {lock}", sizes.join("v"))
    }
}

impl ConfigFile {
    pub fn plan(self, arguments: &Arguments) -> Plan {
        let skills = self.teams.skills();
        let mut settings = self
            .preset
            .as_ref()
            .map(|it| it.0)
            .unwrap_or_default()
            .applied_to(&self.teams.settings(arguments));
        let has_bots = [self.teams.bots.unwrap_or(true); 4];
        self.apply(&mut settings);
        let name = arguments.name.clone().or(self.name);
        let wait = arguments.wait.or(self.wait.map(|it| it.0)).unwrap_or(USUAL_WAIT);
        let seed = arguments.seed.clone().or(self.seed);
        let everywhere = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into();
        Plan {
            bind: arguments.bind.or(self.bind).unwrap_or(everywhere),
            relays: arguments.relay.clone().or(self.relay).map_or(Relays::None, Relays::Own),
            config: Config {
                name: filled(name).unwrap_or_else(|| USUAL_NAME.into()),
                access: Access {
                    password: arguments.password.clone().or(self.password),
                    admin_password: arguments.admin_password.clone().or(self.admin_password),
                    is_private: false,
                    watching: self.watch_delay.map_or_else(Watching::default, |it| {
                        Watching::Delayed(Ticks::from_seconds(it.0))
                    }),
                    is_listed: self.announce.unwrap_or(true),
                },
                terms: Terms { settings, skills, has_bots, map_seed: filled(self.map.seed) },
                wait: Some(Ticks::from_seconds(wait)),
                dice: filled(seed).as_deref().map(Seed::new),
            },
        }
    }

    /// All but the teams, and the map's seed, which is no part of the settings until a match starts.
    fn apply(&self, settings: &mut Settings) {
        let Self { loadout, map, rules, times, .. } = self;
        set(&mut settings.starting_coins, loadout.coins.map(|it| it.0));
        let Loadout { health, damage, move_speed, attack_speed, critical, .. } = *loadout;
        let levels = [health, damage, move_speed, attack_speed, critical];
        for (team, stats) in settings.starting_stats.iter_mut().enumerate() {
            stats
                .iter_mut()
                .zip(levels)
                .for_each(|(stat, level)| set(stat, level.map(|it| it.0[team].0 as u8)));
        }

        set(&mut settings.size, map.size.map(|it| it.0));
        set(&mut settings.layout, map.layout.map(|it| it.0));
        set(&mut settings.bonfire, map.bonfire);
        let has_any = map.smithy.unwrap_or(settings.smithies > 0);
        settings.smithies = u8::from(has_any)
            + u8::from(has_any && map.smithy_at_start.unwrap_or(settings.smithies > 1));
        let [stag, bonfire, smithy, merchant] =
            [times.stag, times.bonfire, times.smithy, times.merchant]
                .map(|time| time.map(|it| Ticks::from_seconds(it.0)));
        set(&mut settings.stag_wakes, stag.map(Some));
        set(&mut settings.bonfire_opens, bonfire);
        set(&mut settings.smithies_open, smithy);
        set(&mut settings.merchant_arrives, merchant.map(Some));
        set(&mut settings.merchant, map.merchant);

        set(&mut settings.sight, rules.sight.map(|it| it.0));
        set(&mut settings.grace, rules.grace.map(|it| Ticks::from_seconds(it.0)));
        set(&mut settings.return_as_creatures, rules.return_as_creatures);
        set(&mut settings.items, rules.items.map(|it| it.0));
        set(&mut settings.weapons, rules.weapons.map(|it| it.0));
        set(&mut settings.chests, rules.chests.map(|it| it.0));
    }
}

/// A blank text counts as none.
fn filled(text: Option<String>) -> Option<String> {
    text.filter(|text| !text.trim().is_empty())
}

fn set<T>(setting: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *setting = value;
    }
}

impl Teams {
    /// The last one named goes for the remaining teams.
    fn skills(&self) -> [Skill; 4] {
        let named = self.skills.as_ref().map_or(&[][..], |skills| &skills.0);
        std::array::from_fn(|team| {
            named.get(team).or(named.last()).map_or(Skill::Regular, |it| it.0)
        })
    }

    fn settings(&self, arguments: &Arguments) -> Settings {
        let count = arguments.teams.or(self.count.map(|it| it.0));
        let size = arguments.team_size.or(self.size.map(|it| it.0));
        let seats = self.seats.as_ref().map(|seats| -> Vec<Vec<WeaponKind>> {
            let teams = seats.get_ref().0.iter();
            teams.map(|team| team.0.iter().map(|weapon| weapon.0).collect()).collect()
        });
        let listed_count = seats.as_ref().map(|teams| teams.len() as u32);
        let listed_size = seats.iter().flatten().map(|team| team.len() as u32).max();
        let mut settings = Settings::new(
            count.or(listed_count).unwrap_or(USUAL_TEAMS) as usize,
            size.or(listed_size).unwrap_or(USUAL_TEAM_SIZE) as usize,
            "",
        );
        set(&mut settings.teams, seats.filter(|_| count.is_none() && size.is_none()));
        settings
    }
}
