//! What a player can know of a run. Bots and the screen read this and nothing more.

use super::prelude::*;
use std::cmp::Reverse;

/// What a thing shows of itself, besides its sprite.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sight {
    pub marker: Option<Marker>,
    /// Shown while the hero is near.
    pub label: Option<Phrase>,
    pub prompt: Option<Prompt>,
    pub pips: Option<Pips>,
    /// Attack does something to it too, though its prompt is for Interact.
    pub can_be_struck: bool,
    pub rune: Option<Reading>,
    /// Its health and its attack are shown.
    pub fighter: Option<Fighter>,
    /// A designer's words, shown while the hero faces it.
    pub message: Option<String>,
    /// The cells around it are marked as deadly.
    pub marks_its_blast: bool,
    /// For what hurts on a beat: how soon a hero in its cell would be hurt. Bots wait to cross it
    /// until there is time.
    pub harms_in: Option<Ticks>,
    /// It moves by itself, so finding it in a new cell is no surprise to a bot.
    pub roams: bool,
    /// Bots do not step on it.
    pub is_shunned: bool,
    pub facts: Facts,
}

/// What a rune shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Legible { danger: u32, bombs: u32, enemies: Option<u32> },
    Blotted,
}

impl Reading {
    /// To a hero without boons.
    pub fn of(Danger { attack, bombs, is_blotted, .. }: Danger) -> Self {
        if is_blotted {
            Self::Blotted
        } else {
            Self::Legible { danger: attack, bombs, enemies: None }
        }
    }
}

/// Points to a thing that is beyond the screen's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub icon: Icon,
    /// Of markers that would overlap, the lowest is drawn.
    pub rank: u8,
    /// It bobs, since the thing is worth going to now.
    pub beckons: bool,
}

impl Marker {
    pub const ENEMY: Self = Self { icon: Icon::Enemy, rank: 2, beckons: false };
    pub const CHEST: Self = Self { icon: Icon::Chest, rank: 3, beckons: false };
}

/// Shown, with the key for `action`, while the thing is in the hero's reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub action: Action,
    pub words: Phrase,
    pub warning: Option<&'static str>,
}

impl Prompt {
    pub fn new(action: Action, words: Phrase) -> Self {
        Self { action, words, warning: None }
    }
}

/// A count at a thing's feet. When it is full, something happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pips {
    pub lit: u32,
    pub all: u32,
}

impl Pips {
    pub fn is_at_last(self) -> bool {
        self.lit + 1 == self.all
    }
}

/// A thing in the room.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub kind: &'static str,
    pub cell: Cell,
    pub layer: Layer,
    pub blocks: bool,
    pub link: Option<Link>,
    pub sight: Sight,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub level: u32,
    /// The time that is left, if there is a limit.
    pub clock: Option<Ticks>,
    pub keys_needed: u32,
    pub hero: Hero,
    pub board: Arc<Board>,
    /// In reading order.
    pub things: Vec<Seen>,
}

impl View {
    /// The lower first.
    pub fn at(&self, cell: Cell) -> &[Seen] {
        let rest = &self.things[self.things.partition_point(|thing| thing.cell < cell)..];
        &rest[..rest.partition_point(|thing| thing.cell == cell)]
    }

    pub fn all(&self, kind: &'static str) -> impl Iterator<Item = &Seen> {
        self.things.iter().filter(move |thing| thing.kind == kind)
    }

    /// What is underfoot and ahead for `hero`.
    pub fn near(&self, hero: &Hero) -> impl Iterator<Item = &Seen> + use<'_> {
        self.at(hero.cell).iter().chain(self.at(hero.faced_cell()))
    }

    pub fn missing_keys(&self) -> u32 {
        self.keys_needed.saturating_sub(self.hero.keys)
    }
}

impl Hero {
    /// Which of the things that are `near` has its prompt for `action`, or for any, taken up: what
    /// blocks the way ahead, or else what is underfoot, or else what lies ahead.
    pub fn target<'a>(
        &self,
        near: impl IntoIterator<Item = &'a Seen>,
        action: Option<Action>,
    ) -> Option<&'a Seen> {
        let is_offered = |prompt: &Prompt| action.is_none_or(|action| action == prompt.action);
        let offers =
            near.into_iter().filter(|thing| thing.sight.prompt.as_ref().is_some_and(is_offered));
        offers.min_by_key(|thing| (!thing.blocks, thing.cell != self.cell, Reverse(thing.layer)))
    }
}
