//! What the tools do to a level. Each is one command, so one Undo takes it back.

use super::{OpenLevel, tool::Tool};
use crate::prelude::*;
use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        graph::Graph,
        tilemap::{TileDefinitionHandle, TileMap},
    },
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    interaction::move_mode::MoveInteractionMode,
    scene::commands::{
        ChangeSelectionCommand, GameSceneContext,
        graph::{AddModelCommand, DeleteSubGraphCommand, LinkNodesCommand, MoveNodeCommand},
    },
    world::selection::GraphSelection,
};
use game::authoring::{Terrain, wiring};

type Point = Vector2<f32>;

fn selecting(node: Handle<Node>) -> ChangeSelectionCommand {
    ChangeSelectionCommand::new(Selection::new(GraphSelection::single_or_empty(node)))
}

pub fn select(editor: &Editor, node: Handle<Node>) {
    editor.message_sender.do_command(selecting(node));
}

/// Keeps what the editor's own Move tool drags in the middle of a cell: its grid snapping does not
/// apply to the dot at the centre of its gizmo. That tool records where the drag ends, for Undo.
pub fn snap_dragged(editor: &mut Editor, level: &OpenLevel) {
    let entry = editor.scenes.current_scene_entry_ref();
    let is_pressed =
        editor.engine.user_interfaces.first().captured_node() == editor.scene_viewer.frame();
    let is_moving =
        is_pressed && entry.current_interaction_mode == Some(MoveInteractionMode::type_uuid());
    let graph = &mut editor.engine.scenes[level.scene].graph;
    for &node in
        entry.selection.as_graph().filter(|_| is_moving).into_iter().flat_map(GraphSelection::nodes)
    {
        let piece = graph.try_get_node(node).ok().and_then(Piece::of);
        if piece.is_some_and(|piece| piece != Piece::Prop) {
            graph.update_hierarchical_data_for_descendants(node);
            let place = graph[node].global_position().xy();
            let middle = level.check.snap(place).unwrap_or(place);
            graph[node].local_transform_mut().offset((middle - place).push(0.0));
        }
    }
}

pub struct Edits<'a> {
    pub editor: &'a mut Editor,
    pub level: &'a OpenLevel,
}

impl Edits<'_> {
    /// Uses `tool` for a drag between two points of the world. A click is a drag to the same one.
    pub fn apply(mut self, tool: Tool, prop: Option<&PathBuf>, from: Point, to: Point) {
        let Some((from, to)) = self.level.check.snap(from).zip(self.level.check.snap(to)) else {
            return;
        };
        let commands = match tool {
            Tool::Move => Some(self.drag(from, to)),
            Tool::Wall => self.paint(Terrain::Wall, from, to),
            Tool::Floor => self.paint(Terrain::Floor, from, to),
            Tool::Erase => self.erase(to),
            Tool::Wire => self.wire(from, to),
            Tool::Place(piece) if piece.group().is_none() => self.place_the(piece, to),
            Tool::Place(piece) => {
                self.add(piece, prop.filter(|_| piece == Piece::Prop).cloned(), to)
            }
        };
        if let Some(commands) = commands {
            self.editor.message_sender.do_command(commands.with_custom_name(tool.title()));
        }
    }

    fn graph(&self) -> &Graph {
        &self.editor.engine.scenes[self.level.scene].graph
    }

    fn pieces(&self) -> impl Iterator<Item = (Handle<Node>, Piece)> {
        self.graph()
            .traverse_iter(self.level.root)
            .filter_map(|(handle, node)| Some((handle, Piece::of(node)?)))
    }

    /// What stands in the cell whose middle is `cell`, the uppermost first and props last.
    fn pieces_in(&self, cell: Point) -> Vec<(Handle<Node>, Piece)> {
        let is_here = |&(node, _): &(Handle<Node>, Piece)| {
            self.level.check.snap(self.graph()[node].global_position().xy()) == Some(cell)
        };
        let mut pieces: Vec<_> = self.pieces().filter(is_here).collect();
        pieces.sort_by_key(|&(_, piece)| (piece == Piece::Prop, piece.is_part_of_the_floor()));
        pieces
    }

    fn moving(&self, node: Handle<Node>, to: Point) -> CommandGroup {
        let global = self.graph()[node].global_position();
        let local = **self.graph()[node].local_transform().position();
        let mut commands = CommandGroup::default();
        if global.xy() != to {
            commands.push(MoveNodeCommand::new(node, local, local + (to - global.xy()).push(0.0)));
        }
        commands.push(selecting(node));
        commands
    }

    fn drag(&self, from: Point, to: Point) -> CommandGroup {
        match self.pieces_in(from).first() {
            Some(&(node, _)) => self.moving(node, to),
            None => vec![Command::new(selecting(Handle::NONE))].into(),
        }
    }

    fn paint(&self, terrain: Terrain, from: Point, to: Point) -> Option<CommandGroup> {
        let map = self.level.check.board_node()?;
        let changes = self.level.check.paint(self.graph()[map].cast()?, terrain, from, to);
        let changes: Vec<_> = changes.into_iter().map(|(spot, tile)| (spot, Some(tile))).collect();
        (!changes.is_empty()).then(|| vec![Command::new(SwapTiles { map, changes })].into())
    }

    fn erase(&self, cell: Point) -> Option<CommandGroup> {
        let (node, _) =
            self.pieces_in(cell).into_iter().find(|&(_, piece)| piece.group().is_some())?;
        let mut commands = CommandGroup::default();
        commands.push(selecting(Handle::NONE));
        commands.push(DeleteSubGraphCommand::new(node));
        Some(commands)
    }

    /// Joins the ends of a drag, or else what is selected and what is clicked.
    fn wire(&self, from: Point, to: Point) -> Option<CommandGroup> {
        let linked_in = |cell| {
            self.pieces_in(cell)
                .into_iter()
                .map(|(node, _)| node)
                .find(|&node| wiring::is_an_end(&self.graph()[node]))
        };
        let selection = self.editor.scenes.current_scene_entry_ref().selection.as_graph();
        let selected = selection.and_then(|it| it.nodes().first().copied());
        let (first, second) = (if from == to { selected } else { linked_in(from) }, linked_in(to)?);
        Some(match first.and_then(|first| wiring::rewire(self.graph(), [first, second])) {
            Some(circuits) => {
                vec![Command::new(SwapCircuits(circuits)), Command::new(selecting(Handle::NONE))]
                    .into()
            }
            None => vec![Command::new(selecting(second))].into(),
        })
    }

    /// A level has one hero and one door, so placing one moves it.
    fn place_the(&mut self, wanted: Piece, cell: Point) -> Option<CommandGroup> {
        let present = self.pieces().find(|&(_, piece)| piece == wanted);
        match present {
            Some((node, _)) => Some(self.moving(node, cell)),
            None => self.add(wanted, None, cell),
        }
    }

    fn add(&mut self, piece: Piece, prop: Option<PathBuf>, cell: Point) -> Option<CommandGroup> {
        if let Some(&(twin, _)) = self.pieces_in(cell).iter().find(|&&(_, other)| other == piece) {
            return Some(self.moving(twin, cell));
        }
        let path = prop.or(piece.prefab().map(PathBuf::from))?;
        let prefab = block_on(self.editor.engine.resource_manager.request::<Model>(&path));
        let prefab =
            prefab.map_err(|error| Log::err(format!("{}: {error}", path.display()))).ok()?;
        let scene = &mut self.editor.engine.scenes[self.level.scene];
        let node = prefab.instantiate(scene);
        let graph = &mut scene.graph;
        graph[node].local_transform_mut().offset(cell.push(0.0));
        Piece::dress(&mut graph[node], self.level.theme);
        graph.update_hierarchical_data_for_descendants(node);
        let group = piece.group().and_then(|name| graph.find_by_name(self.level.root, name));
        let parent = group.map_or(self.level.root, |(group, _)| group);

        let mut commands = CommandGroup::default();
        commands.push(AddModelCommand::new(graph.take_reserve_sub_graph(node)));
        commands.push(LinkNodesCommand::new(node, parent));
        commands.push(selecting(node));
        Some(commands)
    }
}

/// Doing and undoing are the same: the tiles in the map change places with those in here.
#[derive(Debug)]
struct SwapTiles {
    map: Handle<Node>,
    /// None is no tile.
    changes: Vec<(Vector2<i32>, Option<TileDefinitionHandle>)>,
}

impl CommandTrait for SwapTiles {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Paint".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(map) = graph[self.map].cast_mut::<TileMap>() {
            for (spot, tile) in &mut self.changes {
                *tile = match *tile {
                    Some(tile) => map.insert_tile(*spot, tile),
                    None => map.remove_tile(*spot),
                };
            }
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// The same for the circuits of switches and gates.
#[derive(Debug)]
struct SwapCircuits(Vec<(Handle<Node>, u32)>);

impl CommandTrait for SwapCircuits {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Wire".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        for (node, circuit) in &mut self.0 {
            *circuit = wiring::swap_circuit(&mut graph[*node], *circuit).unwrap_or(*circuit);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
