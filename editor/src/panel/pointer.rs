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

#[derive(Default)]
pub struct Pointer {
    pub at: Option<Point>,
    pub pressed_at: Option<Point>,
    /// Where the button went down and where it came up, for each click or drag not yet acted on.
    pub strokes: VecDeque<(Point, Point)>,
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
        self.0.borrow_mut().pressed_at = locate(controller, engine, mouse, frame);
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
        let stroke = pointer.pressed_at.take().zip(locate(controller, engine, mouse, frame));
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
        self.0.borrow_mut().at = locate(controller, engine, mouse, frame);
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
