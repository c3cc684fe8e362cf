//! What the level asks of whatever stands in a cell, and the list of the kinds that there are.

use super::prelude::*;
use fyrox::script::ScriptTrait;

/// A script that takes part in play. Each method has a default, so a small thing is a short file.
///
/// Its rules may read only its own fields and the [`Turn`]. Then it plays the same in a replay.
pub trait Thing: ScriptTrait {
    /// How it gets into a level.
    fn placement(&self) -> Placement {
        Placement::Free
    }

    fn layer(&self) -> Layer {
        Layer::Standing
    }

    /// Whether its sheet has a row for each [`Theme`]. The editor then chooses the level's.
    fn has_themes(&self) -> bool {
        false
    }

    /// The frame that its fields call for, if they matter. The editor shows that.
    fn still(&self) -> Option<Still> {
        None
    }

    /// Whether the hero is kept out of its cell.
    fn blocks(&self) -> bool {
        false
    }

    /// Whether play can get it out of the way. The level check then takes its cell for passable.
    fn can_be_cleared(&self) -> bool {
        false
    }

    /// Whether it has nothing to do in a [`tick`](Self::tick), which it is then spared.
    fn is_idle(&self) -> bool {
        false
    }

    /// For a closed chest: what it adds to the runes around it.
    fn danger(&self) -> Option<Danger> {
        None
    }

    /// What joins it to other things.
    fn link(&self) -> Option<Link> {
        None
    }

    /// How many keys it gives, if it was placed by hand.
    fn keys(&self) -> u32 {
        0
    }

    /// Called before the first tick, if it was placed by hand.
    fn begin(&mut self, _: &mut Turn) {}

    /// It has been spawned as this content, or to hold it.
    fn fill(&mut self, _: Content, _: &mut Turn) {}

    /// The same for a thing of the Descent.
    fn stock(&mut self, _: Find, _: &mut Turn) {}

    /// What the result screen shows, if it is left in the room.
    fn holds(&self) -> Option<Content> {
        None
    }

    /// The hero has stepped into its cell.
    fn entered(&mut self, _: &mut Turn) {}

    /// The hero walks into it while it blocks. If it moves away, the hero follows.
    fn pushed(&mut self, _: &mut Turn) {}

    /// The hero has pressed Interact, as the prompt in its [`sight`](Self::sight) offered.
    fn used(&mut self, _: &mut Turn) {}

    /// The hero has attacked its cell.
    fn hit(&mut self, _: &mut Turn) {}

    fn blasted(&mut self, _: &mut Turn) {}

    /// Harm has passed over its cell that only the Descent's enemies feel.
    fn grazed(&mut self, _: Harm, _: &mut Turn) {}

    /// It has come out of a chest that the hero struck.
    fn woken(&mut self, _: &mut Turn) {}

    /// A blank rune lies beside it.
    fn sprung(&mut self, _: &mut Turn) {}

    /// For a part of the floor: something has left its cell, or one of the eight around.
    fn stirred(&mut self, _: &mut Turn) {}

    /// Called in every tick, after the hero has acted.
    fn tick(&mut self, _: &mut Turn) {}

    /// For what has a [`link`](Self::link): called before the first tick and at the end of each, on
    /// the switches and then on the gates.
    fn settle(&mut self, _: &mut Turn) {}

    /// What a player can know of it in that cell: for the screen, the bots and `drive`.
    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight::default()
    }

    /// All of its facts, if it hides some, for `--reveal`.
    fn secrets(&self, _: &Labels) -> Option<Facts> {
        None
    }

    /// All that changes about it in play. Replays store a checksum of this, so once it is released
    /// it must never change.
    fn digest(&self) -> Vec<u32> {
        Vec::new()
    }

    /// The same whenever it will play alike from here on, for the solver. It need differ from the
    /// digest only to leave out a count that never repeats.
    fn state(&self) -> Vec<u32> {
        self.digest()
    }

    /// For what comes out of chests: gives the dealer and the replay its prefab's fields.
    fn describe(&self, _: &mut Numbers) {}

    /// Notes what is wrong with it in this level. The ranges of a free thing's fields are checked
    /// without this.
    fn check(&self, _: &mut Inspection) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// A designer puts any number on the floor. A replay stores their fields.
    Free,
    /// A level has one or more, which may stand in a wall.
    Exit { keys_needed: u32 },
    /// The dealer fills it: with this card, if the designer has pinned one.
    Container(Option<Card>),
    /// It is only ever dealt.
    InAChest,
}

/// A part of a sprite's sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Still {
    Column(u32),
    Row(u32),
}

/// A cell holds one thing on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// A part of the floor, which other things can be on.
    Floor,
    /// Standing or lying there.
    Standing,
}

/// One kind of [`Thing`]. `thing!` registers it.
#[derive(Debug)]
pub struct Kind {
    /// As `drive` and replays have it.
    pub name: &'static str,
    pub new: fn() -> Box<dyn Thing>,
    /// Of a thing of this kind.
    pub copy: fn(&dyn Thing) -> Box<dyn Thing>,
    pub on: fn(&Node) -> Option<&dyn Thing>,
    pub on_mut: fn(&mut Node) -> Option<&mut dyn Thing>,
}

inventory::collect!(Kind);

/// Registers a script as a kind of thing. The name is also that of its prefab.
macro_rules! thing {
    ($script:ident, $name:literal) => {
        script!($script);
        inventory::submit!(Kind::new::<$script>($name));
    };
}
pub(crate) use thing;

impl Kind {
    pub const fn new<T: Thing + Clone + Default>(name: &'static str) -> Self {
        Self {
            name,
            new: || Box::new(T::default()),
            copy: |thing| {
                Box::new(thing.as_any_ref().downcast_ref::<T>().cloned().unwrap_or_default())
            },
            on: |node| Some(node.try_get_script::<T>()?),
            on_mut: |node| Some(node.try_get_script_mut::<T>()?),
        }
    }

    /// In no order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>.into_iter()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.name == name)
    }

    /// The thing that `node` is, if any.
    pub fn of(node: &Node) -> Option<(&'static Self, &dyn Thing)> {
        Self::all().find_map(|kind| Some((kind, (kind.on)(node)?)))
    }

    pub fn prefab(&self) -> String {
        format!("data/prefabs/{}.rgs", self.name)
    }

    /// Without its prefab, the editor cannot place it and a replay cannot rebuild it.
    pub async fn check_prefab(&self, assets: &Assets) -> Result<()> {
        let prefab = assets.load::<fyrox::resource::model::Model>(&self.prefab()).await?;
        let prefab = prefab.data_ref();
        let graph = &prefab.get_scene().graph;
        let is_fit = (self.on)(&graph[graph.get_root()]).is_some();
        let cause = format!("its root node must have the {} script", self.title());
        is_fit.then_some(()).ok_or_else(|| Error::file(assets.data.resolve(self.prefab()), cause))
    }

    /// Its name as a designer reads it: `pressure_plate` is "Pressure plate".
    pub fn title(&self) -> String {
        self.name[..1].to_uppercase() + &self.name[1..].replace('_', " ")
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
