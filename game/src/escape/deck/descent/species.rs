//! The Descent's enemies. Where each hides is in `descent/knowledge/habits.rs`, and how each fights in
//! `rules/descent/fight.rs`.

use crate::engine::script::*;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumCount, VariantArray};

inspectable! {
    /// In the order of their sheet. Each has the texts `monster-NAME` and `monster-NAME-about`.
    #[derive(PartialOrd, Ord, Display, EnumCount, VariantArray, Serialize, Deserialize)]
    #[type_uuid(id = "4f6b0d52-8a1e-4c37-9d05-b2e7c3a19f60")]
    #[serde(rename_all = "snake_case")]
    #[strum(serialize_all = "snake_case")]
    pub enum Species {
        #[default]
        Gnawer,
        Twin,
        Creeper,
        Warden,
        Keeper,
        Shade,
        Lurker,
        Hermit,
        Imp,
        Hoarder,
        Golem,
        BriarKing,
        PaleAbbess,
        FurnaceTyrant,
    }
}

impl Species {
    pub fn is_a_guardian(self) -> bool {
        matches!(self, Self::BriarKing | Self::PaleAbbess | Self::FurnaceTyrant)
    }

    /// On a dealt floor.
    pub fn holds_a_key(self) -> bool {
        self == Self::Keeper || self.is_a_guardian()
    }

    /// While it is hidden, the runes around it cannot be read.
    pub fn blots(self) -> bool {
        matches!(self, Self::Shade | Self::PaleAbbess)
    }

    pub fn cry(self) -> Sound {
        match self {
            Self::Gnawer => sound!("descent/monster_gnawer"),
            Self::Twin => sound!("descent/monster_twin"),
            Self::Creeper => sound!("descent/monster_creeper"),
            Self::Warden => sound!("descent/monster_warden"),
            Self::Keeper => sound!("descent/monster_keeper"),
            Self::Shade => sound!("descent/monster_shade"),
            Self::Lurker => sound!("descent/monster_lurker"),
            Self::Hermit => sound!("descent/monster_hermit"),
            Self::Imp => sound!("descent/monster_imp"),
            Self::Hoarder => sound!("descent/monster_hoarder"),
            Self::Golem => sound!("descent/monster_golem"),
            Self::BriarKing => sound!("descent/monster_briar_king"),
            Self::PaleAbbess => sound!("descent/monster_pale_abbess"),
            Self::FurnaceTyrant => sound!("descent/monster_furnace_tyrant"),
        }
    }
}
