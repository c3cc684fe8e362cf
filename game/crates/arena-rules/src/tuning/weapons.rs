//! `weapons.toml`.

use super::units::*;
use crate::prelude::*;

tables! {
    struct WeaponsFile {
        #[allow(dead_code)]
        format: Format,
        rarity_percent: Exactly<Within<1, 1000>, 4>,
        level_percent: Percent,
        most_level: Within<1, 20>,
        sword: Blade,
        spear: Blade,
        hammer: Hammer,
        bow: Shooter,
        blunderbuss: Shooter,
        staff: Shooter,
    }

    struct Basics {
        damage: Damage,
        period: Period,
        reach: Reach,
        knockback: Cells<0, 4_000>,
        price: Amount,
    }

    struct Blade {
        basics: Basics,
        arc_degrees: Arc<1, 360>,
    }

    struct Hammer {
        basics: Basics,
        radius: Reach,
    }

    struct Shooter {
        basics: Basics,
        shots: Within<1, 12>,
        fan_degrees: Arc<0, 180>,
        speed: Speed,
        burst: Cells<0, 4_000>,
    }
}

/// What a weapon does, before its wielder's stats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponFacts {
    /// Of a hit or a pellet.
    pub damage: u32,
    /// In one attack. 1 for a melee weapon.
    pub shots: u32,
    /// From one attack to the next.
    pub period: Ticks,
    /// From the wielder's middle to the far edge of a blow, or to the end of a shot's flight.
    pub reach: i32,
    /// From the aim to the edge of a swing, or of a fan of shots.
    pub half_arc: Angle,
    /// Of the orb's burst, or the hammer's blow, whose middle is `reach - radius` along the aim.
    /// Otherwise 0.
    pub radius: i32,
    /// In a tick. 0 for a melee weapon.
    pub shot_speed: i32,
}

impl WeaponFacts {
    /// From one attack to the next, with the wielder's stat.
    pub fn period_at(&self, attack_speed: u32) -> Ticks {
        let haste = attack_speed.max(1);
        Ticks((self.period.0 * 100 + haste / 2) / haste)
    }
}

impl WeaponsFile {
    pub fn basics(&self, kind: WeaponKind) -> &Basics {
        match kind {
            WeaponKind::Sword => &self.sword.basics,
            WeaponKind::Spear => &self.spear.basics,
            WeaponKind::Hammer => &self.hammer.basics,
            WeaponKind::Bow => &self.bow.basics,
            WeaponKind::Blunderbuss => &self.blunderbuss.basics,
            WeaponKind::Staff => &self.staff.basics,
        }
    }
}

impl Tuning {
    /// What `weapon` does, at its rarity and level.
    pub fn weapon(&self, weapon: Weapon) -> WeaponFacts {
        let file = &self.weapons;
        let &Basics { damage, period, reach, .. } = file.basics(weapon.kind);
        let damage = percent(damage, file.rarity_percent[weapon.rarity as usize]);
        let damage = at_level(damage, file.level_percent, weapon.level).max(1);
        let facts = WeaponFacts { damage, shots: 1, period, reach, ..Default::default() };
        let blade = |blade: &Blade| WeaponFacts { half_arc: blade.arc_degrees, ..facts };
        let shooter = |shooter: &Shooter| WeaponFacts {
            shots: shooter.shots,
            half_arc: shooter.fan_degrees,
            radius: shooter.burst,
            shot_speed: shooter.speed,
            ..facts
        };
        match weapon.kind {
            WeaponKind::Sword => blade(&file.sword),
            WeaponKind::Spear => blade(&file.spear),
            WeaponKind::Hammer => WeaponFacts { radius: file.hammer.radius.min(reach), ..facts },
            WeaponKind::Bow => shooter(&file.bow),
            WeaponKind::Blunderbuss => shooter(&file.blunderbuss),
            WeaponKind::Staff => shooter(&file.staff),
        }
    }
}
