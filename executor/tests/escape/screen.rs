//! The game on a virtual screen of the window's size.

use super::*;
pub use test_bench::Screen;

pub fn screen() -> Screen {
    Screen::start(1280, 720, "")
}

/// Starts the game, and gives it the keyboard.
pub fn open(screen: &Screen, arguments: &str) -> Game {
    let game = Game::start(screen.host(&mut escape(arguments)));
    screen.focus("^Escape$");
    game
}

/// Waits until much of the screen is the picture `data/ui/NAME.png` at twice its size.
pub fn wait_for_backdrop(screen: &Screen, name: &str) {
    let picture = image::open(data(&format!("ui/{name}.png"))).unwrap().into_rgb8();
    let agrees = |(index, &shown): (usize, &u32)| {
        let [red, green, blue] =
            picture.get_pixel(index as u32 % 1280 / 2, index as u32 / 1280 / 2).0;
        shown == u32::from_be_bytes([0, red, green, blue])
    };
    for _ in 0..PATIENCE.as_secs() * 4 {
        thread::sleep(Duration::from_millis(250));
        if screen.pixels().iter().enumerate().filter(|&pixel| agrees(pixel)).count()
            > 1280 * 720 * 4 / 10
        {
            return;
        }
    }
    panic!("the {name} screen never came");
}
