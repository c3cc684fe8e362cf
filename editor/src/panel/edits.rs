//! What the tools do to a level. Each is one command, so one Undo takes it back.

use super::{OpenLevel, pointer::Stroke, tool::Tool};
use crate::prelude::*;
use fyrox::{
    material::{Material, MaterialResource},
    resource::{
        model::{Model, ModelResourceExtension},
        texture::TextureResource,
    },
    scene::{
        base::BaseBuilder, dim2::rectangle::RectangleBuilder, graph::Graph, pivot::Pivot,
        tilemap::TileMap,
    },
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    scene::commands::{
        ChangeSelectionCommand, GameSceneContext,
        graph::{AddModelCommand, DeleteSubGraphCommand, LinkNodesCommand, MoveNodeCommand},
    },
    world::selection::GraphSelection,
};
use game::authoring::{Change, PIXELS_PER_UNIT, Paint, Reskin, Terrain, block_on, wiring};
use std::collections::HashSet;

type Point = Vector2<f32>;

/// In front of the floor, and behind the things.
pub const PROP_DEPTH: f32 = -0.1;

/// Doing and undoing are the same.
#[derive(Debug)]
struct ChangeCommand(Change);

impl CommandTrait for ChangeCommand {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.0.apply(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

fn selecting(node: Handle<Node>) -> Command {
    Command::new(ChangeSelectionCommand::new(Selection::new(GraphSelection::single_or_empty(node))))
}

fn changing(change: Change) -> Command {
    Command::new(ChangeCommand(change))
}

fn perform(editor: &Editor, name: &str, commands: Vec<Command>) {
    if !commands.is_empty() {
        editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name(name));
    }
}

pub fn select(editor: &Editor, node: Handle<Node>) {
    editor.message_sender.send(Message::DoCommand(selecting(node)));
}

pub fn selected(editor: &Editor) -> Option<Handle<Node>> {
    editor.scenes.current_scene_entry_ref().selection.as_graph()?.nodes().first().copied()
}

pub fn change(editor: &Editor, name: &str, change: Change) {
    perform(editor, name, vec![changing(change)]);
}

pub struct Edits<'a> {
    pub editor: &'a mut Editor,
    pub level: &'a OpenLevel,
}

impl Edits<'_> {
    /// Uses a `tool` for a `stroke`, whose points are the middles of cells. `copied` are the corners
    /// of the block that Copy has picked.
    pub fn apply(mut self, tool: &Tool, stroke: &Stroke, copied: Option<[Point; 2]>) {
        let (from, to, cells) = (stroke.from(), stroke.to(), stroke.cells());
        let all =
            |terrain| Vec::from_iter(cells.iter().map(|&cell| (cell, Paint::Terrain(terrain))));
        let commands = match tool {
            Tool::Move => self
                .pieces_in(from)
                .first()
                .map_or(vec![selecting(Handle::NONE)], |&(node, _)| self.moving(node, to)),
            Tool::Wall => self.painting(&all(Terrain::Wall)),
            Tool::Floor => self.painting(&all(Terrain::Floor)),
            Tool::Erase => self.erasing(&cells),
            Tool::Wire => self.wiring(from, to).unwrap_or_default(),
            Tool::Copy => copied.map(|block| self.copying(block, to)).unwrap_or_default(),
            Tool::Place(piece, prefab) => match self.to_be_moved(*piece, to) {
                Some(node) => self.moving(node, to),
                None => self.adding(prefab, to),
            },
            Tool::AnotherDoor(prefab) => self.adding(prefab, to),
            Tool::Picture(_) | Tool::PlayFromHere => Vec::new(),
        };
        perform(self.editor, &tool.title(), commands);
    }

    /// As a prop of its own size.
    pub fn add_picture(mut self, picture: TextureResource, cell: Point) {
        let size = picture.data_ref().kind().rectangle_size().unwrap_or_default().cast::<f32>()
            / PIXELS_PER_UNIT as f32;
        let name = self.editor.engine.resource_manager.resource_path(&picture).unwrap_or_default();
        let mut material = Material::standard_2d();
        material.bind("diffuseTexture", picture);
        let base =
            BaseBuilder::new().with_name(name.file_stem().unwrap_or_default().to_string_lossy());
        let node: Handle<Node> = RectangleBuilder::new(base)
            .with_material(MaterialResource::new_embedded(material))
            .build(self.graph_mut())
            .to_base();
        self.graph_mut()[node]
            .local_transform_mut()
            .set_scale(size.push(1.0))
            .set_position(cell.push(PROP_DEPTH));
        let commands = self.grouping(node);
        perform(self.editor, "Picture", commands);
    }

    /// Gives the level the look of its theme.
    pub fn reskin(mut self, assets: &Assets) {
        let reskin = block_on(Reskin::to(self.level.theme, self.graph(), assets));
        let Ok(Reskin { changes, props }) = reskin.map_err(|error| Log::err(error.to_string()))
        else {
            return;
        };
        let mut commands = Vec::from_iter(changes.into_iter().map(changing));
        for (old, prefab) in props {
            let Some(new) = self.instance(&prefab) else { continue };
            let graph = self.graph_mut();
            let (mut transform, place) =
                (graph[old].local_transform().clone(), graph[old].global_position());
            transform.set_position(place);
            graph[new].set_local_transform(transform);
            commands.extend(self.grouping(new));
            commands.push(Command::new(DeleteSubGraphCommand::new(old)));
        }
        commands.push(selecting(Handle::NONE));
        perform(self.editor, "Re-skin", commands);
    }

    fn graph(&self) -> &Graph {
        &self.editor.engine.scenes[self.level.scene].graph
    }

    fn graph_mut(&mut self) -> &mut Graph {
        &mut self.editor.engine.scenes[self.level.scene].graph
    }

    /// Every node that stands somewhere in the room. A child goes with its parent.
    fn pieces(&self) -> impl Iterator<Item = (Handle<Node>, Piece)> {
        let stands =
            |node: &Node| node.cast::<Pivot>().is_none() && node.cast::<TileMap>().is_none();
        let is_own = move |(_, node): &(_, &Node)| {
            stands(node)
                && !self.graph().try_get_node(node.parent()).is_ok_and(|it| Piece::of(it).is_some())
        };
        self.graph()
            .traverse_iter(self.level.root)
            .skip(1)
            .filter(is_own)
            .map(|(handle, node)| (handle, Piece::of(node).unwrap_or(Piece::Prop)))
    }

    fn cell_of(&self, node: Handle<Node>) -> Option<Point> {
        self.level.check.snap(self.graph()[node].global_position().xy())
    }

    /// What stands in the cell whose middle is `cell`, the uppermost first and props last.
    fn pieces_in(&self, cell: Point) -> Vec<(Handle<Node>, Piece)> {
        let mut pieces =
            Vec::from_iter(self.pieces().filter(|&(node, _)| self.cell_of(node) == Some(cell)));
        pieces.sort_by_key(|&(_, piece)| (piece == Piece::Prop, piece.is_part_of_the_floor()));
        pieces
    }

    /// Placing the hero or the door moves it: the selected door, if there are several. Nothing is
    /// placed on its like.
    fn to_be_moved(&self, piece: Piece, cell: Point) -> Option<Handle<Node>> {
        let alike = self.pieces().filter(|&(node, own)| {
            own == piece && (piece.group().is_none() || self.cell_of(node) == Some(cell))
        });
        alike.map(|(node, _)| node).min_by_key(|&node| Some(node) != selected(self.editor))
    }

    fn moving(&self, node: Handle<Node>, to: Point) -> Vec<Command> {
        let (global, local) = (
            self.graph()[node].global_position().xy(),
            **self.graph()[node].local_transform().position(),
        );
        let step = (global != to).then(|| {
            Command::new(MoveNodeCommand::new(node, local, local + (to - global).push(0.0)))
        });
        step.into_iter().chain([selecting(node)]).collect()
    }

    fn map(&self) -> Option<&TileMap> {
        self.graph()[self.level.check.board_node()?].cast()
    }

    fn painting(&self, cells: &[(Point, Paint)]) -> Vec<Command> {
        let tiles = self.map().map(|map| (map.handle(), self.level.check.paint(map, cells)));
        Vec::from_iter(
            tiles
                .filter(|(_, tiles)| !tiles.is_empty())
                .map(|(map, tiles)| changing(Change::tiles(map, tiles))),
        )
    }

    /// One that is below another goes with that, and must not be deleted twice.
    fn deleting(&self, nodes: Vec<Handle<Node>>) -> Vec<Command> {
        let below = HashSet::<_>::from_iter(
            nodes.iter().flat_map(|&node| self.graph().traverse_handle_iter(node).skip(1)),
        );
        let tops = nodes.into_iter().filter(|node| !below.contains(node));
        let deletions =
            Vec::from_iter(tops.map(|node| Command::new(DeleteSubGraphCommand::new(node))));
        (!deletions.is_empty())
            .then(|| selecting(Handle::NONE))
            .into_iter()
            .chain(deletions)
            .collect()
    }

    fn erasing(&self, cells: &[Point]) -> Vec<Command> {
        let taken = Vec::from_iter(self.pieces().filter_map(|(node, _)| self.cell_of(node)));
        let (full, bare): (Vec<Point>, _) = cells.iter().partition(|cell| taken.contains(cell));
        let mut commands =
            self.deleting(full.into_iter().map(|cell| self.pieces_in(cell)[0].0).collect());
        commands.extend(
            self.painting(&Vec::from_iter(bare.into_iter().map(|cell| (cell, Paint::Erased)))),
        );
        commands
    }

    /// The block replaces what is under it, all but the hero and the doors.
    fn copying(&mut self, [first, last]: [Point; 2], to: Point) -> Vec<Command> {
        // The world's axes point left and up.
        let (block, way) = (Rect::from_points(first, last), to - first.sup(&last));
        let within = |block: Rect<f32>| {
            let is_within = |&(node, piece): &(_, Piece)| {
                piece.group().is_some()
                    && self.cell_of(node).is_some_and(|cell| block.contains(cell))
            };
            Vec::from_iter(self.pieces().filter(is_within).map(|(node, _)| node))
        };
        let (originals, covered) = (within(block), within(block.translate(way)));
        let cells = Stroke::block(first, last).cells().into_iter();
        let tiles =
            Vec::from_iter(cells.filter_map(|cell| {
                Some((cell + way, self.level.check.paint_at(self.map()?, cell)?))
            }));
        let mut commands = self.painting(&tiles);
        for original in originals {
            let (graph, place) = (self.graph_mut(), way.push(0.0));
            let (copy, _) = graph.copy_node_inplace(original, &mut |_, _| true);
            let place = graph[original].global_position() + place;
            graph[copy].local_transform_mut().set_position(place);
            commands.extend(self.grouping(copy));
        }
        commands.extend(self.deleting(covered));
        commands
    }

    /// Joins the ends of a drag, or else what is selected and what is clicked.
    fn wiring(&self, from: Point, to: Point) -> Option<Vec<Command>> {
        let end_in = |cell| {
            self.pieces_in(cell)
                .into_iter()
                .map(|(node, _)| node)
                .find(|&node| wiring::is_an_end(&self.graph()[node]))
        };
        let (first, second) =
            (if from == to { selected(self.editor) } else { end_in(from) }, end_in(to)?);
        Some(match first.and_then(|first| wiring::rewire(self.graph(), [first, second])) {
            Some(circuits) => circuits
                .into_iter()
                .map(|(node, circuit)| changing(Change::circuit(node, circuit)))
                .chain([selecting(Handle::NONE)])
                .collect(),
            None => vec![selecting(second)],
        })
    }

    fn instance(&mut self, path: &Path) -> Option<Handle<Node>> {
        let prefab = block_on(self.editor.engine.resource_manager.request::<Model>(path));
        let prefab =
            prefab.map_err(|error| Log::err(format!("{}: {error}", path.display()))).ok()?;
        let scene = &mut self.editor.engine.scenes[self.level.scene];
        let node = prefab.instantiate(scene);
        Piece::dress(&mut scene.graph[node], self.level.theme);
        Some(node)
    }

    fn adding(&mut self, prefab: &Path, place: Point) -> Vec<Command> {
        let Some(node) = self.instance(prefab) else { return Vec::new() };
        self.graph_mut()[node].local_transform_mut().offset(place.push(0.0));
        self.grouping(node)
    }

    /// Takes a new `node` out of the scene, for the commands to put it among its kind.
    fn grouping(&mut self, node: Handle<Node>) -> Vec<Command> {
        let (root, graph) = (self.level.root, self.graph_mut());
        graph.update_hierarchical_data_for_descendants(node);
        let group = Piece::of(&graph[node])
            .and_then(Piece::group)
            .and_then(|name| graph.find_by_name(root, name));
        let link = LinkNodesCommand::new(node, group.map_or(root, |(group, _)| group));
        vec![
            Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(node))),
            Command::new(link),
            selecting(node),
        ]
    }
}
