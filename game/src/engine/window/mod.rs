//! The window and its loop: input in, sixty ticks a second, a picture out.
//!
//! Fyrox's `Executor` would stretch ticks under load, panic without OpenGL and write into the
//! working folder, so the game drives the engine itself.

mod closing;
pub mod connection;
pub mod display;
mod events;
pub mod frame_times;
mod pacing;
mod pointer;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;
mod timer;

use super::{
    assets::built_in::free_the_sky_and_the_fonts,
    geometry::Fit,
    input::{Controls, Gamepads},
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
use frame_times::{Drawn, FrameLog, FrameTimes};
use fyrox::{
    application::ApplicationHandler,
    dpi::{PhysicalPosition, PhysicalSize},
    event::{DeviceEvent, DeviceId, Event, WindowEvent},
    event_loop::ActiveEventLoop,
    window::{Window as SystemWindow, WindowId},
};
use pacing::Pace;
use pointer::Pointer;
use std::{cell::RefCell, ops::ControlFlow as Flow, rc::Rc};
use system::System;
pub use system::run;
use timer::Timer;
use web_time::Instant;

/// What a window shows.
pub trait App {
    /// Advances by one tick. A break closes the window.
    fn tick(&mut self, runtime: &mut Runtime, controls: &mut Controls) -> Result<Flow<()>>;
    fn picture(&self, runtime: &Runtime, controls: &Controls) -> Picture;
    /// Whether it can show the way from the tick before to the last.
    fn glides(&self) -> bool;
    /// Makes the next picture show that `share` of the way.
    fn glide(&mut self, runtime: &mut Runtime, share: f32);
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
    ticks: Timer,
    /// Of the display, once the app has glided on it.
    pace: Option<Pace>,
    app_glides: bool,
    /// Since the picture changed, or the window had an event.
    still: Ticks,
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
            ticks: Timer::new(Ticks::PERIOD, Instant::now()),
            pace: None,
            app_glides: false,
            still: Ticks::ZERO,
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
            free_the_sky_and_the_fonts();
            let vsync = self.frame_log.is_none();
            let pass = PixelPass::open(event_loop, attributes, vsync);
            self.pass = Some(pass.map_err(|error| error.to_string())?);
            Ok(())
        });
        opened.flatten().map_err(|cause| no_opengl(&cause))?;
        self.system.greet(event_loop, &mut self.controls);
        self.is_open = true;
        self.ticks.next = Instant::now();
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

    fn uses_stock_renderer(&self) -> bool {
        // This also keeps it out of the download.
        !IS_BROWSER
            && self
                .frame_log
                .as_ref()
                .is_some_and(|log| log.request.drawn == Drawn::ByTheStockRenderer)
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
        let pass = self.pass.as_mut().filter(|_| self.composer.is_ready);
        let changes = pass.map(|pass| pass.draw(&self.composer, &self.runtime.assets.resources));
        self.present(&changes.transpose().map_err(drawing_failed)?.unwrap_or_default())
    }

    fn present(&mut self, changes: &[Area]) -> Result<()> {
        let shown = self.fit().shown;
        self.pass
            .iter_mut()
            .try_for_each(|pass| pass.present(shown, changes))
            .map_err(drawing_failed)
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
            (_, Some(log)) => window.measure_frame(event_loop, log.request.drawn),
            (_, None) => window.keep_time(event_loop),
        });
    }
}
