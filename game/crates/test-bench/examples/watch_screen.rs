//! For `scripts/bench`: presses keys on an X11 display, and times what the screen then does. It knows
//! nothing of the program that is shown.
//!
//! `watch_screen answer KEYCODE...` prints the microseconds from each press to a change of the picture.
//! `watch_screen pictures KEYCODE...` prints how many pictures a second come while each is held.

use std::{
    env,
    error::Error,
    io::IoSlice,
    thread::sleep,
    time::{Duration, Instant},
};
use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::xproto::{ConnectionExt, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, Screen},
    rust_connection::RustConnection,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PRESSES: usize = 30;
/// A picture has changed when one in so many of the watched pixels has. Idle animations change fewer.
const CHANGED: usize = 16;
const GLANCE: Duration = Duration::from_micros(500);
const HOLD: Duration = Duration::from_millis(500);

struct Display {
    connection: RustConnection,
    screen: Screen,
    xtest: u8,
}

impl Display {
    /// XTEST's `FakeInput`. The crate's own needs a feature that would build the engine anew.
    fn key(&self, event: u8, keycode: u8) -> Result<()> {
        let mut request = [0; 36];
        request[..6].copy_from_slice(&[self.xtest, 2, 9, 0, event, keycode]);
        self.connection.send_request_without_reply(&[IoSlice::new(&request)], Vec::new())?;
        Ok(self.connection.flush()?)
    }

    /// Four rows, a little above the middle.
    fn pixels(&self) -> Result<Vec<u8>> {
        let Screen { root, width_in_pixels: width, height_in_pixels: height, .. } = self.screen;
        let top = (height / 5 * 2) as i16;
        Ok(self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, root, 0, top, width, 4, !0)?
            .reply()?
            .data)
    }

    /// Until the picture is not as it was, if that is before the `deadline`.
    fn wait_for_change(&self, old: &[u8], deadline: Instant) -> Result<Option<Vec<u8>>> {
        while Instant::now() < deadline {
            let new = self.pixels()?;
            let changed = old.chunks(4).zip(new.chunks(4)).filter(|(old, new)| old != new).count();
            if changed * CHANGED > old.len() / 4 {
                return Ok(Some(new));
            }
            sleep(GLANCE);
        }
        Ok(None)
    }
}

fn main() -> Result<()> {
    let times_answers = env::args().nth(1).is_some_and(|what| what == "answer");
    let keycodes = env::args().skip(2).map(|it| Ok(it.parse()?)).collect::<Result<Vec<u8>>>()?;
    let (connection, number) = x11rb::connect(None)?;
    let screen = connection.setup().roots[number].clone();
    let xtest = connection.query_extension(b"XTEST")?.reply()?.major_opcode;
    let display = Display { connection, screen, xtest };
    for (count, &keycode) in (0..).zip(keycodes.iter().cycle().take(PRESSES)) {
        // Each press comes at another moment of a frame.
        sleep(Duration::from_micros(400_000 + count * 7_001 % 50_000));
        let (mut shown, start, mut pictures) = (display.pixels()?, Instant::now(), Vec::new());
        display.key(KEY_PRESS_EVENT, keycode)?;
        while let Some(new) = display.wait_for_change(&shown, start + HOLD)? {
            pictures.push(start.elapsed());
            shown = new;
            if times_answers {
                sleep(Duration::from_millis(80));
                break;
            }
        }
        display.key(KEY_RELEASE_EVENT, keycode)?;
        match pictures[..] {
            [first] if times_answers => println!("{}", first.as_micros()),
            [first, .., last] => {
                println!("{:.0}", (pictures.len() - 1) as f32 / (last - first).as_secs_f32())
            }
            // As during a change of screen, or against a wall.
            _ => eprintln!("a press of the key {keycode} changed nothing, and is left out"),
        }
    }
    Ok(())
}
