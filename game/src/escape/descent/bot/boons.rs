//! Which boon the planner takes.

use crate::escape::descent::{prelude::*, run::FloorView};

/// What a boon mostly gives.
#[derive(Clone, Copy, PartialEq)]
enum Help {
    Light,
    Health,
    Might,
    Sight,
}

/// With what it is worth beside the others, for a hero who needs all four alike. The worths began as how
/// much rarer deaths were with each boon, in runs that took boons at random, and were then evened out.
fn help_of(boon: Boon) -> (Help, f32) {
    use {Boon::*, Help::*};
    match boon {
        Census => (Sight, 0.97),
        DowsingRod => (Sight, 1.08),
        PowderNose => (Sight, 1.08),
        Compass => (Sight, 1.01),
        SecondSight => (Sight, 1.07),
        Echo => (Sight, 1.02),
        WantedPoster => (Sight, 1.08),
        NightEyes => (Light, 0.98),
        VelvetGlove => (Light, 0.99),
        Salvage => (Light, 1.0),
        QuickHands => (Light, 1.0),
        SteadyHand => (Light, 0.98),
        EmberJar => (Light, 0.96),
        BlackPowder => (Light, 0.97),
        Buckler => (Health, 1.0),
        Hearth => (Health, 1.0),
        Leech => (Health, 1.0),
        Bandolier => (Health, 1.06),
        StrongBrew => (Health, 1.0),
        PhoenixFeather => (Health, 1.03),
        StoutHeart => (Health, 1.02),
        Assassin => (Might, 1.0),
        Cleave => (Might, 0.92),
        Lullaby => (Might, 0.92),
        Thorns => (Might, 0.95),
        LastStand => (Might, 0.96),
        BrightBlade => (Might, 0.98),
        Scholar => (Might, 0.98),
    }
}

/// Judged by how the floor has gone. 1 is a usual need.
fn need_of(help: Help, FloorView { hero, gear, depth, floors, .. }: &FloorView) -> f32 {
    let torch_left = gear.torch as f32 / gear.full_torch.max(1) as f32;
    let usual_enemy = gear.tuning.floors[(depth + 1).min(floors - 1)].health_percent as f32 / 10.0;
    let need = match help {
        Help::Light => 1.3 - 1.5 * torch_left,
        Help::Health => 2.0 - 1.3 * hero.health as f32 / hero.max_health as f32,
        Help::Might => usual_enemy / (2.2 * hero.attack() as f32),
        Help::Sight => 1.0,
    };
    let owned = gear.kept.boons.iter().filter(|&&boon| help_of(boon).0 == help).count();
    need.clamp(0.6, 1.6) * 0.75_f32.powi(owned as i32)
}

/// Its place in the offer.
pub fn best(view: &FloorView) -> usize {
    let worth = |&place: &usize| {
        let (help, worth) = help_of(view.offer[place]);

        worth * need_of(help, view)
    };
    (0..view.offer.len()).max_by(|one, other| worth(one).total_cmp(&worth(other))).unwrap_or(0)
}
