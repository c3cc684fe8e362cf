//! The game on a virtual screen of the window's size.

use super::*;
use std::collections::HashSet;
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

/// Waits until much of the screen is the middle of the picture `data/ui/NAME.png` at twice its size.
pub fn wait_for_backdrop(screen: &Screen, name: &str) {
    let picture = image::open(data(&format!("ui/{name}.png"))).unwrap().into_rgb8();
    let agrees = |(index, &shown): (usize, &u32)| {
        let [red, green, blue] =
            picture.get_pixel(110 + index as u32 % 1280 / 2, 60 + index as u32 / 1280 / 2).0;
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

const SWEETIE_16: [u32; 16] = [
    0x1a1c2c, 0x5d275d, 0xb13e53, 0xef7d57, 0xffcd75, 0xa7f070, 0x38b764, 0x257179, 0x29366f,
    0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4, 0x94b0c2, 0x566c86, 0x333c57,
];

#[track_caller]
pub fn assert_on_palette(screen: &Screen) {
    let pixels = screen.pixels();
    assert_eq!(pixels.iter().filter(|pixel| !SWEETIE_16.contains(pixel)).count(), 0);
    assert!(pixels.iter().collect::<HashSet<_>>().len() >= 10, "the screen is nearly blank");
}
