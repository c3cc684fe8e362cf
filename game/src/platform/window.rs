//! The window and its loop: input in, sixty ticks a second, a picture out.
//!
//! Fyrox's `Executor` would stretch ticks under load, panic without OpenGL and write into the
//! working folder, so the game drives the engine itself.

use super::{
    Error, FrameTimes, Picture, Result, Ticks,
    frame_times::FrameLog,
    host::{Host, contain_panic},
    input::Controls,
    painter::{CANVAS_HEIGHT, CANVAS_WIDTH},
    pixel_pass::{PixelPass, drawing_failed},
    stock_renderer,
};
use fyrox::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    engine::{GraphicsContext, GraphicsContextParams},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::{WindowAttributes, WindowId},
};
use std::{ops::ControlFlow as Flow, str::FromStr, time::Instant};

/// After a stall the game catches up by this many ticks at most, so it never runs on unseen.
const MOST_TICKS_A_FRAME: u32 = 5;
const LARGEST_SIDE: u32 = 16_384;

/// A window's inner size in pixels, written as `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize(PhysicalSize<u32>);

const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(CANVAS_WIDTH as u32, CANVAS_HEIGHT as u32);

impl Default for WindowSize {
    fn default() -> Self {
        Self(PhysicalSize::new(1280, 720))
    }
}

impl FromStr for WindowSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str, least| {
            text.trim().parse().ok().filter(|side| (least..=LARGEST_SIDE).contains(side))
        };
        let (width, height) = text.split_once(['x', 'X']).unwrap_or_default();
        match (side(width, SMALLEST.width), side(height, SMALLEST.height)) {
            (Some(width), Some(height)) => Ok(Self(PhysicalSize::new(width, height))),
            _ => Err(format!(
                "give a size from {}x{} to {LARGEST_SIDE}x{LARGEST_SIDE}",
                CANVAS_WIDTH, CANVAS_HEIGHT
            )),
        }
    }
}

/// How the window opens.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WindowOptions {
    /// Its size at first.
    pub size: WindowSize,
    /// Measures frames instead of keeping time.
    pub frame_times: Option<FrameTimes>,
}

/// What a window shows.
pub trait App {
    /// Advances by one tick. A break closes the window.
    fn tick(&mut self, host: &mut Host, controls: &Controls) -> Result<Flow<()>>;
    fn picture(&self, host: &Host, controls: &Controls) -> Picture;
}

/// Shows `app` until it quits or the window is closed.
pub fn run(mut host: Host, app: impl App, options: WindowOptions) -> Result<()> {
    let no_display = || {
        Error::Machine(
            "there is no display to open a window on; run the game from a desktop".into(),
        )
    };
    let event_loop =
        contain_panic(EventLoop::new).ok().and_then(Result::ok).ok_or_else(no_display)?;
    host.engine.graphics_context = GraphicsContext::Uninitialized(GraphicsContextParams {
        window_attributes: WindowAttributes::default()
            .with_title("Escape")
            .with_inner_size(options.size.0)
            .with_min_inner_size(SMALLEST),
        vsync: options.frame_times.is_none(),
        ..Default::default()
    });
    let mut window = Window {
        app,
        pass: None,
        host,
        controls: Controls::default(),
        frame_log: options.frame_times.map(FrameLog::create).transpose()?,
        next_tick: Instant::now(),
        outcome: Ok(()),
    };
    let ended = event_loop.run_app(&mut window);
    window.outcome?;
    ended.map_err(|error| Error::Machine(format!("the display was lost: {error}")))
}

struct Window<A> {
    app: A,
    // Before `host`, so that it is dropped while its OpenGL context still lives.
    pass: Option<PixelPass>,
    host: Host,
    controls: Controls,
    frame_log: Option<FrameLog>,
    next_tick: Instant,
    outcome: Result<()>,
}

impl<A: App> Window<A> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        contain_panic(|| self.host.engine.initialize_graphics_context(event_loop))
            .and_then(|opened| opened.map_err(|error| error.to_string()))
            .map_err(|cause| {
                let cause = cause.lines().next().unwrap_or_default();
                Error::Machine(format!(
                    "the game needs OpenGL 3.3, which this display does not offer ({cause})"
                ))
            })?;
        self.pass = Some(PixelPass::new(&self.host)?);
        self.next_tick = Instant::now();
        Ok(())
    }

    fn tick(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        if self.app.tick(&mut self.host, &self.controls)?.is_break() {
            event_loop.exit();
        }
        self.controls.end_tick();
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        let picture = self.app.picture(&self.host, &self.controls);
        if self.frame_log.as_ref().is_some_and(FrameLog::uses_stock_renderer) {
            return stock_renderer::draw(&mut self.host, picture.scene);
        }
        self.pass.as_mut().map_or(Ok(()), |pass| pass.draw(&mut self.host, &picture))
    }

    fn keep_time(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let now = Instant::now();
        if now > self.next_tick + Ticks::PERIOD * (MOST_TICKS_A_FRAME - 1) {
            self.next_tick = now - Ticks::PERIOD * (MOST_TICKS_A_FRAME - 1);
        }
        if self.next_tick <= now {
            while self.next_tick <= now && !event_loop.exiting() {
                self.tick(event_loop)?;
                self.next_tick += Ticks::PERIOD;
            }
            let window = &self.host.engine.graphics_context.as_initialized_ref().window;
            if window.is_minimized() != Some(true) {
                window.request_redraw();
            }
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_tick));
        Ok(())
    }

    fn measure_frame(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        event_loop.set_control_flow(ControlFlow::Poll);
        let start = Instant::now();
        self.tick(event_loop)?;
        self.draw()?;
        if let Some(log) = &mut self.frame_log {
            log.record(start.elapsed())?;
            if log.is_full() {
                event_loop.exit();
            }
        }
        Ok(())
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(size) => {
                self.host.engine.set_frame_size(size.into()).map_err(drawing_failed)?
            }
            WindowEvent::RedrawRequested if self.frame_log.is_none() => self.draw()?,
            WindowEvent::Focused(focused) => self.controls.set_focused(focused),
            // A synthetic press is of a key that went down while another window had the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.controls.handle(&event)
            }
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
        if self.pass.is_none() {
            self.attempt(event_loop, |window| window.open(event_loop));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(event_loop, |window| window.handle(event_loop, event));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.attempt(event_loop, |window| match (&window.pass, &window.frame_log) {
            (None, _) => Ok(()),
            (_, Some(_)) => window.measure_frame(event_loop),
            (_, None) => window.keep_time(event_loop),
        });
    }
}
