//! `bosses.toml`.

use super::{match_file::Player, units::*};
use crate::prelude::*;
use toml::Spanned;
use tuning_file::{AnyCase, Source};

/// How long a player may take to notice a warning, and still dodge it.
pub const REACTION: Ticks = Ticks(15);
/// Between two lanes of a fan.
pub const FAN_DEGREES: i32 = 30;

tables! {
    struct BossesFile {
        #[allow(dead_code)]
        format: Format,
        stag_wakes: Delay,
        lesser_return: Period,
        health_percent_per_teammate: Within<0, 200>,
        heal_after: Delay,
        heal_percent_per_second: Within<1, 100>,
        reach: Reach,
        charge_speed: Speed,
        shot_speed: Speed,
        volley_gap: Seconds<200, 5_000>,
        reward: Reward,
        mossback: Boss,
        weaver: Boss,
        bellwether: Option<Boss>,
        stag: Boss,
    }

    struct Reward {
        coins: Amount,
        experience: Amount,
        rarity_weights: Exactly<Within<0, 1000>, 4>,
    }

    struct Boss {
        health: Health,
        radius: Radius,
        speed: Speed,
        notice: Distance,
        leash: Cells<2_000, 16_000>,
        phases: List<Phase, 1, 3>,
    }

    struct Phase {
        pause: Delay,
        attacks: List<Spanned<Attack>, 1, 8>,
    }

    #[derive(Clone, Copy)]
    struct Attack {
        pattern: AnyCase<Pattern>,
        damage: Damage,
        warning: Seconds<200, 10_000>,
        size: Cells<100, 6_000>,
        count: Within<1, 12>,
    }
}

/// How a boss attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    /// A circle around itself.
    Stamp,
    /// Volleys of circles, one on each foe.
    Rain,
    /// Shots along lanes.
    Fan,
    /// A circle on a foe, in which it lands.
    Leap,
    /// A run along a lane.
    Charge,
}

impl BossesFile {
    pub fn boss(&self, kind: BossKind) -> &Boss {
        match kind {
            BossKind::Mossback => &self.mossback,
            BossKind::Weaver => &self.weaver,
            BossKind::Bellwether => self.bellwether.as_ref().unwrap_or(&self.mossback),
            BossKind::Stag => &self.stag,
        }
    }
}

/// Refuses an attack that a player without training could not walk out of.
pub(super) fn parse(source: &Source, player: &Player) -> Result<BossesFile, Mistake> {
    let file: BossesFile = source.parse()?;
    let phases = BossKind::ALL.into_iter().flat_map(|kind| &file.boss(kind).phases);
    for written in phases.flat_map(|phase| &phase.attacks) {
        let attack = written.get_ref();
        // The lanes of a fan part at four times their half width from the boss.
        let widths = if attack.pattern == Pattern::Fan { 4 } else { 1 };
        let way_out = widths * (attack.size + player.radius);
        let needed = REACTION + Ticks((way_out / player.speed + 1) as u32);
        if attack.warning < needed {
            let tenths = (needed.0 * 10).div_ceil(Ticks::PER_SECOND);
            let cause = format!(
                "this attack cannot be dodged; it needs a warning of {}.{} seconds",
                tenths / 10,
                tenths % 10
            );
            return Err(source.mistake(written.span(), cause));
        }
    }
    Ok(file)
}
