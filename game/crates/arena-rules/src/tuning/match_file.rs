//! `match.toml`: players, their sight and their deaths.

use super::units::*;

tables! {
    struct MatchFile {
        #[allow(dead_code)]
        format: Format,
        player: Player,
        sight: Sight,
        healing: Healing,
        death: Death,
    }

    struct Player {
        health: Health,
        radius: Radius,
        speed: Speed,
        critical_chance: Percent,
        critical_percent: Within<100, 1000>,
        damage_to_rivals_percent: Within<1, 1000>,
        /// No more than the least sight, so that all within reach is seen.
        reach: Cells<500, 2_000>,
    }

    struct Sight {
        circle: Cells<2_000, 16_000>,
        cone: Cells<2_000, 16_000>,
        /// Under half a turn, so that a cone is convex.
        cone_degrees: Arc<10, 170>,
        around_cone: Cells<2_000, 16_000>,
    }

    struct Healing {
        after: Delay,
        percent_per_second: Percent,
        start_radius: Cells<1_000, 8_000>,
        at_start_after: Delay,
        at_start_percent_per_second: Percent,
    }

    struct Death {
        wait: Period,
        wait_per_minute: Seconds<0, 60_000>,
        longest_wait: Period,
        protection: Delay,
        lone_lives: Within<1, 9>,
        coins_dropped_percent: Percent,
        experience: Amount,
        experience_per_minute: Within<0, 1000>,
        creature_wait: Period,
        creature_health_percent: Within<1, 1000>,
    }
}
