//! The window and its loop: input in, sixty ticks a second, a picture out.
//!
//! Fyrox's `Executor` would stretch ticks under load, panic without OpenGL and write into the
//! working folder, so the game drives the engine itself.

mod closing;
pub mod connection;
pub mod display;
pub mod frame_times;
mod pointer;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;
mod tick_timer;

use super::{
    geometry::Fit,
    input::{CLICKS, Controls, Gamepads, Input},
    panics::contain_panic,
    platform::IS_BROWSER,
    prelude::*,
    render::{
        composer::Composer,
        picture::Picture,
        pixel_pass::{PixelPass, drawing_failed},
        stock_renderer,
    },
};
use connection::no_opengl;
use display::Display;
use frame_times::{FrameLog, FrameTimes};
use fyrox::{
    application::ApplicationHandler,
    dpi::{PhysicalPosition, PhysicalSize},
    event::{DeviceEvent, DeviceId, Event, Ime, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    window::{Window as SystemWindow, WindowId},
};
use pointer::Pointer;
use std::{cell::RefCell, ops::ControlFlow as Flow, rc::Rc};
use system::System;
pub use system::run;
use tick_timer::TickTimer;
use web_time::Instant;

/// A touchpad scrolls this far for one step of a wheel.
const PIXELS_A_WHEEL_STEP: f32 = 40.0;

/// What a window shows.
pub trait App {
    /// Advances by one tick. A break closes the window.
    fn tick(&mut self, runtime: &mut Runtime, controls: &mut Controls) -> Result<Flow<()>>;
    fn picture(&self, runtime: &Runtime, controls: &Controls) -> Picture;
    fn display(&self) -> Display;
    /// Whether it waits for the next screen.
    fn is_loading(&self) -> bool;
    /// The window has gone, for whatever reason.
    fn close(&mut self);
}

struct Window<A> {
    app: Rc<RefCell<A>>,
    system: System,
    /// Where text was last being typed.
    caret: Option<Area>,
    composer: Composer,
    /// None until the window opens, and while the stock renderer has it.
    pass: Option<PixelPass>,
    is_open: bool,
    runtime: Runtime,
    controls: Controls,
    gamepads: Gamepads,
    /// As last applied.
    display: Display,
    pointer: Pointer,
    /// By other windows, wholly.
    is_covered: bool,
    frame_log: Option<FrameLog>,
    timer: TickTimer,
    outcome: Result<()>,
}

impl<A: App + 'static> Window<A> {
    async fn new(
        runtime: Runtime,
        app: A,
        system: System,
        frame_times: Option<FrameTimes>,
    ) -> Result<Self> {
        let display = app.display();
        let window = Self {
            display: Display { fullscreen: display.fullscreen && !IS_BROWSER, ..display },
            app: Rc::new(RefCell::new(app)),
            system,
            caret: None,
            gamepads: Gamepads::open(),
            pointer: Pointer::default(),
            is_covered: false,
            composer: Composer::load(&runtime.assets).await?,
            pass: None,
            is_open: false,
            runtime,
            controls: Controls::default(),
            frame_log: frame_times.map(FrameLog::create).transpose()?,
            timer: TickTimer { next: Instant::now() },
            outcome: Ok(()),
        };
        closing::close_at_exit(window.app.clone());
        Ok(window)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let attributes = self.system.attributes(event_loop, self.display);
        let opened = contain_panic(|| {
            if self.uses_stock_renderer() {
                return stock_renderer::open(&mut self.runtime, event_loop, attributes);
            }
            let vsync = self.frame_log.is_none();
            let pass = PixelPass::open(event_loop, attributes, vsync);
            self.pass = Some(pass.map_err(|error| error.to_string())?);
            Ok(())
        });
        opened.flatten().map_err(|cause| no_opengl(&cause))?;
        self.system.greet(event_loop, &mut self.controls);
        self.is_open = true;
        self.timer.next = Instant::now();
        Ok(())
    }

    fn tick(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let is_on_a_pad = self.gamepads.poll(&mut self.controls);
        let is_stopped = self.system.poll(&mut self.controls, is_on_a_pad);
        self.runtime.canvas = self.fit().canvas;
        if self.app.borrow_mut().tick(&mut self.runtime, &mut self.controls)?.is_break()
            || is_stopped
        {
            event_loop.exit();
        }
        // A page may fill the screen only in answer to the player.
        if !IS_BROWSER || self.controls.gesture().input.is_some() {
            self.follow_display();
        }
        self.controls.end_tick();
        self.runtime.os_input.forget_events();
        Ok(())
    }

    fn follow_display(&mut self) {
        let new = self.app.borrow().display();
        let old = std::mem::replace(&mut self.display, new);
        if (old.fullscreen, old.scale) != (new.fullscreen, new.scale)
            && let Some(size) = self.pass.as_ref().and_then(|it| self.system.apply(new, &it.window))
        {
            self.resize(size);
        }
        if old != new {
            self.system_window().request_redraw();
        }
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        let size = self.system.resize(size, self.system_window());
        self.pass.iter_mut().for_each(|pass| pass.resize(size));
        self.system_window().request_redraw();
    }

    fn fit(&self) -> Fit {
        let size = self.pass.as_ref().map_or(display::SMALLEST, |pass| pass.window_size);
        Fit::of(size, self.app.borrow().display().only_whole_scales)
    }

    fn on_canvas(&self, place: PhysicalPosition<f64>) -> Point {
        self.fit().on_canvas(point(place.x as i32, place.y as i32))
    }

    fn uses_stock_renderer(&self) -> bool {
        // This also keeps it out of the download.
        !IS_BROWSER && self.frame_log.as_ref().is_some_and(|log| log.request.stock_renderer)
    }

    fn system_window(&self) -> &SystemWindow {
        let of_the_engine = || &self.runtime.engine.graphics_context.as_initialized_ref().window;
        self.pass.as_ref().map_or_else(of_the_engine, |pass| &pass.window)
    }

    /// Says whether there is anything new to draw.
    fn compose(&mut self) -> Result<bool> {
        let mut picture = self.app.borrow().picture(&self.runtime, &self.controls);
        self.follow_caret(picture.caret);
        self.follow_aiming(picture.is_aiming && !self.controls.is_in_background());
        self.controls.mouse.spots = std::mem::take(&mut picture.spots);
        self.controls.touch.layout = picture.fingers;
        self.system.describe(&picture, self.runtime.canvas);
        if picture.scene.map(|view| view.scene) != self.composer.scene {
            self.pass.iter_mut().for_each(PixelPass::forget_textures);
        }
        self.composer.compose(&self.runtime, &picture)
    }

    fn draw(&mut self) -> Result<()> {
        let shown = self.fit().shown;
        let Some(pass) = self.pass.as_mut().filter(|_| self.composer.is_ready) else {
            return Ok(());
        };
        pass.draw(&self.composer, shown, &self.runtime.assets.resources).map_err(drawing_failed)
    }

    fn keep_time(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let due = self.timer.take_due(Instant::now());
        if due > 0 {
            let is_hidden = self.is_covered || self.system_window().is_minimized() == Some(true);
            self.controls.is_hidden = is_hidden;
            for _ in (0..due).take_while(|_| !event_loop.exiting()) {
                self.tick(event_loop)?;
            }
            if is_hidden {
                self.follow_aiming(false);
            } else if self.compose()? {
                self.system_window().request_redraw();
            }
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.timer.next));
        Ok(())
    }

    /// Every frame is drawn, changed or not.
    fn measure_frame(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        event_loop.set_control_flow(ControlFlow::Poll);
        let start = Instant::now();
        self.tick(event_loop)?;
        if self.uses_stock_renderer() {
            let scene = self.app.borrow().picture(&self.runtime, &self.controls).scene;
            stock_renderer::draw(&mut self.runtime, scene)?;
        } else {
            self.compose()?;
            self.draw()?;
        }
        if let Some(log) = self.frame_log.as_mut().filter(|_| !self.app.borrow().is_loading()) {
            log.record(start.elapsed())?;
            if log.is_full() {
                event_loop.exit();
            }
        }
        Ok(())
    }

    /// Worked out afresh each time, since the window may have changed under a mouse at rest.
    fn pointer_on_canvas(&self) -> Option<Point> {
        Some(self.on_canvas(self.pointer.place?))
    }

    fn move_pointer(&mut self, place: PhysicalPosition<f64>) {
        // A window that opens under the mouse is told of a move that nobody made.
        if self.pointer.place.replace(place).is_some_and(|old| old != place) {
            self.controls.point_at(self.on_canvas(place));
        }
    }

    fn follow_aiming(&mut self, is_aiming: bool) {
        if let Some(pass) = &self.pass {
            self.pointer.follow_aiming(is_aiming, &pass.window);
        }
    }

    /// An input method gets the keys only while there is text to type, and opens its list there.
    fn follow_caret(&mut self, caret: Option<Area>) {
        let old = std::mem::replace(&mut self.caret, caret);
        let window = self.system_window();
        if old.is_some() != caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some(caret) = caret.filter(|_| caret != old) {
            let Area { position, size } = self.fit().in_window(caret);
            window.set_ime_cursor_area(
                PhysicalPosition::new(position.x, position.y),
                PhysicalSize::new(size.x, size.y),
            );
        }
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::Occluded(is_covered) => {
                self.is_covered = is_covered;
                // A hidden page gets few ticks, and may be closed unwarned. This one pauses and saves.
                if IS_BROWSER && is_covered {
                    self.controls.is_hidden = true;
                    self.tick(event_loop)?;
                }
                self.system_window().request_redraw();
            }
            WindowEvent::RedrawRequested if self.frame_log.is_none() => self.draw()?,
            WindowEvent::DroppedFile(path) => self.controls.dropped.push(path),
            WindowEvent::Focused(focused) => self.controls.set_focused(focused),
            // A synthetic press is of a key that went down while another window had the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.controls.handle(&(&event).into())
            }
            WindowEvent::ModifiersChanged(held) => self.controls.modifiers = held.state(),
            WindowEvent::Ime(Ime::Commit(text)) => self.controls.type_text(&text),
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.controls.composing = text,
            WindowEvent::Ime(Ime::Disabled) => self.controls.composing.clear(),
            WindowEvent::CursorMoved { position, .. } if !self.pointer.is_locked => {
                self.move_pointer(position)
            }
            WindowEvent::Touch(touch) => {
                self.controls.touch(touch.id, touch.phase, self.on_canvas(touch.location))
            }
            WindowEvent::MouseInput { state, button, .. } if CLICKS.contains(&button) => {
                match self.pointer_on_canvas().filter(|_| state.is_pressed()) {
                    Some(place) => self.controls.click(button, place),
                    None => self.controls.release(Input::Mouse(button)),
                }
            }
            WindowEvent::MouseWheel { delta, .. } => self.controls.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, steps) => steps,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_WHEEL_STEP,
            }),
            _ => {}
        }
        Ok(())
    }

    /// Runs `work` unless the loop is ending, and ends it on an error.
    fn attempt(
        &mut self,
        event_loop: &ActiveEventLoop,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) {
        if !event_loop.exiting() {
            self.outcome = work(self);
            if let Err(error) = &self.outcome {
                self.system.fail(error);
                event_loop.exit();
            }
        }
    }
}

impl<A: App + 'static> ApplicationHandler for Window<A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if !self.is_open {
            self.attempt(event_loop, |window| window.open(event_loop));
        }
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        window_id: WindowId,
        event: WindowEvent,
    ) {
        self.runtime.os_input.record(Event::WindowEvent { window_id, event: event.clone() });
        self.attempt(event_loop, |window| window.handle(event_loop, event));
    }

    fn device_event(&mut self, _: &ActiveEventLoop, device_id: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta }, Some(pass)) = (&event, &self.pass)
            && let Some(place) = self.pointer.moved_by(*delta, &pass.window)
        {
            self.move_pointer(place);
        }
        self.runtime.os_input.record(Event::DeviceEvent { device_id, event });
    }

    /// After Cmd+Q on macOS, and when a page is left, the loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        closing::close_now();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.attempt(event_loop, |window| match (window.is_open, &window.frame_log) {
            (false, _) => Ok(()),
            (_, Some(_)) => window.measure_frame(event_loop),
            (_, None) => window.keep_time(event_loop),
        });
    }
}
