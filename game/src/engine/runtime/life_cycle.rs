//! The parts of a script's life cycle that Fyrox keeps to its own `Executor`: the window's events,
//! the input state, and the reporting of errors. Each script is made inside a wrapper that does
//! those, and that otherwise passes for the script itself.

use fyrox::{
    core::{
        ComponentProvider, Uuid, algebra::Vector2, delegate_reflect, pool::Handle,
        reflect::prelude::*, visitor::prelude::*,
    },
    engine::input::InputState,
    event::{DeviceEvent, ElementState, Event, WindowEvent},
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{Scene, node::Node},
    script::{
        BaseScript, PluginsRefMut, Script, ScriptContext, ScriptDeinitContext,
        ScriptMessageContext, ScriptMessagePayload, ScriptTrait,
        constructor::ScriptConstructorContainer,
    },
};
use std::{
    any::{Any, TypeId},
    cell::RefCell,
    hash::Hash,
    mem,
};

/// The window's events since the last tick.
#[derive(Default)]
pub struct OsInput {
    events: Vec<Event<()>>,
    state: InputState,
}

thread_local! {
    /// These hold for the step that this thread is in.
    static INPUT: RefCell<OsInput> = RefCell::default();
    static ERRORS: RefCell<Vec<(Handle<Scene>, String)>> = RefCell::default();
}

impl OsInput {
    pub fn record(&mut self, event: Event<()>) {
        let InputState { keyboard: keys, mouse } = &mut self.state;
        match &event {
            Event::WindowEvent { event: WindowEvent::KeyboardInput { event, .. }, .. } => {
                let changes = [&mut keys.pressed_keys, &mut keys.released_keys];
                note(event.physical_key, event.state, &mut keys.keys, changes);
            }
            Event::WindowEvent { event: WindowEvent::CursorMoved { position, .. }, .. } => {
                mouse.position = Vector2::new(position.x, position.y).cast();
            }
            &Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta: (x, y) }, .. } => {
                mouse.speed = Vector2::new(x, y).cast();
            }
            &Event::DeviceEvent { event: DeviceEvent::Button { button, state }, .. } => {
                let changes = [&mut mouse.pressed_buttons, &mut mouse.released_buttons];
                note(button, state, &mut mouse.buttons_state, changes);
            }
            _ => {}
        }
        self.events.push(event);
    }

    /// Keeps only what is held down, and where the mouse is.
    pub fn forget_events(&mut self) {
        let InputState { keyboard, mouse } = &mut self.state;
        self.events.clear();
        (keyboard.pressed_keys, keyboard.released_keys) = Default::default();
        (mouse.pressed_buttons, mouse.released_buttons, mouse.speed) = Default::default();
    }

    /// Gives the scripts this input during `step`, and returns their errors.
    pub fn during(&mut self, step: impl FnOnce()) -> Vec<(Handle<Scene>, String)> {
        INPUT.set(mem::take(self));
        step();
        *self = INPUT.take();
        self.forget_events();
        ERRORS.take()
    }
}

fn note<B: Copy + Eq + Hash>(
    button: B,
    state: ElementState,
    states: &mut FxHashMap<B, ElementState>,
    [pressed, released]: [&mut FxHashSet<B>; 2],
) {
    if states.insert(button, state).unwrap_or(ElementState::Released) != state {
        if state.is_pressed() { pressed } else { released }.insert(button);
    }
}

/// Has every script that `constructors` make from now on made inside a wrapper.
pub fn wrap_all(constructors: &ScriptConstructorContainer) {
    for known in constructors.map().values_mut() {
        let mut plain = mem::replace(&mut known.constructor, Box::new(|| unreachable!()));
        known.constructor = Box::new(move || Script::new(Wrapper(plain().clone_box())));
    }
}

/// It is not `Clone`, or Fyrox would give it a `BaseScript` that does not pass for the script.
#[derive(Debug)]
struct Wrapper(Box<dyn ScriptTrait>);

impl Wrapper {
    fn clone(&self) -> Self {
        Self(self.0.clone_box())
    }

    fn deref(&self) -> &dyn ScriptTrait {
        &*self.0
    }

    fn deref_mut(&mut self) -> &mut dyn ScriptTrait {
        &mut *self.0
    }

    fn into_any(self) -> Box<dyn Any> {
        self.0.into_any()
    }

    fn report(&self, method: &str, result: GameResult, node: &str, scene: Handle<Scene>) {
        if let Err(error) = result {
            let script = Reflect::type_name(self).rsplit("::").next().unwrap_or_default();
            let cause =
                format!("the {script} script of \"{node}\" failed in {method}: {}", error.kind);
            ERRORS.with_borrow_mut(|errors| errors.push((scene, cause)));
        }
    }
}

fn name_of(node: Handle<Node>, scene: &Scene) -> &str {
    scene.graph.try_get_node(node).map_or("a removed node", |node| node.name())
}

/// Calls a method of the script with a copy of its context that has the real input state.
macro_rules! call {
    ($self:ident.$method:ident($($first:expr)?), $ctx:ident as $context:ident { $node:ident $(, $field:ident)* }) => {
        INPUT.with_borrow(|input| {
            let result = $self.0.$method($($first,)? &mut $context {
                input_state: &input.state,
                plugins: PluginsRefMut($ctx.plugins.0),
                $node: $ctx.$node,
                elapsed_time: $ctx.elapsed_time,
                scene: $ctx.scene,
                scene_handle: $ctx.scene_handle,
                resource_manager: $ctx.resource_manager,
                message_sender: $ctx.message_sender,
                task_pool: $ctx.task_pool,
                graphics_context: $ctx.graphics_context,
                user_interfaces: $ctx.user_interfaces,
                script_index: $ctx.script_index,
                $($field: $ctx.$field,)*
            });
            $self.report(stringify!($method), result, name_of($ctx.$node, $ctx.scene), $ctx.scene_handle);
            Ok(())
        })
    };
}

impl ScriptTrait for Wrapper {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        call!(self.on_init(), ctx as ScriptContext { handle, dt, message_dispatcher })
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        call!(self.on_start(), ctx as ScriptContext { handle, dt, message_dispatcher })
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: &mut ScriptContext) -> GameResult {
        call!(self.on_os_event(event), ctx as ScriptContext { handle, dt, message_dispatcher })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        INPUT.with_borrow(|input| {
            input.events.iter().try_for_each(|it| self.on_os_event(it, ctx))
        })?;
        call!(self.on_update(), ctx as ScriptContext { handle, dt, message_dispatcher })
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        call!(self.on_message(message), ctx as ScriptMessageContext { handle, dt })
    }

    fn on_deinit(&mut self, ctx: &mut ScriptDeinitContext) -> GameResult {
        call!(self.on_deinit(), ctx as ScriptDeinitContext { node_handle })
    }
}

impl BaseScript for Wrapper {
    fn clone_box(&self) -> Box<dyn ScriptTrait> {
        Box::new(self.clone())
    }

    fn as_any_ref(&self) -> &dyn Any {
        self.0.as_any_ref()
    }

    fn as_any_ref_mut(&mut self) -> &mut dyn Any {
        self.0.as_any_ref_mut()
    }

    fn id(&self) -> Uuid {
        self.0.id()
    }
}

impl ComponentProvider for Wrapper {
    fn query_component_ref(&self, type_id: TypeId) -> Option<&dyn Any> {
        self.0.query_component_ref(type_id)
    }

    fn query_component_mut(&mut self, type_id: TypeId) -> Option<&mut dyn Any> {
        self.0.query_component_mut(type_id)
    }
}

impl Visit for Wrapper {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.0.visit(name, visitor)
    }
}

impl Reflect for Wrapper {
    delegate_reflect!();
}
