//! The mouse over the scene, in points of the world. What it does there is up to the panel's tool.

use crate::prelude::*;
use fyrox::{
    core::{Uuid, type_traits::prelude::*},
    engine::Engine,
};
use fyroxed_base::{
    interaction::{InteractionMode, make_interaction_mode_button},
    scene::controller::SceneController,
};
use std::collections::VecDeque;

type Point = Vector2<f32>;

/// One press of the button may cover this many cells along a side.
const LONGEST_STROKE: f32 = 512.0;

/// Where the mouse went while its button was down.
pub struct Stroke {
    /// Never empty.
    points: Vec<Point>,
    /// It stands for the block between its ends.
    is_a_block: bool,
}

impl Stroke {
    pub fn block(from: Point, to: Point) -> Self {
        Self { points: vec![from, to], is_a_block: true }
    }

    pub fn from(&self) -> Point {
        self.points[0]
    }

    pub fn to(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    pub fn is_a_block(&self) -> bool {
        self.is_a_block
    }

    /// The same through the middles of cells, unless it is too long.
    pub fn on_cells(&self, check: &LevelCheck, is_a_block: bool) -> Option<Self> {
        let mut points =
            self.points.iter().map(|&point| check.snap(point)).collect::<Option<Vec<_>>>()?;
        points.dedup();
        let is_short = points.iter().all(|point| (point - points[0]).abs().max() < LONGEST_STROKE);
        is_short.then_some(Self { points, is_a_block: is_a_block || self.is_a_block })
    }

    /// Of a stroke on cells. Each comes once, and shares a side with another, however fast the mouse moved.
    pub fn cells(&self) -> Vec<Point> {
        let (first, span) = (
            self.from().inf(&self.to()),
            (self.to() - self.from()).abs().map(|it| it.round() as u32),
        );
        if self.is_a_block {
            return (0..=span.y)
                .flat_map(|y| (0..=span.x).map(move |x| first + Vector2::new(x, y).cast()))
                .collect();
        }
        let (mut at, mut cells) = (self.from(), vec![self.from()]);
        for &goal in &self.points {
            while (goal - at).abs().max() > 0.5 {
                let axis = (goal - at).iamax();
                at[axis] += (goal - at)[axis].signum();
                cells.extend((!cells.contains(&at)).then_some(at));
            }
        }
        cells
    }
}

#[derive(Default)]
pub struct Pointer {
    pub at: Option<Point>,
    /// While the button is down.
    pub stroke: Option<Stroke>,
    /// Those that have not been acted on yet.
    pub strokes: VecDeque<Stroke>,
}

impl Pointer {
    fn move_to(&mut self, at: Option<Point>, engine: &Engine) {
        self.at = at;
        if let Some((stroke, at)) = self.stroke.as_mut().zip(at) {
            stroke.points.push(at);
            stroke.is_a_block = engine.user_interfaces.first().keyboard_modifiers().shift;
        }
    }
}

/// It works while something is being dragged from another window too.
pub fn under_the_mouse(editor: &Editor) -> Option<Point> {
    let ui = editor.engine.user_interfaces.first();
    let frame = editor.scene_viewer.frame_bounds(ui);
    locate(
        &*editor.scenes.current_scene_entry_ref().controller,
        &editor.engine,
        ui.cursor_position() - frame.position,
        frame.size,
    )
}

#[derive(TypeUuidProvider)]
#[type_uuid(id = "8f5f0c0e-2b8e-4f0b-9c53-6f1d7a34b1c7")]
pub struct PointerMode(pub Rc<RefCell<Pointer>>);

/// The view is flat, so a ray's depth does not matter.
fn locate(
    controller: &dyn SceneController,
    engine: &Engine,
    mouse: Point,
    frame: Point,
) -> Option<Point> {
    let open = controller.downcast_ref::<GameScene>()?;
    let camera = &engine.scenes[open.scene].graph[open.camera_controller.camera];
    Some(camera.make_ray(mouse, frame).origin.xy())
}

impl InteractionMode for PointerMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        mouse: Point,
        frame: Point,
        _: &Settings,
    ) {
        let stroke = locate(controller, engine, mouse, frame)
            .map(|at| Stroke { points: vec![at], is_a_block: false });
        self.0.borrow_mut().stroke = stroke;
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        mouse: Point,
        frame: Point,
        _: &Settings,
    ) {
        let mut pointer = self.0.borrow_mut();
        pointer.move_to(locate(controller, engine, mouse, frame), engine);
        let stroke = pointer.stroke.take();
        pointer.strokes.extend(stroke);
    }

    fn on_mouse_move(
        &mut self,
        _: Point,
        mouse: Point,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        frame: Point,
        _: &Settings,
    ) {
        self.0.borrow_mut().move_to(locate(controller, engine, mouse, frame), engine);
    }

    fn on_mouse_leave(
        &mut self,
        _: Point,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Point,
        _: &Settings,
    ) {
        self.0.borrow_mut().at = None;
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        let icon = include_bytes!("../../../data/ui/level_tool.png");
        make_interaction_mode_button(ctx, icon, "Use the tool chosen in the Level panel", selected)
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}
