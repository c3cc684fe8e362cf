//! `items.toml`.

use super::{Tuning, units::*};
use crate::{
    Item, ItemKind, Ticks,
    percent::{at_level, percent},
};
use tuning_file::Within;

type Power = Within<1, 200>;

/// However rare it is, a shell lets some damage through.
const MOST_SHELL: u32 = 90;

tables! {
    struct ItemsFile {
        #[allow(dead_code)]
        format: Format,
        rarity_percent: Exactly<Within<10, 500>, 4>,
        level_percent: Percent,
        most_level: Within<1, 9>,
        lens: Spell,
        feather: Boost,
        horn: Boost,
        drum: Boost,
        lantern: Spell,
        spring: Boost,
        shell: Boost,
        halo: Spell,
        mask: Spell,
        cloak: Spell,
        bell: Bell,
        quiver: Venom,
        fang: Venom,
        heart: Charm,
        whetstone: Charm,
        boots: Charm,
        gloves: Charm,
        clover: Charm,
    }

    struct Spell {
        lasts: Period,
        cooldown: Period,
        levels: bool,
        price: Amount,
    }

    struct Boost {
        power: Power,
        lasts: Period,
        cooldown: Period,
        levels: bool,
        price: Amount,
    }

    struct Bell {
        lasts: Period,
        levels: bool,
        price: Amount,
    }

    struct Venom {
        power: Power,
        lasts: Seconds<1_000, 60_000>,
        levels: bool,
        price: Amount,
    }

    struct Charm {
        power: Power,
        levels: bool,
        price: Amount,
    }
}

/// What an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemFacts {
    /// Points for a heart, health a second for a quiver or a fang, tenths of a cell for a spring,
    /// 0 for what is only on or off, and percent for the rest.
    pub power: u32,
    /// An active's effect, a poison, or a bell's sign.
    pub lasts: Ticks,
    /// From the use of an active until the next.
    pub cooldown: Ticks,
}

/// A kind of item, when common and at level 1.
pub struct Plain {
    facts: ItemFacts,
    levels: bool,
    pub price: u32,
}

impl ItemsFile {
    pub fn plain(&self, kind: ItemKind) -> Plain {
        let never = Ticks(0);
        let plain = |power, lasts, cooldown, levels, price| Plain {
            facts: ItemFacts { power, lasts, cooldown },
            levels,
            price,
        };
        let spell = |it: &Spell| plain(0, it.lasts, it.cooldown, it.levels, it.price);
        let boost = |it: &Boost| plain(it.power, it.lasts, it.cooldown, it.levels, it.price);
        let venom = |it: &Venom| plain(it.power, it.lasts, never, it.levels, it.price);
        let charm = |it: &Charm| plain(it.power, never, never, it.levels, it.price);
        match kind {
            ItemKind::Lens => spell(&self.lens),
            ItemKind::Feather => boost(&self.feather),
            ItemKind::Horn => boost(&self.horn),
            ItemKind::Drum => boost(&self.drum),
            ItemKind::Lantern => spell(&self.lantern),
            ItemKind::Spring => boost(&self.spring),
            ItemKind::Shell => boost(&self.shell),
            ItemKind::Halo => spell(&self.halo),
            ItemKind::Mask => spell(&self.mask),
            ItemKind::Cloak => spell(&self.cloak),
            ItemKind::Bell => plain(0, self.bell.lasts, never, self.bell.levels, self.bell.price),
            ItemKind::Quiver => venom(&self.quiver),
            ItemKind::Fang => venom(&self.fang),
            ItemKind::Heart => charm(&self.heart),
            ItemKind::Whetstone => charm(&self.whetstone),
            ItemKind::Boots => charm(&self.boots),
            ItemKind::Gloves => charm(&self.gloves),
            ItemKind::Clover => charm(&self.clover),
        }
    }
}

impl Tuning {
    /// What `item` does. Rarity and level raise its power, or its time if it has no power.
    pub fn item(&self, item: Item) -> ItemFacts {
        let file = &self.items;
        let Plain { mut facts, levels, .. } = file.plain(item.kind);
        let rarity = file.rarity_percent[item.rarity as usize];
        let strength = at_level(rarity, file.level_percent, if levels { item.level } else { 1 });
        match facts.power {
            0 => facts.lasts = Ticks(percent(facts.lasts.0, strength).max(1)),
            power => facts.power = percent(power, strength).max(1),
        }
        if item.kind == ItemKind::Shell {
            facts.power = facts.power.min(MOST_SHELL);
        }
        if item.kind.is_active() {
            facts.cooldown = facts.cooldown.max(facts.lasts);
        }
        facts
    }

    /// Whether items of this kind come in levels above 1.
    pub fn has_levels(&self, kind: ItemKind) -> bool {
        self.items.plain(kind).levels
    }
}
