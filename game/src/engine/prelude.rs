//! What most of the game needs from `engine`.

pub use super::{
    assets::Assets,
    audio::{Cue, Sound},
    error::{Error, Result},
    files::DataDir,
    geometry::{Area, BASE_CANVAS, LARGEST_CANVAS, Point, overlap, point},
    notice::{Notice, Trouble},
    render::{
        palette::*,
        picture::{PIXELS_PER_UNIT, SceneView},
        sheet::{Frame, Icon, Sheet},
    },
    runtime::{OpenScene, Runtime},
    task::Task,
    text::Text,
};
pub(crate) use super::{assets::data_file, audio::sound, runtime::plugin::script};
pub use dice::Seed;
pub use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
pub use smart_default::SmartDefault;
pub use std::path::{Path, PathBuf};
pub use ticks::Ticks;
