//! The window as a desktop has it: with a size, an icon and a process that can be told to end.

use super::{
    App, Window, closing,
    connection::connect_to_display,
    display::{Display, SMALLEST, Unit, WindowSize, has_room_for_frame},
    frame_times::FrameTimes,
};
use crate::engine::{
    input::{Controls, clipboard},
    panics::contain_panic,
    prelude::*,
    render::picture::Picture,
    task::block_on,
};
use desktop::{Clipboard, ScreenSaver, StopSignal};
use fyrox::{
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    resource::texture::Texture,
    window::{Icon, Window as SystemWindow, WindowAttributes},
};
use std::{thread, time::Duration};

const ICON: &str = data_file!("data/ui/icon.png");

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
    let picture = block_on(runtime.assets.load::<Texture>(ICON))?;
    let picture = picture.data_ref();
    let size = picture.kind().rectangle_size();
    let icon =
        size.and_then(|it| Icon::from_rgba(picture.mip_level_data(0).into(), it.x, it.y).ok());
    drop(picture);
    let has_points = cfg_select! {
        target_os = "linux" => fyrox::platform::wayland::EventLoopExtWayland::is_wayland(&event_loop),
        _ => cfg!(target_os = "macos"),
    };
    let system = System {
        stop: StopSignal::watch()?,
        screen_saver: ScreenSaver::default(),
        unit: if has_points { Unit::Points } else { Unit::Pixels },
        first_size,
        icon,
        has_frame: true,
    };
    let mut window = block_on(Window::new(runtime, app, system, frame_times))?;
    let ended = event_loop.run_app(&mut window);
    closing::close_now();
    clipboard::OF_THE_DESKTOP.set(None);
    window.outcome?;
    ended.map_err(|error| Error::Machine(format!("the display was lost: {error}")))
}

pub struct System {
    stop: StopSignal,
    screen_saver: ScreenSaver,
    unit: Unit,
    first_size: Option<WindowSize>,
    icon: Option<Icon>,
    has_frame: bool,
}

impl System {
    pub fn attributes(
        &mut self,
        event_loop: &ActiveEventLoop,
        display: Display,
    ) -> WindowAttributes {
        // Wayland names no primary one.
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let size =
            self.first_size.map_or(display.size(monitor.clone(), self.unit), |it| it.0.into());
        self.has_frame = has_room_for_frame(size, monitor);
        let attributes = WindowAttributes::default()
            .with_title("Escape")
            .with_window_icon(self.icon.clone())
            .with_fullscreen(display.mode().filter(|_| self.first_size.is_none()))
            .with_inner_size(size)
            .with_decorations(self.has_frame)
            .with_min_inner_size(SMALLEST);
        // Desktops find the entry `escape.desktop` by this name, on Wayland too.
        #[cfg(target_os = "linux")]
        let attributes =
            fyrox::platform::x11::WindowAttributesExtX11::with_name(attributes, "escape", "escape");
        attributes
    }

    /// On Wayland the clipboard must be open before the key press that copies or pastes.
    pub fn greet(&self, event_loop: &ActiveEventLoop, _controls: &mut Controls) {
        let clipboard = contain_panic(|| Clipboard::of(event_loop.owned_display_handle()));
        clipboard::OF_THE_DESKTOP.set(clipboard.ok().flatten());
        #[cfg(target_os = "linux")]
        _controls.layout.ask_the_system();
    }

    /// Called before each tick. It says whether the program is to end.
    pub fn poll(&mut self, _: &mut Controls, is_on_a_pad: bool) -> bool {
        if is_on_a_pad {
            self.screen_saver.postpone();
        }
        self.stop.has_come()
    }

    /// Returns the new size if no event will tell of it, as on Wayland.
    pub fn apply(&mut self, display: Display, window: &SystemWindow) -> Option<PhysicalSize<u32>> {
        // On Wayland each of these is answered with the old size, so none is called needlessly.
        if window.fullscreen().is_some() != display.fullscreen {
            window.set_fullscreen(display.mode());
        }
        if display.fullscreen {
            return None;
        }
        let size = display.size(window.current_monitor(), self.unit);
        if window.is_maximized() {
            window.set_maximized(false);
        }
        let has_frame = has_room_for_frame(size, window.current_monitor());
        if std::mem::replace(&mut self.has_frame, has_frame) != has_frame {
            window.set_decorations(has_frame);
        }
        window.request_inner_size(size)
    }

    pub fn resize(&self, told: PhysicalSize<u32>, _: &SystemWindow) -> PhysicalSize<u32> {
        told
    }

    pub fn describe(&mut self, _: &Picture, _: Point) {}

    /// [`run`] returns it.
    pub fn fail(&self, _: &Error) {}
}
