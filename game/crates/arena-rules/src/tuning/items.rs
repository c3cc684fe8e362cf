//! Every kind of item, and `items.toml`, which has their numbers.

use super::units::*;
use crate::prelude::*;
use tuning_file::Source;

/// What an item's `power` does. The rules, prediction, bots and cards all follow this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// It is added to a stat: points of health, or percent of the others.
    Raises(Stat),
    /// So many percent of the damage is not taken.
    Shields,
    /// Ranged attacks poison, for so much health a second.
    PoisonsShots,
    /// The same for melee attacks.
    PoisonsBlows,
    /// A dash of so many tenths of a cell.
    Dashes,
    /// A rule of its own, which asks for the item by its kind. A card shows any power in percent.
    Own,
}

/// However many and rare they are, shields let some damage through.
pub const MOST_SHIELDING: u32 = 90;

macro_rules! items {
    ($($kind:ident, $line:ident: $numbers:ty => $power:expr;)*) => {
        /// A kind of item.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum ItemKind { $($kind,)* }

        impl ItemKind {
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            /// Whether it must be used, and then cools down. The others work while carried.
            pub const fn is_active(self) -> bool {
                match self { $(Self::$kind => <$numbers>::IS_ACTIVE,)* }
            }

            /// What it does while it works.
            pub const fn power(self) -> Power {
                match self { $(Self::$kind => $power,)* }
            }
        }

        tables! {
            struct ItemsFile {
                #[allow(dead_code)]
                format: Format,
                rarity_percent: Exactly<Within<10, 500>, 4>,
                level_percent: Percent,
                most_level: Within<1, 9>,
                $($line: Option<$numbers>,)*
            }
        }

        impl ItemsFile {
            /// None for an item that has no line, and so is not in the game.
            pub fn plain(&self, kind: ItemKind) -> Option<Plain> {
                match kind { $(ItemKind::$kind => self.$line.as_ref().map(<$numbers>::plain),)* }
            }
        }
    };
}

// The kind, its line in `items.toml`, the numbers on that line, and what it does. Icons are in this
// order, so a new item goes last.
items! {
    Lens, lens: Spell => Power::Own;
    Feather, feather: Boost => Power::Raises(Stat::MoveSpeed);
    Horn, horn: Boost => Power::Raises(Stat::Damage);
    Drum, drum: Boost => Power::Raises(Stat::AttackSpeed);
    Lantern, lantern: Spell => Power::Own;
    Spring, spring: Boost => Power::Dashes;
    Shell, shell: Boost => Power::Shields;
    Halo, halo: Spell => Power::Own;
    Mask, mask: Spell => Power::Own;
    Cloak, cloak: Spell => Power::Own;
    Bell, bell: Signal => Power::Own;
    Quiver, quiver: Venom => Power::PoisonsShots;
    Fang, fang: Venom => Power::PoisonsBlows;
    Heart, heart: Charm => Power::Raises(Stat::Health);
    Whetstone, whetstone: Charm => Power::Raises(Stat::Damage);
    Boots, boots: Charm => Power::Raises(Stat::MoveSpeed);
    Gloves, gloves: Charm => Power::Raises(Stat::AttackSpeed);
    Clover, clover: Charm => Power::Raises(Stat::Critical);
}

/// The sets of numbers that a line may have, beside `levels` and `price`.
macro_rules! lines {
    ($($name:ident { $($fact:ident: $unit:ty),* } is_active: $is_active:literal;)*) => {$(
        tables! { struct $name { $($fact: $unit,)* levels: bool, price: Amount, } }

        impl $name {
            const IS_ACTIVE: bool = $is_active;

            fn plain(&self) -> Plain {
                let mut facts = ItemFacts::default();
                $(facts.$fact = self.$fact;)*
                Plain { facts, levels: self.levels, price: self.price }
            }
        }
    )*};
}

lines! {
    Spell { lasts: Period, cooldown: Period } is_active: true;
    Boost { power: Within<1, 200>, lasts: Period, cooldown: Period } is_active: true;
    Signal { lasts: Period } is_active: false;
    Venom { power: Within<1, 200>, lasts: Seconds<1_000, 60_000> } is_active: false;
    Charm { power: Within<1, 200> } is_active: false;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemFacts {
    /// In the unit of its [`Power`], or 0 for what is only on or off.
    pub power: u32,
    /// An active's effect, a poison, or a bell's sign.
    pub lasts: Ticks,
    /// From the use of an active until the next.
    pub cooldown: Ticks,
}

/// A kind of item, when common and at level 1.
#[derive(Default)]
pub struct Plain {
    facts: ItemFacts,
    levels: bool,
    pub price: u32,
}

pub(super) fn parse(source: &Source) -> Result<ItemsFile, Mistake> {
    let file: ItemsFile = source.parse()?;
    if ItemKind::ALL.iter().all(|&kind| file.plain(kind).is_none()) {
        return Err(source.mistake(0..0, "there is no item; give at least one a line"));
    }
    Ok(file)
}

impl Tuning {
    /// The items that are in the game: one or more.
    pub fn item_kinds(&self) -> Vec<ItemKind> {
        ItemKind::ALL.into_iter().filter(|&kind| self.items.plain(kind).is_some()).collect()
    }

    /// What `item` does. Rarity and level raise its power, or its time if it has no power.
    pub fn item(&self, item: Item) -> ItemFacts {
        let file = &self.items;
        let Plain { mut facts, levels, .. } = file.plain(item.kind).unwrap_or_default();
        let rarity = file.rarity_percent[item.rarity as usize];
        let strength = at_level(rarity, file.level_percent, if levels { item.level } else { 1 });
        match facts.power {
            0 => facts.lasts = Ticks(percent(facts.lasts.0, strength).max(1)),
            power => facts.power = percent(power, strength).max(1),
        }
        if item.kind.power() == Power::Shields {
            facts.power = facts.power.min(MOST_SHIELDING);
        }
        if item.kind.is_active() {
            facts.cooldown = facts.cooldown.max(facts.lasts);
        }
        facts
    }

    /// Whether items of this kind come in levels above 1.
    pub fn has_levels(&self, kind: ItemKind) -> bool {
        self.items.plain(kind).is_some_and(|plain| plain.levels)
    }
}
