//! The Level panel: new levels, painting and placing, live problems, the solver, Play and Share.

mod edits;
mod fields;
mod new_page;
mod onward;
mod overlay;
mod own_files;
mod palette;
mod parts;
mod play;
mod pointer;
mod problems;
mod share_page;
mod snapping;
mod testing;
mod tool;
mod widgets;

use crate::{keyboard::focus_scene, prelude::*, saving, true_colors::TrueColors};
use edits::Edits;
use fields::Fields;
pub use fields::WINDOW as FIELDS_WINDOW;
use fyrox::gui::menu::MenuItemMessage;
use game::{
    authoring,
    authoring::{Rating, Scratch},
};
use overlay::Overlay;
use play::Play;
use pointer::{Pointer, PointerMode, Stroke};
use tool::Tool;
pub use widgets::WINDOW;
use widgets::{Page, Widgets};

/// After every edit, besides the previewed one. `escape check` tries more.
const TRIED_SEEDS: u32 = 5;

/// The scene in the current tab.
struct OpenLevel {
    scene: Handle<Scene>,
    root: Handle<Node>,
    /// The node with the Level script.
    script: Option<Handle<Node>>,
    path: PathBuf,
    theme: Theme,
    check: LevelCheck,
    wires: Vec<[Handle<Node>; 2]>,
}

pub struct LevelPanel {
    workspace: Workspace,
    assets: Assets,
    widgets: Widgets,
    fields: Fields,
    overlay: Overlay,
    true_colors: Option<Rc<RefCell<TrueColors>>>,
    pointer: Rc<RefCell<Pointer>>,
    tool: Tool,
    /// The corners of the block that Copy has picked.
    copied: Option<[Vector2<f32>; 2]>,
    play: Play,
    /// None while the tab shows something else, such as a prefab.
    level: Option<OpenLevel>,
    check_is_stale: bool,
    /// What has happened to the level since it was last checked.
    last_edit: Option<Edit>,
    /// The level's nodes as a menu was clicked or a file dropped, which may add one.
    nodes_before: Option<Vec<Handle<Node>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Edit {
    New,
    UndoOrRedo,
}

fn current_scene(editor: &Editor) -> Option<&GameScene> {
    editor.scenes.current_scene_entry_ref().controller.downcast_ref()
}

impl LevelPanel {
    pub fn new(editor: &mut Editor, workspace: Workspace, has_a_level: bool) -> Self {
        let widgets = Widgets::new(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        widgets.turn_to(ui, if has_a_level { Page::Edit } else { Page::New });
        Self {
            widgets,
            fields: Fields::new(&mut ui.build_ctx()),
            assets: Assets::of(&editor.engine, &workspace.data),
            workspace,
            overlay: Overlay::default(),
            true_colors: None,
            pointer: Rc::default(),
            tool: Tool::Move,
            copied: None,
            play: Play::default(),
            level: None,
            check_is_stale: true,
            last_edit: None,
            nodes_before: None,
        }
    }

    fn path(&self) -> Option<&Path> {
        self.level.as_ref().map(|level| &*level.path)
    }

    fn check(&self, editor: &mut Editor) -> Option<OpenLevel> {
        let path = editor.scenes.current_scene_entry_ref().path.clone()?;
        let (scene, root, own_root) = current_scene(editor).map(|it| {
            (it.scene, it.scene_content_root, it.editor_objects_root.to_base::<Node>())
        })?;
        let seed = self.widgets.seed(editor.engine.user_interfaces.first());
        let open = &mut editor.engine.scenes[scene];
        let mut check = LevelCheck::of(&mut open.graph, &path);
        let is_the_editors = Vec::from_iter(
            open.graph.traverse_handle_iter(own_root).chain([open.graph.get_root()]),
        );
        check.problems.retain(|problem| !is_the_editors.contains(&problem.node));
        check.problems.splice(..0, self.workspace.stray_files(open, &path, &self.assets));
        check.try_deals(seed.into_iter().chain(Rating::seeds(TRIED_SEEDS)));
        if check.board_node().is_some() {
            Piece::show_stills(&mut open.graph);
        }
        let (wires, found) =
            (authoring::wiring::wires(&open.graph), authoring::find_level(&open.graph));
        let is_level = check.board_node().is_some() || path.starts_with("data/levels");
        let (script, theme) = found.unzip();
        is_level.then(|| OpenLevel {
            scene,
            root,
            script,
            path,
            theme: theme.unwrap_or_default(),
            check,
            wires,
        })
    }

    fn refresh(&mut self, editor: &mut Editor) {
        if let Some((level, before)) = self.level.as_ref().zip(self.nodes_before.take())
            && self.last_edit == Some(Edit::New)
        {
            snapping::snap_new(editor, level, &before);
        }
        let (new, edit) = (self.check(editor), self.last_edit.take());
        let earlier = std::mem::replace(&mut self.level, new);
        if edit.is_some() || earlier.is_none() {
            self.widgets.testing.forget(editor, self.level.as_ref());
        }
        if let Some(level) = &self.level {
            if edit == Some(Edit::New) && earlier.as_ref().is_some_and(|it| it.theme != level.theme)
            {
                Edits { editor, level }.reskin(&self.assets);
            }
            self.widgets.onward.show(editor, level);
            let ui = editor.engine.user_interfaces.first_mut();
            self.widgets.palette.offer(
                Tool::all(level.theme, &level.path, &self.workspace.data),
                level.theme,
                &self.assets,
                ui,
            );
        }
        if !self.widgets.palette.has(&self.tool) {
            self.tool = Tool::Move;
        }
        let ui = editor.engine.user_interfaces.first_mut();
        self.widgets.problems.show(ui, self.level.as_ref().map(|level| &level.check.problems[..]));
        let (cells, seed) = (self.widgets.shows_cells(ui), self.widgets.seed(ui));
        self.overlay.show(editor, self.level.as_ref(), cells, seed);
        self.fields.sync(editor);
    }

    fn turn_to(&self, page: Page, editor: &Editor) {
        let (ui, pack) = (
            editor.engine.user_interfaces.first(),
            self.path().and_then(authoring::pack_of).map(|it| it.1),
        );
        match (page, &pack) {
            (Page::New, Some(Ok(pack))) => self.widgets.new.offer(ui, &pack.title),
            (Page::Share, pack) => self.widgets.share.show(ui, pack.as_ref()),
            _ => {}
        }
        self.widgets.turn_to(ui, page);
    }

    fn pick(&mut self, tool: Tool, editor: &Editor) {
        (self.tool, self.copied) = (tool, None);
        editor.message_sender.send(Message::SetInteractionMode(PointerMode::type_uuid()));
        focus_scene(editor);
    }

    /// The tool in the palette, and the marks over the level.
    fn show_pointer(&mut self, editor: &mut Editor) {
        let is_ours = editor.scenes.current_scene_entry_ref().current_interaction_mode
            == Some(PointerMode::type_uuid());
        let (pointer, ui) = (self.pointer.borrow(), editor.engine.user_interfaces.first());
        let cell =
            self.level.as_ref().zip(pointer.at).and_then(|(level, at)| level.check.cell_name(at));
        self.widgets.palette.show(ui, Some(&self.tool).filter(|_| is_ours), cell);
        let Some(level) = &self.level else { return };
        overlay::mark_selection(editor, level);
        overlay::draw_wires(editor, level);
        overlay::draw_route(
            editor,
            level,
            &self.widgets.testing.proof.iter().flat_map(|it| it.route()).collect::<Vec<_>>(),
        );
        if let Some(at) = pointer.at.filter(|_| is_ours) {
            let stroke = pointer
                .stroke
                .as_ref()
                .filter(|_| self.tool.draws() || self.tool == Tool::Copy)
                .and_then(|stroke| stroke.on_cells(&level.check, self.tool == Tool::Copy));
            overlay::mark_pointer(editor, level, at, stroke.as_ref(), self.copied);
        }
    }

    /// One in an update: the next must see what this one did.
    fn apply_a_stroke(&mut self, editor: &mut Editor) {
        let strokes = &mut self.pointer.borrow_mut().strokes;
        let Some(level) = &self.level else { return strokes.clear() };
        let on_cells = |stroke: Stroke| stroke.on_cells(&level.check, self.tool == Tool::Copy);
        let Some(stroke) = strokes.pop_front().and_then(on_cells) else { return };
        match &self.tool {
            Tool::Copy if stroke.from() != stroke.to() || self.copied.is_none() => {
                self.copied = Some([stroke.from(), stroke.to()])
            }
            Tool::PlayFromHere if !level.check.can_start_at(stroke.to()) => saving::tell(
                editor,
                "The game was not started",
                "The hero can start only on empty floor.",
            ),
            Tool::PlayFromHere => {
                self.play.start = level.check.cell_name(stroke.to());
                editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
            }
            Tool::Picture(file) => {
                if let Err(error) =
                    own_files::take(file, Some(stroke.to()), editor, level, &self.assets)
                {
                    saving::tell(editor, "The picture was not placed", error);
                }
            }
            tool => Edits { editor, level }.apply(tool, &stroke, self.copied),
        }
    }

    fn answer_level(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(level) = &self.level else { return };
        match (message.data(), message.data()) {
            (Some(WidgetMessage::MouseMove { .. } | WidgetMessage::MouseUp { .. }), _) => {
                snapping::snap_dragged(editor, level)
            }
            (Some(WidgetMessage::Drop(_)), _) | (_, Some(MenuItemMessage::Click)) => {
                self.nodes_before = Some(snapping::all_nodes(editor, level))
            }
            _ => {}
        }
        self.widgets.onward.handle(message, editor);
        self.widgets.testing.handle(message, editor, level, &self.workspace.data);
        if let Some(node) = self.widgets.problems.culprit(message) {
            edits::select(editor, node);
        }
        let picture =
            self.widgets.own_files.handle(message, editor, level, &self.assets).map(Tool::Picture);
        self.check_is_stale |= picture.is_some();
        let ui = editor.engine.user_interfaces.first();
        let is_typed =
            ui.try_get_node(message.destination()).is_ok_and(|it| it.cast::<TextBox>().is_some());
        let keyed = match message.data() {
            Some(&WidgetMessage::KeyDown(key))
                if !is_typed && ui.keyboard_modifiers().is_none() =>
            {
                self.widgets.palette.keyed(key, &self.tool)
            }
            _ => None,
        };
        if let Some(tool) = picture.or(keyed).or_else(|| self.widgets.palette.clicked(message)) {
            self.pick(tool, editor);
        }
    }
}

impl EditorPlugin for LevelPanel {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.check_is_stale = true;
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::DoCommand(command) if command.is_significant() => {
                self.last_edit = Some(Edit::New)
            }
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.last_edit = Some(Edit::UndoOrRedo)
            }
            Message::SaveScene { id, path } => saving::note_own_files(editor, *id, path),
            Message::SwitchToBuildMode { play_after_build: true } => {
                let (seed, level) =
                    (self.widgets.seed(editor.engine.user_interfaces.first()), self.level.as_ref());
                self.play.prepare(editor, &self.workspace, level.map(|level| &*level.path), seed);
            }
            _ => {}
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        (self.level, self.copied, self.check_is_stale) = (None, None, true);
        // The other pages were filled in for the level before.
        let is_scene = current_scene(editor).is_some();
        if is_scene {
            self.turn_to(Page::Edit, editor);
        }
        let modes = &mut editor.scenes.current_scene_entry_mut().interaction_modes;
        if is_scene && modes.of_type::<PointerMode>().is_none() {
            modes.add(PointerMode(self.pointer.clone()));
            self.pick(Tool::Move, editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.fields.handle(message, editor);
        self.answer_level(message, editor);
        self.check_is_stale |= self.widgets.changes_the_view(message);
        self.widgets.share.handle(message, editor, &self.workspace, self.path());
        let has_made_one = self.widgets.new.handle(message, editor, &self.workspace, self.path());
        if let Some(page) = self.widgets.clicked_tab(message).or(has_made_one.then_some(Page::Edit))
        {
            self.turn_to(page, editor);
        }
    }

    /// This is what keeps the editor updating while nobody moves the mouse.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.widgets.testing.is_busy()
            || self.check_is_stale
            || !self.pointer.borrow().strokes.is_empty()
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if std::mem::take(&mut self.check_is_stale) {
            self.refresh(editor);
        }
        self.true_colors = self.true_colors.take().or_else(|| TrueColors::install(editor));
        let shown = current_scene(editor)
            .filter(|_| self.level.is_some())
            .map(|open| (open.scene, open.editor_objects_root.to_base()));
        self.true_colors.iter().for_each(|pass| pass.borrow_mut().level = shown);
        self.show_pointer(editor);
        self.apply_a_stroke(editor);
        let replays = self.play.follow(editor);
        if let Some(level) = &self.level {
            self.widgets.testing.follow(
                editor,
                level,
                replays.as_ref().map(Scratch::path),
                &self.workspace.data,
            );
        }
    }
}
