//! What is offered at each door. The tuning file has each one's number, called N here. Touching a chest
//! that a boon shows burns no torch.

use crate::engine::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumCount, VariantArray};

macro_rules! boons {
    ($($(#[$about:meta])* $boon:ident $sound:literal,)*) => {
        /// In the order of their sheet. Each has the texts `boon-NAME` and `boon-NAME-about`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Display, EnumCount, VariantArray, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum Boon { $($(#[$about])* $boon,)* }

        impl Boon {
            pub fn sound(self) -> Sound {
                match self { $(Self::$boon => sound!($sound),)* }
            }
        }
    };
}

boons! {
    /// Runes also tell how many enemies they count. Waking the last of a kind gives N torch.
    Census "descent/boon_census",
    /// Shows the N chests with loot or a loose key that are nearest to the start.
    DowsingRod "descent/boon_dowsing_rod",
    /// Shows the N nearest bombs.
    PowderNose "descent/boon_powder_nose",
    /// The trail also tells which way the key lies. Each key that is found gives N torch.
    Compass "descent/boon_compass",
    /// Runes can be read through blots and under enemies, and the N nearest enemies are shown.
    SecondSight "descent/boon_second_sight",
    /// An enemy that wakes shows the nearest of its kind, N times on a floor.
    Echo "descent/boon_echo",
    /// Shows the keeper, and blows do N more to any enemy that holds a key.
    WantedPoster "descent/boon_wanted_poster",
    /// Runes can be read in the dark, and its first N touches on a floor do no harm.
    NightEyes "descent/boon_night_eyes",
    /// The first N harmless chests that are struck on a floor are only opened.
    VelvetGlove "descent/boon_velvet_glove",
    /// Takes N off the first wound from an enemy on each floor.
    Buckler "descent/boon_buckler",
    /// A blow on a sleeper does N% more.
    Assassin "descent/boon_assassin",
    /// A blow that kills does N% of itself to each enemy around the fallen.
    Cleave "descent/boon_cleave",
    /// Blasts reach N cells further along the rows and columns.
    BlackPowder "descent/boon_black_powder",
    /// Blasts spare loot, and each gives N torch.
    Salvage "descent/boon_salvage",
    /// An enemy that is struck asleep takes N more blows before it first strikes.
    Lullaby "descent/boon_lullaby",
    /// An enemy's strike does 1 less, and it takes N% of a blow.
    Thorns "descent/boon_thorns",
    /// The first N killing blows on a floor burn no torch.
    QuickHands "descent/boon_quick_hands",
    /// Each Nth chest that is opened with no mistake between burns no torch.
    SteadyHand "descent/boon_steady_hand",
    /// N% of what is left of the torch goes down to the next floor.
    EmberJar "descent/boon_ember_jar",
    /// A door heals N more if the torch still burns.
    Hearth "descent/boon_hearth",
    /// Killing an enemy of danger N or more heals 1.
    Leech "descent/boon_leech",
    /// N more flasks can be carried, and each new place is filled.
    Bandolier "descent/boon_bandolier",
    /// Flasks are N% stronger.
    StrongBrew "descent/boon_strong_brew",
    /// Once, the hero rises from death with N health.
    PhoenixFeather "descent/boon_phoenix_feather",
    /// N more attack at half health or less.
    LastStand "descent/boon_last_stand",
    /// N more attack while over half of the torch is left.
    BrightBlade "descent/boon_bright_blade",
    /// N more experience from an enemy that dies of the first harm done to it.
    Scholar "descent/boon_scholar",
    /// N more health, now and at most.
    StoutHeart "descent/boon_stout_heart",
}
