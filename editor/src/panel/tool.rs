/// What a click in the scene does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Wall,
    Floor,
    Erase,
    Hero,
    Door,
    Chest,
    Prop,
}

impl Tool {
    pub const ALL: [Self; 8] = [
        Self::Move,
        Self::Wall,
        Self::Floor,
        Self::Erase,
        Self::Hero,
        Self::Door,
        Self::Chest,
        Self::Prop,
    ];

    pub fn help(self) -> &'static str {
        match self {
            Self::Move => "Click a thing to select it, or drag it to another cell.",
            Self::Wall => "Click a cell, or drag over a block, to make it wall.",
            Self::Floor => "Click a cell, or drag over a block, to make it floor.",
            Self::Erase => "Click a chest or a prop to remove it.",
            Self::Hero => "Click the cell where the hero starts.",
            Self::Door => "Click the cell of the door, best a wall above floor.",
            Self::Chest => "Click a cell to place a chest.",
            Self::Prop => "Click a cell to place the prop chosen here.",
        }
    }

    /// Whether dragging covers a block of cells.
    pub fn fills(self) -> bool {
        matches!(self, Self::Wall | Self::Floor)
    }
}
