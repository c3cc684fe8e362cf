//! The lobby's settings: which there are, how each turns, and how it reads.

use crate::{arena::prelude::*, ui::menu::cycle};
use arena_bots::Skill;
use strum_macros::{IntoStaticStr, VariantArray};

const COINS: [u32; 6] = [0, 50, 100, 250, 500, 1000];
const GRACE_SECONDS: [u32; 7] = [0, 30, 60, 120, 180, 300, 600];

/// Each has a text `tab-NAME`. The first is for online games only.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Room,
    Teams,
    Loadout,
    Map,
    Rules,
}

/// Each has the texts `row-NAME` and `row-NAME-about`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Invite,
    Say,
    Kick,
    Teams,
    Seats(Team),
    Bots(Team),
    Side,
    Weapon,
    Stat(Stat),
    Coins,
    Seed,
    Size,
    Layout,
    Bonfire,
    Smithy,
    Merchant,
    Sight,
    Grace,
    Haunting,
    Items,
    Weapons,
    Chests,
    Hints,
}

impl Tab {
    pub fn rows(self, terms: &Terms, is_host: bool) -> Vec<Row> {
        use Row::*;
        let teams = Team::ALL.into_iter().take(terms.settings.teams.len());
        let of_teams = teams.flat_map(|team| [Seats(team), Bots(team)]);
        match self {
            Self::Room => [Invite, Say].into_iter().chain(is_host.then_some(Kick)).collect(),
            Self::Teams => [Teams].into_iter().chain(of_teams).collect(),
            Self::Loadout => [&[Side, Weapon][..], &rules::Stat::ALL.map(Stat), &[Coins]].concat(),
            Self::Map => vec![Seed, Size, Layout, Bonfire, Smithy, Merchant],
            Self::Rules => vec![Sight, Grace, Haunting, Items, Weapons, Chests, Hints],
        }
    }
}

impl Row {
    pub fn turn(self, terms: &mut Terms, hints: &mut bool, forwards: bool) {
        let it = &mut terms.settings;
        match self {
            Self::Teams => {
                let count = cycle(2..=4, it.teams.len(), forwards);
                it.teams.resize(count, it.teams[0].clone());
                terms.team = terms.team.min(Team::ALL[count - 1]);
            }
            Self::Seats(team) => {
                let own = &mut it.teams[team.index()];
                // It holds the weapons that a team of that size starts with.
                *own = Settings::new(1, cycle(1..=4, own.len(), forwards), "").teams.concat();
            }
            Self::Bots(team) => {
                terms.skills[team.index()] = cycle(Skill::ALL, terms.skills[team.index()], forwards)
            }
            Self::Side => {
                terms.team = cycle(Team::ALL.into_iter().take(it.teams.len()), terms.team, forwards)
            }
            Self::Weapon => terms.weapon = cycle(WeaponKind::ALL, terms.weapon, forwards),
            Self::Stat(stat) => {
                let level = &mut it.starting_stats[stat as usize];
                *level = cycle(0..=10, *level, forwards);
            }
            Self::Coins => it.starting_coins = cycle(COINS, it.starting_coins, forwards),
            Self::Seed => terms.map_seed = terms.map_seed.is_none().then(dice::Seed::random),
            Self::Size => it.size = cycle(Size::ALL, it.size, forwards),
            Self::Layout => it.layout = cycle(rules::Layout::ALL, it.layout, forwards),
            Self::Bonfire => it.bonfire ^= true,
            Self::Smithy => it.smithy ^= true,
            Self::Merchant => it.merchant ^= true,
            Self::Sight => it.sight = cycle([Sight::Circle, Sight::Cone], it.sight, forwards),
            Self::Grace => {
                it.grace = cycle(GRACE_SECONDS.map(Ticks::from_seconds), it.grace, forwards)
            }
            Self::Haunting => it.return_as_creatures ^= true,
            Self::Items => it.items = cycle(Frequency::ALL, it.items, forwards),
            Self::Weapons => it.weapons = cycle(Frequency::ALL, it.weapons, forwards),
            Self::Chests => it.chests = cycle(Frequency::ALL, it.chests, forwards),
            Self::Hints => *hints ^= true,
            Self::Invite | Self::Say | Self::Kick => {}
        }
    }

    fn id(self) -> String {
        format!("row-{}", names::id_of(self))
    }

    pub fn icon(self, terms: &Terms) -> Frame {
        match self {
            Self::Invite | Self::Seed => Icon::Key.into(),
            Self::Say => Sign::Person.into(),
            Self::Kick => Icon::Door.into(),
            Self::Teams => Icon::Trophy.into(),
            Self::Seats(team) => sheets::emblem(team),
            Self::Bots(_) => Sign::Bot.into(),
            Self::Side => sheets::emblem(terms.team),
            Self::Weapon => Icon::Fist.into(),
            Self::Stat(stat) => sheets::stat(stat),
            Self::Coins => Sign::Coin.into(),
            Self::Size => sheets::arrow(7),
            Self::Layout => Sign::Stag.into(),
            Self::Bonfire => Sign::Bonfire.into(),
            Self::Smithy => Sign::Smithy.into(),
            Self::Merchant => Sign::Merchant.into(),
            Self::Sight => Sign::Eye.into(),
            Self::Grace => Sign::Shield.into(),
            Self::Haunting => Icon::Ghost.into(),
            Self::Items => Icon::Star.into(),
            Self::Weapons => Icon::Attack.into(),
            Self::Chests => Sign::Chest.into(),
            Self::Hints => Icon::Warning.into(),
        }
    }

    pub fn label(self, text: &Text) -> String {
        match self {
            Self::Seats(team) | Self::Bots(team) => {
                text.with(&self.id(), [("team", names::name(text, "team", team).into())])
            }
            Self::Stat(stat) => names::name(text, "stat", stat),
            _ => text.get(&self.id()),
        }
    }

    pub fn about(self, terms: &Terms, text: &Text) -> String {
        text.get(&match self {
            Self::Weapon => format!("gear-{}-about", names::id_of(terms.weapon)),
            Self::Bots(team) => format!("skill-{}-about", terms.skills[team.index()]),
            Self::Layout => format!("layout-{}-about", names::id_of(terms.settings.layout)),
            _ => format!("{}-about", self.id()),
        })
    }

    pub fn value(self, terms: &Terms, hints: bool, text: &Text) -> String {
        let (it, switch) = (&terms.settings, |is_on| menu::switch(text, is_on));
        match self {
            Self::Teams => it.teams.len().to_string(),
            Self::Seats(team) => it.teams[team.index()].len().to_string(),
            Self::Bots(team) => text.get(&format!("skill-{}", terms.skills[team.index()])),
            Self::Side => names::name(text, "team", terms.team),
            Self::Weapon => names::name(text, "gear", terms.weapon),
            Self::Stat(stat) => text.count("gear-level", it.starting_stats[stat as usize].into()),
            Self::Coins => it.starting_coins.to_string(),
            Self::Seed => {
                terms.map_seed.as_ref().map_or_else(|| text.get("seed-random"), ToString::to_string)
            }
            Self::Size => names::name(text, "size", it.size),
            Self::Layout => names::name(text, "layout", it.layout),
            Self::Bonfire => switch(it.bonfire),
            Self::Smithy => switch(it.smithy),
            Self::Merchant => switch(it.merchant),
            Self::Sight => names::name(text, "sight", it.sight),
            Self::Grace => it.grace.on_a_clock(),
            Self::Haunting => switch(it.return_as_creatures),
            Self::Items => names::name(text, "frequency", it.items),
            Self::Weapons => names::name(text, "frequency", it.weapons),
            Self::Chests => names::name(text, "frequency", it.chests),
            Self::Hints => switch(hints),
            Self::Invite | Self::Say | Self::Kick => String::new(),
        }
    }
}
