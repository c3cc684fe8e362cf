//! What a screen asks to be shown, and how the canvas's pixels lie in a scene.

use crate::engine::{
    input::{Fingers, Spot},
    prelude::*,
};
use fyrox::{
    material::MaterialResource, resource::texture::TextureResource, scene::collider::BitMask,
};

/// One cell of a tile map is one unit of the world.
pub const PIXELS_PER_UNIT: i32 = 32;
/// The camera stands this far before the plane z = 0, and sees as far behind it.
pub const CAMERA_DISTANCE: f32 = 100.0;

/// A node with this render mask is left out when the engine batches a scene.
pub const GROUND_MASK: BitMask = BitMask(1 << 31);

/// What one frame shows.
#[derive(Default)]
pub struct Picture {
    pub scene: Option<SceneView>,
    /// What lies behind the scene.
    pub underlay: Option<Quad>,
    /// The scene is as large as the smallest canvas, and is mirrored past its edges, less these nodes.
    pub mirrored_without: Option<Vec<Handle<Node>>>,
    pub ground: Option<ShadedGround>,
    pub overlay: Vec<Quad>,
    /// The pictures of those sheets that code makes, and no file holds.
    pub made: Vec<(Sheet, TextureResource)>,
    /// Where the mouse can act.
    pub spots: Vec<Spot>,
    /// What a finger does elsewhere.
    pub fingers: Fingers,
    /// Where text is being typed.
    pub caret: Option<Area>,
    /// The mouse aims, with a pointer that the picture draws.
    pub is_aiming: bool,
    /// Each line of text, and where it starts.
    #[cfg(any(test, target_family = "wasm"))]
    pub lines: Vec<(String, Point)>,
}

/// Tile maps that are kept as one picture, under all else in the scene.
pub struct ShadedGround {
    /// Their parent. Each has the [`GROUND_MASK`].
    pub node: Handle<Node>,
    pub shading: MaterialResource,
    /// The parts of the canvas that need it. Elsewhere the picture is copied as it is.
    pub shaded: Vec<Area>,
}

#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// None for a plain fill.
    pub frame: Option<Frame>,
    pub area: Area,
    pub color: Color,
}

impl Quad {
    pub fn sheet(&self) -> Option<Sheet> {
        self.frame.map(|frame| frame.sheet)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct SceneView {
    pub scene: Handle<Scene>,
    /// The point of the world in the middle of the canvas.
    pub center: Vector2<f32>,
}

/// For scenes whose origin is pixel (0,0). The world's axes point left and up.
pub fn to_world(pixel: Point) -> Vector2<f32> {
    -pixel.cast() / PIXELS_PER_UNIT as f32
}
