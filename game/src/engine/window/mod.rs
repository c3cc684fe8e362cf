//! The window and its loop: input in, sixty ticks a second, a picture out.
//!
//! Fyrox's `Executor` would stretch ticks under load, panic without OpenGL and write into the
//! working folder, so the game drives the engine itself.

mod closing;
pub mod connection;
pub mod display;
pub mod frame_times;
mod tick_timer;

use super::{
    input::{CLICKS, Controls, Gamepads, Input, clipboard},
    panics::contain_panic,
    prelude::*,
    render::{
        composer::Composer,
        picture::Picture,
        pixel_pass::{PixelPass, drawing_failed},
        stock_renderer,
    },
    task::block_on,
};
use connection::{connect_to_display, no_opengl};
use desktop::{ScreenSaver, StopSignal};
use display::{Display, SMALLEST, WindowSize, has_room_for_frame, in_window, on_canvas};
use frame_times::{FrameLog, FrameTimes};
use fyrox::{
    application::ApplicationHandler,
    dpi::PhysicalPosition,
    event::{DeviceEvent, DeviceId, Event, Ime, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    resource::texture::Texture,
    window::{CursorGrabMode, Icon, Window as SystemWindow, WindowAttributes, WindowId},
};
use std::{
    cell::RefCell,
    ops::ControlFlow as Flow,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};
use tick_timer::TickTimer;

const ICON: &str = data_file!("data/ui/icon.png");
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

/// Shows `app` until it quits, the window is closed or the system asks the program to end.
pub fn run(
    mut runtime: Runtime,
    mut app: impl App + 'static,
    first_size: Option<WindowSize>,
    frame_times: Option<FrameTimes>,
) -> Result<()> {
    // What cannot be loaded is refused before a window opens.
    while app.is_loading() {
        let _ = app.tick(&mut runtime, &mut Controls::default())?;
        thread::sleep(Duration::from_millis(1));
    }
    let event_loop = connect_to_display()?;
    let display = app.display();
    let mut window = Window {
        display,
        app: Rc::new(RefCell::new(app)),
        stop: StopSignal::watch()?,
        screen_saver: ScreenSaver::default(),
        caret: None,
        first_size,
        gamepads: Gamepads::open(),
        pointer: None,
        is_aiming: false,
        is_covered: false,
        composer: block_on(Composer::load(&runtime.assets))?,
        pass: None,
        is_open: false,
        runtime,
        controls: Controls::default(),
        frame_log: frame_times.map(FrameLog::create).transpose()?,
        timer: TickTimer { next: Instant::now() },
        outcome: Ok(()),
    };
    closing::close_at_exit(window.app.clone());
    let ended = event_loop.run_app(&mut window);
    closing::close_now();
    clipboard::close();
    window.outcome?;
    ended.map_err(|error| Error::Machine(format!("the display was lost: {error}")))
}

struct Window<A> {
    app: Rc<RefCell<A>>,
    stop: StopSignal,
    screen_saver: ScreenSaver,
    /// Where text was last being typed.
    caret: Option<Area>,
    composer: Composer,
    /// None until the window opens, and while the stock renderer has it.
    pass: Option<PixelPass>,
    is_open: bool,
    runtime: Runtime,
    controls: Controls,
    gamepads: Gamepads,
    first_size: Option<WindowSize>,
    /// As last applied.
    display: Display,
    pointer: Option<PhysicalPosition<f64>>,
    is_aiming: bool,
    /// By other windows, wholly.
    is_covered: bool,
    frame_log: Option<FrameLog>,
    timer: TickTimer,
    outcome: Result<()>,
}

impl<A: App> Window<A> {
    fn attributes(&self, event_loop: &ActiveEventLoop) -> Result<WindowAttributes> {
        let monitor = || event_loop.primary_monitor();
        let size = self.first_size.map_or_else(|| self.display.size(monitor()), |size| size.0);
        let picture = block_on(self.runtime.assets.load::<Texture>(ICON))?;
        let picture = picture.data_ref();
        let icon = picture.kind().rectangle_size().and_then(|size| {
            Icon::from_rgba(picture.mip_level_data(0).into(), size.x, size.y).ok()
        });
        let attributes = WindowAttributes::default()
            .with_title("Escape")
            .with_window_icon(icon)
            .with_fullscreen(self.display.mode().filter(|_| self.first_size.is_none()))
            .with_inner_size(size)
            .with_decorations(has_room_for_frame(size, monitor()))
            .with_min_inner_size(SMALLEST);
        // Desktops find the entry `escape.desktop` by this name, on Wayland too.
        #[cfg(target_os = "linux")]
        let attributes =
            fyrox::platform::x11::WindowAttributesExtX11::with_name(attributes, "escape", "escape");
        Ok(attributes)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let attributes = self.attributes(event_loop)?;
        let opened = contain_panic(|| {
            if self.uses_stock_renderer() {
                return stock_renderer::open(&mut self.runtime, event_loop, attributes);
            }
            let vsync = self.frame_log.is_none();
            let pass = PixelPass::open(event_loop, attributes, self.runtime.canvas, vsync);
            self.pass = Some(pass.map_err(|error| error.to_string())?);
            Ok(())
        });
        opened.flatten().map_err(|cause| no_opengl(&cause))?;
        clipboard::open(event_loop.owned_display_handle());
        self.is_open = true;
        #[cfg(target_os = "linux")]
        self.controls.layout.ask_the_system();
        self.timer.next = Instant::now();
        Ok(())
    }

    fn tick(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        if self.gamepads.poll(&mut self.controls) {
            self.screen_saver.postpone();
        }
        if self.app.borrow_mut().tick(&mut self.runtime, &mut self.controls)?.is_break()
            || self.stop.has_come()
        {
            event_loop.exit();
        }
        self.controls.end_tick();
        self.runtime.os_input.forget_events();
        let display = self.app.borrow().display();
        if std::mem::replace(&mut self.display, display) != display {
            display.apply(self.system_window());
        }
        Ok(())
    }

    fn uses_stock_renderer(&self) -> bool {
        self.frame_log.as_ref().is_some_and(|log| log.request.stock_renderer)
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
        if picture.scene.map(|view| view.scene) != self.composer.scene {
            self.pass.iter_mut().for_each(PixelPass::forget_textures);
        }
        self.composer.compose(&self.runtime, &picture)
    }

    fn draw(&mut self) -> Result<()> {
        let Some(pass) = self.pass.as_mut().filter(|_| self.composer.is_ready) else {
            return Ok(());
        };
        pass.draw(&self.composer.layers, &self.runtime.assets.resources).map_err(drawing_failed)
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
        Some(on_canvas(self.pointer?, self.runtime.canvas, self.pass.as_ref()?.window_size))
    }

    /// While the mouse aims it stays in the window, where a click cannot land on another program.
    fn follow_aiming(&mut self, is_aiming: bool) {
        if std::mem::replace(&mut self.is_aiming, is_aiming) != is_aiming {
            let window = self.system_window();
            window.set_cursor_visible(!is_aiming);
            let grab = if is_aiming { CursorGrabMode::Confined } else { CursorGrabMode::None };
            // Not every system can.
            let _ = window.set_cursor_grab(grab);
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
            let (position, size) = in_window(caret, self.runtime.canvas, window.inner_size());
            window.set_ime_cursor_area(position, size);
        }
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(size) => {
                self.pass.iter_mut().for_each(|pass| pass.resize(size));
                self.system_window().request_redraw();
            }
            WindowEvent::Occluded(is_covered) => {
                self.is_covered = is_covered;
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
            WindowEvent::CursorMoved { position, .. } => {
                // A window that opens under the mouse is told of a move that nobody made.
                let has_moved = self.pointer.replace(position).is_some_and(|old| old != position);
                if let Some(place) = self.pointer_on_canvas().filter(|_| has_moved) {
                    self.controls.point_at(place);
                }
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
            if self.outcome.is_err() {
                event_loop.exit();
            }
        }
    }
}

impl<A: App> ApplicationHandler for Window<A> {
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
        self.runtime.os_input.record(Event::DeviceEvent { device_id, event });
    }

    /// After Cmd+Q on macOS, the loop never returns.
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
