//! Seeded random keys, clicks, fingers and resizes, starting from every screen.

use super::{every_screen::Explorer, player::Player, *};
use crate::{
    engine::{
        input::{Click, Device, Input},
        render::composer::Composer,
        testing::loaded,
        window::App as _,
    },
    ui::online::join::Join,
};
use dice::Dice;
use fyrox::{event::TouchPhase, keyboard::KeyCode};
use strum::IntoEnumIterator;

/// From each screen. `RANDOM_INPUT_SEED` gives other ones.
const STEPS: u32 = 120;
const OTHER_KEYS: [KeyCode; 6] =
    [KeyCode::Backspace, KeyCode::Tab, KeyCode::Delete, KeyCode::Home, KeyCode::F11, KeyCode::KeyZ];
const LETTERS: [char; 9] = ['a', 'W', '7', ' ', '#', 'ñ', 'ж', '語', '\u{301}'];

fn pick<T: Copy>(among: &[T], dice: &mut Dice) -> T {
    among[dice.index(among.len())]
}

fn act(player: &mut Player, held: &mut Vec<Input>, dice: &mut Dice) {
    let (controls, canvas) = (&mut player.controls, player.runtime.canvas);
    let anywhere = canvas.map(|side| dice.roll(0..=side as u32 + 8) as i32 - 4);
    let spot = controls
        .mouse
        .spots
        .get(dice.index(controls.mouse.spots.len() + 1))
        .map_or(anywhere, |it| it.area.center());
    let device = pick(&[Device::Keyboard, Device::Gamepad], dice);
    let bound = controls.bindings.get(pick(&Vec::from_iter(Button::iter()), dice), device).0;
    match dice.index(20) {
        0..7 => player.tap(bound, None),
        7 => {
            controls.press(bound, None);
            held.push(bound);
        }
        8 => held.drain(..).for_each(|input| controls.release(input)),
        9 => player.tap(Input::Key(pick(&OTHER_KEYS, dice)), Some(pick(&LETTERS, dice))),
        10..14 => player.click_at(Click::Left, spot),
        14 => player.click_at(pick(&[Click::Left, Click::Right, Click::Middle], dice), anywhere),
        15 => controls.point_at(anywhere),
        16 => controls.turn_wheel(pick(&[-3.0, -1.0, 0.4, 1.0], dice)),
        17 => {
            let phases =
                [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Cancelled];
            controls.touch(pick(&[0, 1], dice), pick(&phases, dice), pick(&[spot, anywhere], dice))
        }
        18 => controls.set_focused(dice.chance(80)),
        _ => {
            player.runtime.canvas =
                point(dice.roll(320..=430) as i32, dice.roll(180..=240) as i32) * 2
        }
    }
}

fn play_at_random(player: &mut Player, dice: &mut Dice) {
    let (mut composer, mut held) = (loaded(Composer::load(&player.runtime.assets)), Vec::new());
    for _ in 0..STEPS {
        // A random address would be looked up and dialled.
        if player.is_on::<Join>() && !player.app.stack.top_name().ends_with("::Join") {
            player.app.stack.go(Next::back());
        } else {
            act(player, &mut held, dice);
        }
        player.run_ticks(pick(&[1, 1, 2, 12], dice));
        if player.has_quit {
            break;
        }
        if player.app.glides() {
            player.app.glide(&mut player.runtime, pick(&[0.0, 0.4, 1.0], dice));
        }
        let picture = player.picture();
        composer.compose(&player.runtime, &picture).unwrap();
        (player.controls.mouse.spots, player.controls.touch.layout) =
            (picture.spots, picture.fingers);
    }
    player.app.close();
}

#[test]
fn no_random_input_on_any_screen_ends_in_a_panic_an_error_or_a_damaged_file() {
    let seed = std::env::var("RANDOM_INPUT_SEED").unwrap_or_default();
    let mut count = 0;
    Explorer::visit_all(
        &mut |_| {},
        Some(&mut |player| {
            count += 1;
            println!("{count}: from {}", player.app.stack.top_name());
            play_at_random(player, &mut Seed::new(&format!("{seed}{count}")).dice("input"));
            let mut again = Player::at_home(player.home.clone(), Launch::default());
            again.records();
            assert_eq!(again.troubles(), []);
        }),
    );
}
