//! What a designer places in a cell.

use crate::escape::scripts::{player::Player, prelude::*};
use fyrox::scene::dim2::rectangle::Rectangle;

/// What a node of a level is, to the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    /// Where the hero starts.
    Hero,
    /// What takes part in play.
    Thing(&'static Kind),
    /// Any other sprite. It never blocks.
    Prop,
}

impl Piece {
    /// What `node` is, if it stands in a cell.
    pub fn of(node: &Node) -> Option<Self> {
        let thing = Kind::of(node).map(|(kind, _)| Self::Thing(kind));
        let hero = node.has_script::<Player>().then_some(Self::Hero);
        hero.or(thing).or(node.cast::<Rectangle>().map(|_| Self::Prop))
    }

    /// The hero and each kind of thing that can be placed. What a level needs one of comes first.
    pub fn palette() -> Vec<Self> {
        let kinds = Kind::all().filter(|kind| (kind.new)().placement() != Placement::InAChest);
        let mut things = Vec::from_iter(kinds.map(Self::Thing));
        things.sort_by_key(|piece| (piece.group().is_some(), piece.title()));
        [Self::Hero].into_iter().chain(things).collect()
    }

    /// Its name on a button.
    pub fn title(self) -> String {
        match self {
            Self::Hero => "Hero".into(),
            Self::Thing(kind) => kind.title(),
            Self::Prop => "Prop".into(),
        }
    }

    /// The path of its prefab. Props have one each, in their theme's folder.
    pub fn prefab(self) -> Option<String> {
        match self {
            Self::Hero => Some("data/prefabs/player.rgs".into()),
            Self::Thing(kind) => Some(kind.prefab()),
            Self::Prop => None,
        }
    }

    /// The name of the node that gathers its kind, unless it is the hero or a door.
    pub fn group(self) -> Option<&'static str> {
        match self {
            Self::Hero => None,
            Self::Thing(kind) => match (kind.new)().placement() {
                Placement::Exit { .. } => None,
                Placement::Container(_) => Some("Chests"),
                Placement::Free | Placement::InAChest => Some("Things"),
            },
            Self::Prop => Some("Props"),
        }
    }

    /// Whether it ends the level.
    pub fn is_a_door(self) -> bool {
        self != Self::Hero && self.group().is_none()
    }

    /// Whether other things can stand on it.
    pub fn is_part_of_the_floor(self) -> bool {
        matches!(self, Self::Thing(kind) if (kind.new)().layer() == Layer::Floor)
    }

    /// Shows on each thing in `graph` the frame that its fields call for.
    pub fn show_stills(graph: &mut Graph) {
        for node in graph.linear_iter_mut() {
            match Kind::of(node).and_then(|(_, thing)| thing.still()) {
                Some(Still::Column(column)) => node.show_column(column),
                Some(Still::Row(row)) => node.show_row(row),
                None => {}
            }
        }
    }

    /// Gives a new `node` the look of `theme`, if it has one for each.
    pub fn dress(node: &mut Node, theme: Theme) {
        if Kind::of(node).is_some_and(|(_, thing)| thing.has_themes()) {
            node.show_row(theme as u32);
        }
    }
}
