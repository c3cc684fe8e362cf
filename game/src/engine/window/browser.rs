//! The window as a web page has it: a canvas that the page sizes.

use super::{App, Window, connection::connect_to_display, display::Display};
use crate::engine::{
    input::{Controls, PASTE, clipboard},
    prelude::*,
    render::picture::Picture,
};
use browser::page::{self, Event};
use fyrox::{
    core::{wasm_bindgen::JsCast, web_sys::HtmlCanvasElement},
    dpi::{LogicalSize, PhysicalSize},
    event_loop::ActiveEventLoop,
    platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys},
    window::{Window as SystemWindow, WindowAttributes},
};

/// Screen readers are told of every so many pictures.
const PICTURES_A_DESCRIPTION: u32 = 10;

/// Returns once `app` is shown, which it is until the page is left.
pub async fn run(runtime: Runtime, app: impl App + 'static) -> Result<()> {
    let system = System { canvas: page::canvas().unchecked_into(), pictures: 0 };
    let window = Window::new(runtime, app, system, None).await?;
    connect_to_display()?.spawn_app(window);
    Ok(())
}

pub struct System {
    canvas: HtmlCanvasElement,
    pictures: u32,
}

impl System {
    pub fn attributes(&self, _: &ActiveEventLoop, _: Display) -> WindowAttributes {
        WindowAttributes::default().with_title("Escape").with_canvas(Some(self.canvas.clone()))
    }

    pub fn greet(&self, _: &ActiveEventLoop, controls: &mut Controls) {
        controls.touch.is_in_use = page::is_for_fingers();
    }

    pub fn poll(&mut self, controls: &mut Controls, _: bool) -> bool {
        while let Some(event) = page::poll() {
            match event {
                Event::File(path) => controls.dropped.push(path),
                Event::Link(fields) => controls.link = Some(fields),
                Event::NotSaved(path, error) => {
                    controls.notices.push(Notice::not_saved(&path, &error))
                }
                Event::Pasted(text) => {
                    clipboard::HANDED.set(text);
                    controls.type_text(&PASTE.to_string());
                }
            }
        }
        false
    }

    pub fn apply(&self, display: Display, window: &SystemWindow) -> Option<PhysicalSize<u32>> {
        if page::can_fill_the_screen() {
            window.set_fullscreen(display.mode());
        }
        None
    }

    /// Neither the window library nor the engine gives the canvas as many pixels as it covers.
    /// Returns how many that is: where a browser acts as a phone, it tells the library of too few.
    pub fn resize(&self, told: PhysicalSize<u32>, window: &SystemWindow) -> PhysicalSize<u32> {
        let covered = LogicalSize::new(self.canvas.client_width(), self.canvas.client_height());
        let covered = covered.to_physical::<u32>(window.scale_factor());
        let size = if covered.width > told.width * 21 / 20 { covered } else { told };
        self.canvas.set_width(size.width);
        self.canvas.set_height(size.height);
        size
    }

    pub fn describe(&mut self, picture: &Picture, canvas: Point) {
        self.pictures = (self.pictures + 1) % PICTURES_A_DESCRIPTION;
        if self.pictures == 0 {
            let lines = picture.lines.iter().map(|(line, start)| {
                (line, start.x as f32 / canvas.x as f32, start.y as f32 / canvas.y as f32)
            });
            page::describe(&serde_json::json!(Vec::from_iter(lines)).to_string());
        }
    }

    pub fn fail(&self, error: &Error) {
        page::fail(&error.to_string());
    }
}
