//! The editor in a child process, with a plugin that says where its widgets are.

use fyrox::{
    engine::ApplicationLoopController,
    event_loop::EventLoop,
    graph::SceneGraph,
    gui::{UiNode, UserInterface, text::Text, window::Window},
    platform::x11::EventLoopBuilderExtX11,
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use game::DataDir;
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

/// Runs the calling test again, to be the editor of `level` with the data in `folder`.
pub fn editor_command(folder: &Path, level: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "--exact", thread::current().name().unwrap()]);
    command.env(LEVEL, level).env(FOLDER, folder);
    command
}

/// It does not return in a process that [`editor_command`] has started.
pub fn be_the_editor_if_asked() {
    if let Some((level, folder)) = env::var_os(LEVEL).zip(env::var_os(FOLDER).map(PathBuf::from)) {
        let data = DataDir::at(&folder.join("data")).unwrap();
        let mut editor = editor::prepare(data, &[level.into()]).unwrap();
        editor.add_editor_plugin(Reporter { file: folder.join(FILE), last: Places::new() });
        editor.run(EventLoop::builder().with_any_thread(true).build().unwrap());
        process::exit(0);
    }
}

/// Ask only while the editor rests.
pub fn read(folder: &Path) -> Places {
    serde_json::from_slice(&fs::read(folder.join(FILE)).unwrap()).unwrap()
}

struct Reporter {
    file: PathBuf,
    last: Places,
}

fn words_of(node: &UiNode, ui: &UserInterface) -> Option<String> {
    let tooltip =
        || ui.traverse_iter(node.tooltip()?.handle()).find_map(|(_, it)| it.cast::<Text>());
    node.cast::<Text>().or_else(tooltip).map(Text::text)
}

impl EditorPlugin for Reporter {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let mut areas = vec![(VIEW.to_owned(), editor.scene_viewer.frame_bounds(ui))];
        for (handle, window) in ui.pair_iter().filter(|(_, it)| it.cast::<Window>().is_some()) {
            for (_, node) in ui.traverse_iter(handle).filter(|(_, it)| it.is_globally_visible()) {
                let name = words_of(node, ui).map(|words| format!("{}/{words}", window.name()));
                areas.extend(name.map(|name| (name, node.screen_bounds())));
            }
        }
        let places = Places::from_iter(
            areas.into_iter().map(|(name, it)| (name, [it.x(), it.y(), it.w(), it.h()])),
        );
        if places != self.last {
            fs::write(&self.file, serde_json::to_vec(&places).unwrap()).unwrap();
            self.last = places;
        }
    }
}
