//! What the player can mean, and where each meaning works.

use super::Input;
use strum_macros::{Display, EnumCount, EnumIter, IntoStaticStr};

/// What the player means. The names are those in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Button {
    Up,
    Left,
    Down,
    Right,
    Attack,
    Interact,
    Pause,
    Confirm,
    Back,
    Retry,
    #[strum(serialize = "player_1_ability_1")]
    One1,
    #[strum(serialize = "player_1_ability_2")]
    One2,
    #[strum(serialize = "player_1_ability_3")]
    One3,
    #[strum(serialize = "player_1_ability_4")]
    One4,
    #[strum(serialize = "player_2_ability_1")]
    Two1,
    #[strum(serialize = "player_2_ability_2")]
    Two2,
    #[strum(serialize = "player_2_ability_3")]
    Two3,
    #[strum(serialize = "player_2_ability_4")]
    Two4,
    MusicResume,
    MusicPause,
    MusicHalf,
    MusicFull,
    ArenaUp,
    ArenaLeft,
    ArenaDown,
    ArenaRight,
    ArenaAimUp,
    ArenaAimLeft,
    ArenaAimDown,
    ArenaAimRight,
    ArenaAttack,
    ArenaInteract,
    #[strum(serialize = "arena_slot_1")]
    ArenaSlot1,
    #[strum(serialize = "arena_slot_2")]
    ArenaSlot2,
    #[strum(serialize = "arena_slot_3")]
    ArenaSlot3,
    ArenaPack,
    ArenaPause,
    ArenaChat,
    ArenaPing,
    ArenaScores,
}

pub const DIRECTIONS: [Button; 4] = [Button::Up, Button::Left, Button::Down, Button::Right];
/// In a duel: player 1's, and player 2's.
pub const ABILITIES: [[Button; 4]; 2] = [
    [Button::One1, Button::One2, Button::One3, Button::One4],
    [Button::Two1, Button::Two2, Button::Two3, Button::Two4],
];

/// One input may mean one thing in each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Play,
    Menu,
    Duel,
    /// It shares no button with the others, so its usual inputs cannot clash with stored ones.
    Arena,
}

/// The pages on which buttons are bound. Each has a text `bindings-NAME`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    #[default]
    Escape,
    Duel,
    ArenaMoves,
    ArenaActions,
}

impl Button {
    pub fn works_in(self, scope: Scope) -> bool {
        if self.is_for_arena() || scope == Scope::Arena {
            return self.is_for_arena() && scope == Scope::Arena;
        }
        match self {
            Self::Up | Self::Left | Self::Down | Self::Right => scope != Scope::Duel,
            Self::Attack | Self::Interact => scope == Scope::Play,
            Self::Pause => scope != Scope::Menu,
            Self::Confirm | Self::Back | Self::Retry => scope == Scope::Menu,
            // These work in Duel's menus too.
            Self::MusicResume | Self::MusicPause | Self::MusicHalf | Self::MusicFull => {
                scope != Scope::Play
            }
            _ => scope == Scope::Duel,
        }
    }

    pub fn group(self) -> Group {
        match self as usize {
            place if place < Self::One1 as usize => Group::Escape,
            place if place < Self::ArenaUp as usize => Group::Duel,
            place if place < Self::ArenaAttack as usize => Group::ArenaMoves,
            _ => Group::ArenaActions,
        }
    }

    fn is_for_arena(self) -> bool {
        matches!(self.group(), Group::ArenaMoves | Group::ArenaActions)
    }

    /// Outside Arena the mouse works the menus, and cannot be bound.
    pub fn accepts(self, input: Input) -> bool {
        self.is_for_arena() || !matches!(input, Input::Mouse(_))
    }

    pub fn player(self) -> Option<usize> {
        ABILITIES.iter().position(|own| own.contains(&self))
    }
}
