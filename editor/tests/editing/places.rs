//! The editor in a child process, with a plugin that says where its widgets are.

use fyrox::{
    engine::ApplicationLoopController,
    event_loop::EventLoop,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface, menu::Menu, message::UiMessage, popup::Popup, text::Text,
        widget::WidgetMessage, window::Window,
    },
    platform::x11::EventLoopBuilderExtX11,
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use game::{DataDir, authoring::Workspace};
use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::{self, Command},
    thread,
};

/// By `WINDOW/WORDS`, as x, y, width and height. The words are those on a widget or in its tooltip.
pub type Places = BTreeMap<String, [f32; 4]>;

/// The name of the place where the scene is shown.
pub const VIEW: &str = "view";
const LEVEL: &str = "EDITOR_TEST_LEVEL";
const FOLDER: &str = "EDITOR_TEST_FOLDER";
const FILE: &str = "places.json";
/// A message takes an update or two to become a layout.
const SETTLING_UPDATES: u32 = 4;

/// Runs the calling test again from `program`, to be the editor of `level` with the data in `folder`.
/// Without a level, that is a player's folder.
pub fn editor_command(program: &Path, folder: &Path, level: Option<&Path>) -> Command {
    let mut command = Command::new(program);
    command.args(["--ignored", "--nocapture", "--exact", thread::current().name().unwrap()]);
    command.env(FOLDER, folder).envs(level.map(|level| (LEVEL, level)));
    command
}

/// It does not return in a process that [`editor_command`] has started.
pub fn be_the_editor_if_asked() {
    if let Some(folder) = env::var_os(FOLDER).map(PathBuf::from) {
        let levels = Vec::from_iter(env::var_os(LEVEL).map(PathBuf::from));
        let workspace = match levels.is_empty() {
            true => Workspace::of_player(DataDir::find().unwrap(), Some(&folder)),
            false => Workspace::checkout(DataDir::at(&folder.join("data")).unwrap()),
        };
        let mut editor = editor::prepare(workspace.unwrap(), &levels).unwrap();
        editor.add_editor_plugin(Reporter {
            file: folder.join(FILE),
            last: Places::new(),
            settling: 0,
        });
        editor.run(EventLoop::builder().with_any_thread(true).build().unwrap());
        process::exit(0);
    }
}

pub fn read(folder: &Path) -> Places {
    serde_json::from_slice(&fs::read(folder.join(FILE)).unwrap()).unwrap()
}

struct Reporter {
    file: PathBuf,
    last: Places,
    settling: u32,
}

fn words_of(node: &UiNode, ui: &UserInterface) -> Option<String> {
    let tooltip =
        || ui.traverse_iter(node.tooltip()?.handle()).find_map(|(_, it)| it.cast::<Text>());
    node.cast::<Text>().or_else(tooltip).map(Text::text)
}

impl EditorPlugin for Reporter {
    /// Left alone, the editor would stop before its widgets had moved, and move them under the next click.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.settling > 0
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, _: &mut Editor) {
        if let Some(WidgetMessage::MouseUp { .. } | WidgetMessage::KeyUp(_)) = message.data() {
            self.settling = SETTLING_UPDATES;
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let mut areas = vec![(VIEW.to_owned(), editor.scene_viewer.frame_bounds(ui))];
        let is_a_window = |it: &UiNode| {
            it.has_component::<Window>()
                || it.cast::<Menu>().is_some()
                || it.has_component::<Popup>()
        };
        for (handle, window) in ui.pair_iter().filter(|(_, it)| is_a_window(it)) {
            for (_, node) in ui.traverse_iter(handle).filter(|(_, it)| it.is_globally_visible()) {
                let name = words_of(node, ui).map(|words| format!("{}/{words}", window.name()));
                // A menu that has never been opened has no size.
                let name = name.filter(|_| node.screen_bounds().w() > 0.0);
                areas.extend(name.map(|name| (name, node.screen_bounds())));
            }
        }
        let places = Places::from_iter(
            areas.into_iter().map(|(name, it)| (name, [it.x(), it.y(), it.w(), it.h()])),
        );
        self.settling = self.settling.saturating_sub(1);
        if places != self.last {
            let draft = self.file.with_extension("new");
            fs::write(&draft, serde_json::to_vec(&places).unwrap()).unwrap();
            fs::rename(draft, &self.file).unwrap();
            (self.last, self.settling) = (places, SETTLING_UPDATES);
        }
    }
}
