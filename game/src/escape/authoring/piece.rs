use super::Theme;
use crate::{
    engine::runtime::script::Sprite,
    escape::scripts::{chest::Chest, door::Door, player::Player},
};
use fyrox::scene::{dim2::rectangle::Rectangle, node::Node};

/// What a designer places in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Where the hero starts.
    Hero,
    /// The way out.
    Door,
    /// A chest that is there for every seed.
    Chest,
    /// Any other sprite. It never blocks.
    Prop,
}

impl Piece {
    /// What `node` is, if it stands in a cell.
    pub fn of(node: &Node) -> Option<Self> {
        match node {
            _ if node.has_script::<Player>() => Some(Self::Hero),
            _ if node.has_script::<Door>() => Some(Self::Door),
            _ if node.has_script::<Chest>() => Some(Self::Chest),
            _ => node.cast::<Rectangle>().map(|_| Self::Prop),
        }
    }

    /// The path of its prefab. Props have one each, in their theme's folder.
    pub fn prefab(self) -> Option<&'static str> {
        match self {
            Self::Hero => Some("data/prefabs/player.rgs"),
            Self::Door => Some("data/prefabs/door.rgs"),
            Self::Chest => Some("data/prefabs/chest.rgs"),
            Self::Prop => None,
        }
    }

    /// The name of the node that gathers its kind, if there can be many.
    pub fn group(self) -> Option<&'static str> {
        match self {
            Self::Hero | Self::Door => None,
            Self::Chest => Some("Chests"),
            Self::Prop => Some("Props"),
        }
    }

    /// Gives a new `node` of this kind the look of `theme`.
    pub fn dress(self, node: &mut Node, theme: Theme) {
        if self == Self::Door {
            node.show_row(theme as u32);
        }
    }
}
