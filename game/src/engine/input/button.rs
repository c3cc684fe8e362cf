//! What the player can mean, and where each meaning works.

use super::{Click, Input, Pad};
use strum_macros::{Display, EnumCount, EnumIter, IntoStaticStr};

macro_rules! buttons {
    ($($button:ident = $name:literal: [$($key:expr),+], [$($pad:ident),+];)*) => {
        /// What the player means.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, EnumIter, IntoStaticStr)]
        pub enum Button { $(#[strum(serialize = $name)] $button,)* }

        pub const USUAL_INPUTS: &[[&[Input]; 2]] = {
            use Input::Key;
            use Input::Mouse;
            use fyrox::keyboard::KeyCode::*;
            &[$([&[$($key),+], &[$(Input::Pad(Pad::$pad)),+]],)*]
        };
    };
}

// Each with its name in the settings file, and its usual keys and buttons of a pad.
buttons! {
    Up = "up": [Key(ArrowUp), Key(KeyW)], [DPadUp, LeftStickUp];
    Left = "left": [Key(ArrowLeft), Key(KeyA)], [DPadLeft, LeftStickLeft];
    Down = "down": [Key(ArrowDown), Key(KeyS)], [DPadDown, LeftStickDown];
    Right = "right": [Key(ArrowRight), Key(KeyD)], [DPadRight, LeftStickRight];
    Attack = "attack": [Key(KeyE)], [West];
    Interact = "interact": [Key(Space)], [South];
    Pause = "pause": [Key(Escape), Key(KeyP)], [Start];
    Undo = "undo": [Key(KeyZ), Key(Backspace)], [East];
    Restart = "restart": [Key(KeyR)], [North];
    Confirm = "confirm": [Key(Enter), Key(Space)], [South];
    Back = "back": [Key(Escape)], [East];
    Retry = "retry": [Key(KeyR)], [North];
    One1 = "player_1_ability_1": [Key(KeyQ)], [South];
    One2 = "player_1_ability_2": [Key(KeyE)], [West];
    One3 = "player_1_ability_3": [Key(KeyR)], [North];
    One4 = "player_1_ability_4": [Key(KeyT)], [East];
    Two1 = "player_2_ability_1": [Key(KeyZ)], [South];
    Two2 = "player_2_ability_2": [Key(KeyX)], [West];
    Two3 = "player_2_ability_3": [Key(KeyC)], [North];
    Two4 = "player_2_ability_4": [Key(KeyV)], [East];
    DuelLog = "duel_log": [Key(Tab)], [Select];
    MusicResume =  "music_resume": [Key(Digit0), Key(Numpad0)], [RightBumper];
    MusicPause = "music_pause": [Key(Digit1), Key(Numpad1)], [LeftBumper];
    MusicHalf = "music_half": [Key(Digit2), Key(Numpad2)], [LeftTrigger];
    MusicFull = "music_full": [Key(Digit3), Key(Numpad3)], [RightTrigger];
    ArenaUp = "arena_up": [Key(KeyW)], [LeftStickUp, DPadUp];
    ArenaLeft = "arena_left": [Key(KeyA)], [LeftStickLeft, DPadLeft];
    ArenaDown = "arena_down": [Key(KeyS)], [LeftStickDown, DPadDown];
    ArenaRight = "arena_right": [Key(KeyD)], [LeftStickRight, DPadRight];
    ArenaAimUp = "arena_aim_up": [Key(ArrowUp)], [RightStickUp];
    ArenaAimLeft = "arena_aim_left": [Key(ArrowLeft)], [RightStickLeft];
    ArenaAimDown = "arena_aim_down": [Key(ArrowDown)], [RightStickDown];
    ArenaAimRight = "arena_aim_right": [Key(ArrowRight)], [RightStickRight];
    ArenaAttack = "arena_attack": [Mouse(Click::Left), Key(Space)], [RightTrigger, West];
    ArenaInteract = "arena_interact": [Key(KeyE), Key(KeyF)], [South];
    ArenaSlot1 = "arena_slot_1": [Key(Digit1)], [North];
    ArenaSlot2 = "arena_slot_2": [Key(Digit2), Mouse(Click::Right)], [LeftBumper, LeftTrigger];
    ArenaSlot3 = "arena_slot_3": [Key(Digit3), Key(KeyQ)], [RightBumper];
    ArenaPack = "arena_pack": [Key(Tab), Key(KeyM)], [Select];
    ArenaPause = "arena_pause": [Key(Escape), Key(KeyP)], [Start];
    ArenaChat = "arena_chat": [Key(Enter), Key(KeyT)], [LeftStickClick];
    ArenaPing = "arena_ping": [Key(KeyG), Mouse(Click::Middle)], [RightStickClick];
    ArenaScores = "arena_scores": [Key(KeyZ)], [East];
}

pub const DIRECTIONS: [Button; 4] = [Button::Up, Button::Left, Button::Down, Button::Right];
pub const WALK_BUTTONS: [Button; 4] =
    [Button::ArenaUp, Button::ArenaLeft, Button::ArenaDown, Button::ArenaRight];
pub const AIM_BUTTONS: [Button; 4] =
    [Button::ArenaAimUp, Button::ArenaAimLeft, Button::ArenaAimDown, Button::ArenaAimRight];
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
            Self::Attack | Self::Interact | Self::Undo | Self::Restart => scope == Scope::Play,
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
        match input {
            Input::Touch(_) => false,
            Input::Mouse(_) => self.is_for_arena(),
            _ => true,
        }
    }

    pub fn player(self) -> Option<usize> {
        ABILITIES.iter().position(|own| own.contains(&self))
    }
}
