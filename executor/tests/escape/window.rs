//! The real window. These need Xvfb and xdotool, so plain `cargo test` skips them.

use super::{screen::*, *};
use std::fs;

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn real_keys_win_a_whole_run_from_the_title_screen_on_palette_and_with_no_sound_device() {
    let screen = screen();
    let game = open(&screen, "--seed test --difficulty relaxed --trace --reveal");
    wait_for_backdrop(&screen, "title");
    assert_on_palette(&screen);
    screen.press("Return Return");
    let mut presses = 0;
    let end = solver::play(game.state(), |command| {
        presses += 1;
        let keys = match command {
            "up" => ["Up", "w"],
            "down" => ["Down", "s"],
            "left" => ["Left", "a"],
            "right" => ["Right", "d"],
            "attack" => ["e"; 2],
            _ => ["space"; 2],
        };
        if command == "attack" {
            assert_on_palette(&screen);
        }
        screen.press(keys[presses % 2]);
        game.state()
    });
    assert_eq!((&end["status"], &end["level"]), (&"won".into(), &3.into()));
    wait_for_backdrop(&screen, "victory");
    assert_on_palette(&screen);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_picture_fills_a_window_of_any_shape_and_a_fraction_blends_only_where_two_pixels_meet() {
    let backdrop = image::open(data("ui/title.png")).unwrap().into_rgb8();
    for (width, height, scale) in
        [(1366, 768, 2.0), (1280, 800, 2.0), (1720, 720, 2.0), (1600, 900, 2.5)]
    {
        let screen = Screen::start(width, height, "");
        let _game = open(&screen, &format!("--window {width}x{height}"));
        // The backdrop's column or row that a pixel of the window lies wholly in.
        let within = |at: usize, side: usize, whole: u32| {
            let place =
                |share: f32| (at as f32 + share - side as f32 / 2.0) / scale + whole as f32 / 2.0;
            Some(place(0.01) as u32).filter(|&first| first == place(0.99) as u32)
        };
        // Nothing is drawn over the backdrop along the left and right edges.
        let edges = Vec::from_iter(
            (0..10).chain(width - 10..width).flat_map(|x| (0..height).map(move |y| (x, y))),
        );
        let wanted = Vec::from_iter(edges.iter().filter_map(|&(x, y)| {
            let [r, g, b] = backdrop.get_pixel(within(x, width, 860)?, within(y, height, 480)?).0;
            Some((y * width + x, u32::from_be_bytes([0, r, g, b])))
        }));
        assert!(wanted.len() * 10 > edges.len() * 6);
        test_bench::retry_every(Duration::from_millis(250), || {
            let pixels = screen.pixels();
            wanted.iter().all(|&(index, color)| pixels[index] == color).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_window_that_is_drawn_change_by_change_shows_what_one_drawn_afresh_does() {
    for (width, height) in [(1280, 720), (1600, 900)] {
        let screen = Screen::start(width, height, "");
        let _game = open(&screen, &format!("play escape --seed test --window {width}x{height}"));
        let pause = Duration::from_millis(1500);
        thread::sleep(pause);
        screen.press("Right Down Escape Down Down");
        // The cursor rests after a few seconds.
        let kept = test_bench::retry_every(pause, || {
            let first = screen.pixels();
            let is_same = |_| {
                thread::sleep(pause / 7);
                screen.pixels() == first
            };
            (0..4).all(is_same).then_some(first)
        });
        for (size, is_back) in [("700 400".into(), false), (format!("{width} {height}"), true)] {
            screen.xdotool(&format!("search --name ^Escape$ windowsize {size}"));
            test_bench::retry_every(pause / 6, || {
                ((screen.pixels() == kept) == is_back).then_some(())
            });
        }
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn frame_times_has_a_line_for_each_frame_and_is_all_that_is_written() {
    let (screen, folder) = (screen(), tempfile::tempdir().unwrap());
    let mut command =
        escape("play escape --autoplay --window 800x600 --frames 25 --frame-times times.txt");
    assert!(screen.host(&mut command).current_dir(&folder).output().unwrap().status.success());
    let times = fs::read_to_string(folder.path().join("times.txt")).unwrap();
    assert_eq!(times.lines().filter(|line| line.parse::<u64>().is_ok()).count(), 25);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_systems_language_is_used_unless_lang_names_another() {
    let first_screen = |locale: &str, options: &str| {
        let screen = screen();
        let _game = Game::start(
            screen.host(&mut escape(options)).env("LANGUAGE", locale).env("LC_ALL", locale),
        );
        wait_for_backdrop(&screen, "title");
        thread::sleep(Duration::from_secs(1));
        // The footer: it has words, and nothing in it moves.
        screen.pixels().split_off(1280 * 670)
    };
    let spanish = first_screen("es_MX.UTF-8", "");
    assert!(spanish == first_screen("en_GB.UTF-8", "--lang es"));
    assert!(spanish != first_screen("es_MX.UTF-8", "--lang en"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn with_no_opengl_it_says_so_and_exits_with_1() {
    let screen = Screen::start(1280, 720, "-extension GLX");
    let output = screen
        .host(&mut escape(""))
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
        .output()
        .unwrap();
    assert_refusal(&output, "needs OpenGL 3.3");
}
