//! No text overflows its place or lies over other text: on any screen, canvas and language.

use super::{every_screen::Explorer, screenshots::Screenshots};
use crate::{
    engine::{
        render::{
            picture::Quad,
            sheet::{FONT, LARGE_FONT, NINE_SLICES},
        },
        text::Language,
    },
    ui::{prelude::*, testing::Bench},
};

/// The corners of the range, and two sizes within it whose sides are odd.
pub const CANVASES: [Point; 6] = [
    point(640, 360),
    point(860, 360),
    point(640, 480),
    point(860, 480),
    point(683, 385),
    point(777, 451),
];

/// The first letter that leaves the `canvas`, or with `must_be_clear`, that is written over another
/// or over a box's side. A line that has to be cut to fit its own area fails as it is written.
pub fn misplaced_letter(quads: &[Quad], canvas: Point, must_be_clear: bool) -> Option<Area> {
    let mut in_sight: Vec<Area> = Vec::new();
    for quad @ Quad { area: Area { position, size }, .. } in quads {
        if quad.sheet() == Some(NINE_SLICES) {
            in_sight.retain(|below| !below.intersects(quad.area));
            let column = quad.frame?.area.x() % NINE_SLICES.width;
            let side = [(0, position.x), (16, position.x + size.x - 1)]
                .into_iter()
                .find(|side| side.0 == column);
            in_sight.extend(side.map(|(_, x)| Area::new(x, position.y + 3, 1, size.y - 6)));
        } else if matches!(quad.sheet(), Some(FONT | LARGE_FONT)) && quad.color != BLACK {
            // Lines may share the empty rows above and below their letters.
            let ink = Area::new(position.x, position.y + size.y / 4, size.x, size.y / 2);
            let spare = ink.position.inf(&(canvas - ink.right_bottom_corner()));
            if spare.x < 0
                || must_be_clear
                    && (spare.y < 0 || in_sight.iter().any(|other| other.intersects(ink)))
            {
                return Some(quad.area);
            }
            in_sight.push(ink);
        }
    }
    None
}

#[test]
fn no_text_overflows_or_overlaps_on_any_screen_at_any_size_in_any_language() {
    let mut screenshots = Screenshots::if_asked_for();
    Explorer::visit_all(
        &mut |player| {
            screenshots.iter_mut().for_each(|it| it.take(player));
            player.check_layout();
            player.controls.touch.is_in_use = true;
            let buttons = Vec::from_iter(player.picture().spots.iter().filter_map(|it| it.button));
            player.controls.touch.is_in_use = false;
            let leaves = [Button::Back, Button::Pause, Button::ArenaPause]
                .iter()
                .any(|it| buttons.contains(it))
                || buttons.iter().all(|&it| it == Button::Confirm) && !buttons.is_empty();
            // These two have a row for it, and a battle that has ended leaves by itself.
            let here = player.app.stack.top_name();
            let needs_none =
                ["::Title", "descent::playing::Playing"].iter().any(|it| here.ends_with(it))
                    || player.app.options.autoplay;
            assert!(leaves || needs_none, "a finger cannot leave {here}");
        },
        None,
    );
}

#[test]
fn a_letter_past_the_edge_over_another_or_across_a_box_is_found() {
    let bench = Bench::new(Language::ENGLISH);
    let is_found = |draw: fn(&mut Painter)| {
        misplaced_letter(&bench.paint(draw).overlay, BASE_CANVAS, true).is_some()
    };
    assert!(!is_found(|it| it.write_at("word", point(0, 0), WHITE)));
    assert!(is_found(|it| it.write_at("word", point(630, 0), WHITE)));
    assert!(is_found(|it| it.write_at("word", point(0, 355), WHITE)));
    assert!(is_found(|it| [0, 9].into_iter().for_each(|x| it.write_at(
        "word",
        point(x, 0),
        WHITE
    ))));
    assert!(is_found(|it| {
        it.panel(Skin::Plate, Area::new(0, 0, 20, 20));
        it.write_at("mmmmm", point(4, 2), WHITE);
    }));
}

#[test]
#[should_panic(expected = "this does not fit")]
fn a_text_that_is_too_long_for_its_area_fails_a_test() {
    Bench::new(Language::SPANISH)
        .paint(|painter| painter.label("menu-settings", Area::new(0, 0, 20, 16), WHITE));
}
