//! The lobby's settings: which there are, how each turns, and how it reads.

use crate::{arena::prelude::*, ui::menu::cycle};
use arena_bots::Skill;
use strum_macros::{IntoStaticStr, VariantArray};

const COINS: [u32; 6] = [0, 50, 100, 250, 500, 1000];
const STAG_MINUTES: [u32; 10] = [1, 2, 3, 4, 5, 7, 9, 12, 15, 20];
const OPENING_MINUTES: [u32; 7] = [0, 1, 2, 3, 5, 7, 10];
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
    Pace,
}

/// Each has the texts `row-NAME` and `row-NAME-about`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Invite,
    Say,
    Manage,
    Teams,
    Seats(Team),
    Bots(Team),
    Side,
    Weapon,
    StatsOf,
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
    Preset,
    Stag,
    BonfireOpens,
    SmithiesOpen,
    MerchantArrives,
}

impl Tab {
    pub fn rows(self, terms: &Terms, may_manage: bool) -> Vec<Row> {
        use Row::*;
        let teams = terms.settings.playing_teams();
        let of_teams = teams.flat_map(|team| [Seats(team), Bots(team)]);
        match self {
            Self::Room => [Invite, Say].into_iter().chain(may_manage.then_some(Manage)).collect(),
            Self::Teams => [Teams].into_iter().chain(of_teams).collect(),
            Self::Loadout => {
                [&[Side, Weapon, StatsOf][..], &rules::Stat::ALL.map(Stat), &[Coins]].concat()
            }
            Self::Map => vec![Seed, Size, Layout, Bonfire, Smithy, Merchant],
            Self::Rules => vec![Sight, Haunting, Items, Weapons, Chests, Hints],
            Self::Pace => vec![Preset, Stag, Grace, BonfireOpens, SmithiesOpen, MerchantArrives],
        }
    }
}

/// The next of so many `minutes`, or None, which is the tuning's time.
fn turn_time(minutes: &[u32], time: Option<Ticks>, forwards: bool) -> Option<Ticks> {
    cycle(
        [None].into_iter().chain(minutes.iter().map(|it| Some(Ticks::from_seconds(it * 60)))),
        time,
        forwards,
    )
}

impl Terms {
    /// Of the teams whose stats are shown.
    fn levels(&self, stat: Stat) -> impl Iterator<Item = u8> {
        let teams = self.settings.playing_teams();
        teams
            .filter(|&team| self.stats_of.is_none_or(|it| it == team))
            .map(move |team| self.settings.starting_stats[team.index()][stat as usize])
    }
}

impl Row {
    pub fn turn(self, terms: &mut Terms, hints: &mut bool, forwards: bool) {
        let level =
            if let Self::Stat(stat) = self { terms.levels(stat).next().unwrap_or(0) } else { 0 };
        let (it, openings) =
            (&mut terms.settings, OPENING_MINUTES.map(|it| Ticks::from_seconds(it * 60)));
        match self {
            Self::Teams => {
                let count = cycle(2..=4, it.teams.len(), forwards);
                it.teams.resize(count, it.teams[0].clone());
                terms.team = terms.team.min(Team::ALL[count - 1]);
                terms.stats_of = None;
            }
            Self::Seats(team) => {
                let own = &mut it.teams[team.index()];
                // It holds the weapons that a team of that size starts with.
                *own = Settings::new(1, cycle(1..=4, own.len(), forwards), "").teams.concat();
            }
            Self::Bots(team) => {
                let (skill, has_bots) =
                    (&mut terms.skills[team.index()], &mut terms.has_bots[team.index()]);
                let next = cycle(
                    Skill::ALL.map(Some).into_iter().chain([None]),
                    has_bots.then_some(*skill),
                    forwards,
                );
                (*skill, *has_bots) = (next.unwrap_or(Skill::Regular), next.is_some());
            }
            Self::Side => terms.team = cycle(it.playing_teams(), terms.team, forwards),
            Self::Weapon => terms.weapon = cycle(WeaponKind::ALL, terms.weapon, forwards),
            Self::StatsOf => {
                let teams = it.playing_teams().map(Some);
                terms.stats_of = cycle([None].into_iter().chain(teams), terms.stats_of, forwards)
            }
            Self::Stat(stat) => {
                for team in
                    Team::ALL.into_iter().filter(|&team| terms.stats_of.is_none_or(|it| it == team))
                {
                    it.starting_stats[team.index()][stat as usize] = cycle(0..=10, level, forwards);
                }
            }
            Self::Preset => {
                *it = Preset::of(it)
                    .map_or(Preset::Standard, |now| cycle(Preset::ALL, now, forwards))
                    .applied_to(it)
            }
            Self::Stag => it.stag_wakes = turn_time(&STAG_MINUTES, it.stag_wakes, forwards),
            Self::BonfireOpens => it.bonfire_opens = cycle(openings, it.bonfire_opens, forwards),
            Self::SmithiesOpen => it.smithies_open = cycle(openings, it.smithies_open, forwards),
            Self::MerchantArrives => {
                it.merchant_arrives = turn_time(&OPENING_MINUTES, it.merchant_arrives, forwards)
            }
            Self::Coins => it.starting_coins = cycle(COINS, it.starting_coins, forwards),
            Self::Seed => terms.map_seed = terms.map_seed.is_none().then(dice::Seed::random),
            Self::Size => it.size = cycle(Size::ALL, it.size, forwards),
            Self::Layout => it.layout = cycle(rules::Layout::ALL, it.layout, forwards),
            Self::Bonfire => it.bonfire ^= true,
            Self::Smithy => it.smithies = cycle(0..=2, it.smithies, forwards),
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
            Self::Invite | Self::Say | Self::Manage => {}
        }
    }

    fn id(self) -> String {
        format!("row-{}", names::id_of(self))
    }

    pub fn icon(self, terms: &Terms) -> Frame {
        match self {
            Self::Invite | Self::Seed => Icon::Key.into(),
            Self::Say => Sign::Person.into(),
            Self::Manage => Sign::Lock.into(),
            Self::StatsOf => terms.stats_of.map_or(Icon::Trophy.into(), sheets::emblem),
            Self::Preset => Sign::Clock.into(),
            Self::Teams => Icon::Trophy.into(),
            Self::Seats(team) => sheets::emblem(team),
            Self::Bots(_) => Sign::Bot.into(),
            Self::Side => sheets::emblem(terms.team),
            Self::Weapon => Icon::Fist.into(),
            Self::Stat(stat) => sheets::stat(stat),
            Self::Coins => Sign::Coin.into(),
            Self::Size => sheets::arrow(7),
            Self::Layout | Self::Stag => Sign::Stag.into(),
            Self::Bonfire | Self::BonfireOpens => Sign::Bonfire.into(),
            Self::Smithy | Self::SmithiesOpen => Sign::Smithy.into(),
            Self::Merchant | Self::MerchantArrives => Sign::Merchant.into(),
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
            Self::Bots(team) if !terms.has_bots[team.index()] => "bots-none-about".into(),
            Self::Preset if let Some(preset) = Preset::of(&terms.settings) => {
                format!("preset-{}-about", names::id_of(preset))
            }
            Self::Bots(team) => format!("skill-{}-about", terms.skills[team.index()]),
            Self::Layout => format!("layout-{}-about", names::id_of(terms.settings.layout)),
            _ => format!("{}-about", self.id()),
        })
    }

    pub fn value(self, terms: &Terms, hints: bool, text: &Text) -> String {
        let (it, switch) = (&terms.settings, |is_on| menu::switch(text, is_on));
        let time =
            |time: Option<Ticks>| time.map_or_else(|| text.get("time-usual"), |it| it.on_a_clock());
        match self {
            Self::Teams => it.teams.len().to_string(),
            Self::Seats(team) => it.teams[team.index()].len().to_string(),
            Self::Bots(team) if !terms.has_bots[team.index()] => text.get("bots-none"),
            Self::Bots(team) => text.get(&format!("skill-{}", terms.skills[team.index()])),
            Self::Side => names::name(text, "team", terms.team),
            Self::Weapon => names::name(text, "gear", terms.weapon),
            Self::StatsOf => terms
                .stats_of
                .map_or_else(|| text.get("stats-of-all"), |team| names::name(text, "team", team)),
            Self::Stat(stat) => match (terms.levels(stat).min(), terms.levels(stat).max()) {
                (Some(least), Some(most)) if least != most => format!("{least} - {most}"),
                (level, _) => text.count("gear-level", level.unwrap_or(0).into()),
            },
            Self::Preset => Preset::of(it).map_or_else(
                || text.get("preset-none"),
                |preset| names::name(text, "preset", preset),
            ),
            Self::Stag => time(it.stag_wakes),
            Self::BonfireOpens => time(Some(it.bonfire_opens)),
            Self::SmithiesOpen => time(Some(it.smithies_open)),
            Self::MerchantArrives => time(it.merchant_arrives),
            Self::Coins => it.starting_coins.to_string(),
            Self::Seed => {
                terms.map_seed.as_ref().map_or_else(|| text.get("seed-random"), ToString::to_string)
            }
            Self::Size => names::name(text, "size", it.size),
            Self::Layout => names::name(text, "layout", it.layout),
            Self::Bonfire => switch(it.bonfire),
            Self::Smithy => text.count("smithies", it.smithies.into()),
            Self::Merchant => switch(it.merchant),
            Self::Sight => names::name(text, "sight", it.sight),
            Self::Grace => it.grace.on_a_clock(),
            Self::Haunting => switch(it.return_as_creatures),
            Self::Items => names::name(text, "frequency", it.items),
            Self::Weapons => names::name(text, "frequency", it.weapons),
            Self::Chests => names::name(text, "frequency", it.chests),
            Self::Hints => switch(hints),
            Self::Invite | Self::Say | Self::Manage => String::new(),
        }
    }
}
