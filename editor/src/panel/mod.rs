//! The Level panel: new levels, painting and placing, live problems, a preview and a rating.

mod edits;
mod fields;
mod overlay;
mod parts;
mod pointer;
mod problems;
mod tool;
mod widgets;

use crate::prelude::*;
use edits::Edits;
use fields::Fields;
pub use fields::WINDOW as FIELDS_WINDOW;
use fyrox::gui::key::HotKey;
use game::{
    Error, authoring,
    authoring::{BONUS_FOLDER, Rating},
};
use overlay::Overlay;
use pointer::{Pointer, PointerMode};
use std::sync::mpsc::TryRecvError;
use tool::Tool;
pub use widgets::WINDOW;
use widgets::{Request, Widgets};

const RATED_RUNS: u32 = 200;
/// After every edit, besides the previewed one. `escape check` tries more.
const TRIED_SEEDS: u32 = 5;

/// The scene in the current tab.
struct OpenLevel {
    scene: Handle<Scene>,
    root: Handle<Node>,
    path: PathBuf,
    theme: Theme,
    check: LevelCheck,
    wires: Vec<[Handle<Node>; 2]>,
}

pub struct LevelPanel {
    data: DataDir,
    widgets: Widgets,
    fields: Fields,
    overlay: Overlay,
    pointer: Rc<RefCell<Pointer>>,
    tool: Tool,
    /// The prefabs of the open level's theme.
    props: Vec<PathBuf>,
    /// None while the tab shows something else, such as a prefab.
    level: Option<OpenLevel>,
    check_is_stale: bool,
    /// The editor hears Save only from some widgets. This waits for a field being typed in to commit.
    save_is_due: bool,
    ratings: Option<Receiver<Result<Rating, Error>>>,
}

fn current_scene(editor: &Editor) -> Option<&GameScene> {
    editor.scenes.current_scene_entry_ref().controller.downcast_ref()
}

/// Undo and Delete do not work while the focus is in a text field, and no key works while it is
/// on a widget that is gone or hidden, as a clicked problem or check mark is.
fn focus_scene(editor: &Editor) {
    editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
}

fn props_of(theme: Theme) -> Vec<PathBuf> {
    let mut props: Vec<_> = authoring::scenes_in(theme.props_folder().as_ref()).collect();
    props.sort();
    props
}

impl LevelPanel {
    pub fn new(editor: &mut Editor, data: DataDir) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        Self {
            data,
            widgets: Widgets::new(&mut ui.build_ctx()),
            fields: Fields::new(&mut ui.build_ctx()),
            overlay: Overlay::default(),
            pointer: Rc::default(),
            tool: Tool::Move,
            props: Vec::new(),
            level: None,
            check_is_stale: true,
            save_is_due: false,
            ratings: None,
        }
    }

    fn check(&self, editor: &mut Editor) -> Option<OpenLevel> {
        let path = editor.scenes.current_scene_entry_ref().path.clone()?;
        let (scene, root) =
            current_scene(editor).map(|open| (open.scene, open.scene_content_root))?;
        let graph = &mut editor.engine.scenes[scene].graph;
        let mut check = LevelCheck::of(graph, &path);
        let wires = authoring::wiring::wires(graph);
        if check.board_node().is_some() {
            authoring::Piece::show_stills(graph);
        }
        check.try_deals([self.seed(editor)].into_iter().chain(Rating::seeds(TRIED_SEEDS)));
        let theme =
            authoring::find_level(&editor.engine.scenes[scene].graph).map(|(_, theme)| theme);
        let is_level = check.board_node().is_some() || path.starts_with("data/levels");
        is_level.then(|| OpenLevel {
            scene,
            root,
            path,
            theme: theme.unwrap_or_default(),
            check,
            wires,
        })
    }

    fn seed(&self, editor: &Editor) -> Seed {
        Seed::new(&self.widgets.seed(editor.engine.user_interfaces.first()))
    }

    fn refresh(&mut self, editor: &mut Editor) {
        self.level = self.check(editor);
        let props = self.level.as_ref().map(|level| props_of(level.theme)).unwrap_or_default();
        let ui = editor.engine.user_interfaces.first_mut();
        if props != self.props {
            self.widgets.show_props(ui, &props);
            self.props = props;
        }
        self.widgets.problems.show(ui, self.level.as_ref().map(|level| &level.check.problems[..]));
        let (cells, deal) = (self.widgets.shows_cells(ui), self.widgets.shows_deal(ui));
        let seed = Some(self.seed(editor)).filter(|_| deal);
        self.overlay.show(editor, self.level.as_ref(), cells, seed);
        self.fields.sync(editor);
    }

    fn pick(&mut self, tool: Tool, editor: &Editor) {
        self.tool = tool;
        editor.message_sender.send(Message::SetInteractionMode(PointerMode::type_uuid()));
    }

    fn create(&mut self, level: &NewLevel, editor: &mut Editor) {
        let saved = level.save(&Assets::of(&editor.engine, &self.data), Path::new(BONUS_FOLDER));
        let ui = editor.engine.user_interfaces.first();
        match saved {
            Ok(path) => {
                self.widgets.say_about_new_level(ui, format!("Saved as {}", path.display()), false);
                // Writes the new file's `.meta`.
                editor.engine.resource_manager.update_or_load_registry();
                editor.message_sender.send(Message::LoadScene(path));
            }
            Err(error) => self.widgets.say_about_new_level(ui, error.to_string(), true),
        }
    }

    fn rate(&mut self, editor: &mut Editor) {
        let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>();
        if let (Some(level), Some(open)) = (&self.level, open) {
            let mut copy = open.make_purified_scene(&mut editor.engine);
            self.ratings =
                Some(Rating::in_background(&self.data, &mut copy, &level.path, RATED_RUNS));
            let ui = editor.engine.user_interfaces.first();
            self.widgets.show_rating(ui, "Starting...".into(), 0.0);
        }
    }

    fn forget_rating(&mut self, editor: &Editor) {
        self.ratings = None;
        self.widgets.show_rating(editor.engine.user_interfaces.first(), String::new(), 0.0);
    }

    fn follow_rating(&mut self, editor: &mut Editor) {
        let mut latest = None;
        while let Some(ratings) = &self.ratings {
            match ratings.try_recv() {
                Ok(rating) => latest = Some(rating),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.ratings = None,
            }
        }
        let (words, games) = match latest {
            Some(Ok(rating)) => (rating.to_string(), rating.games()),
            Some(Err(error)) => (error.to_string(), 0),
            None => return,
        };
        let ui = editor.engine.user_interfaces.first();
        self.widgets.show_rating(ui, words, games as f32 / RATED_RUNS as f32);
    }

    fn follow_pointer(&mut self, editor: &mut Editor) {
        let is_ours = editor.scenes.current_scene_entry_ref().current_interaction_mode
            == Some(PointerMode::type_uuid());
        let mut pointer = self.pointer.borrow_mut();
        let ui = editor.engine.user_interfaces.first();
        let cell =
            self.level.as_ref().zip(pointer.at).and_then(|(level, at)| level.check.cell_name(at));
        self.widgets.show_tool(ui, Some(self.tool).filter(|_| is_ours), cell);
        let prop = self.widgets.prop(ui).and_then(|index| self.props.get(index));
        let Some(level) = &self.level else {
            return pointer.strokes.clear();
        };

        overlay::mark_selection(editor, level);
        overlay::draw_wires(editor, level);
        if let Some(to) = pointer.at.filter(|_| is_ours) {
            let from = pointer.pressed_at.filter(|_| self.tool.fills()).unwrap_or(to);
            overlay::outline(editor, level, from, to, Color::WHITE);
        }
        // One an update: the next must see what this one did.
        if let Some((from, to)) = pointer.strokes.pop_front() {
            Edits { editor, level }.apply(self.tool, prop, from, to);
        }
    }
}

impl EditorPlugin for LevelPanel {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.check_is_stale = true;
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let is_edit = match message {
            Message::DoCommand(command) => command.is_significant(),
            other => {
                matches!(other, Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand)
            }
        };
        if is_edit {
            self.forget_rating(editor);
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        (self.level, self.check_is_stale) = (None, true);
        self.forget_rating(editor);
        let is_scene = current_scene(editor).is_some();
        let modes = &mut editor.scenes.current_scene_entry_mut().interaction_modes;
        if is_scene && modes.of_type::<PointerMode>().is_none() {
            modes.add(PointerMode(self.pointer.clone()));
            self.pick(Tool::Move, editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.fields.handle(message, editor);
        if let Some(WidgetMessage::MouseMove { .. } | WidgetMessage::MouseUp { .. }) =
            message.data()
            && let Some(level) = &self.level
        {
            edits::snap_dragged(editor, level);
        }
        let ui = editor.engine.user_interfaces.first();
        if let Some(&WidgetMessage::KeyDown(code)) = message.data()
            && (HotKey::Some { code, modifiers: ui.keyboard_modifiers() })
                == editor.settings.key_bindings.save_scene
        {
            focus_scene(editor);
            self.save_is_due = true;
        }
        match self.widgets.request(message, ui) {
            Some(Request::Create(level)) => self.create(&level, editor),
            Some(Request::Pick(tool)) => self.pick(tool, editor),
            Some(Request::Select(node)) => {
                edits::select(editor, node);
                focus_scene(editor);
            }
            Some(Request::Toggle) => {
                self.check_is_stale = true;
                focus_scene(editor);
            }
            Some(Request::Reseed) => self.check_is_stale = true,
            Some(Request::Rate) => self.rate(editor),
            None => {}
        }
    }

    /// This is what keeps the editor updating while nobody moves the mouse.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.ratings.is_some() || self.check_is_stale || !self.pointer.borrow().strokes.is_empty()
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if std::mem::take(&mut self.check_is_stale) {
            self.refresh(editor);
        }
        let entry = editor.scenes.current_scene_entry_ref();
        if std::mem::take(&mut self.save_is_due)
            && entry.has_unsaved_changes
            && let Some(path) = entry.path.clone()
        {
            editor.message_sender.send(Message::SaveScene { id: entry.id, path });
        }
        self.follow_pointer(editor);
        self.follow_rating(editor);
    }
}
