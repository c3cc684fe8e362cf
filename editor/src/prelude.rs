//! What most of the editor needs from Fyrox and the game.

pub use fyrox::{
    core::{TypeUuidProvider, algebra::Vector2, color::Color, log::Log, math::Rect, pool::Handle},
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        BuildContext, Thickness, UserInterface,
        brush::Brush,
        button::{Button, ButtonBuilder},
        check_box::CheckBox,
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        text_box::TextBox,
        widget::{WidgetBuilder, WidgetMessage},
    },
    scene::{Scene, node::Node},
};
pub use fyroxed_base::{
    Editor, Message,
    plugin::EditorPlugin,
    scene::{GameScene, Selection},
    settings::Settings,
};
pub use game::{
    DataDir, Seed,
    authoring::{Assets, LevelCheck, NewLevel, Piece, Theme, Workspace},
};
pub use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
    sync::mpsc::Receiver,
};
