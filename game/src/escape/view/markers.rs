//! Small marks at the edge of the screen, pointing to things beyond it.

use super::camera::Camera;
use crate::{escape::rules::view::View, ui::prelude::*};

/// Marks nearer to each other than this would be a smudge, so only the first is drawn.
const SPACING: i32 = 13;

/// The mark's place and its way outwards, unless `target` is on screen.
pub fn mark(target: Point, play_area: Area) -> Option<(Point, Point)> {
    let (first, last) = (play_area.position, play_area.right_bottom_corner());
    let beyond = target - target.sup(&first).inf(&last);
    if beyond.abs().max() <= 4 {
        return None;
    }
    let outwards = if beyond.x.abs() > beyond.y.abs() {
        point(beyond.x.signum(), 0)
    } else {
        point(0, beyond.y.signum())
    };
    Some((target.sup(&first.add_scalar(16)).inf(&last.add_scalar(-16)), outwards))
}

pub fn draw_mark(painter: &mut Painter, icon: Icon, (place, outwards): (Point, Point)) {
    let arrow = match (outwards.x, outwards.y) {
        (-1, _) => Icon::Left,
        (1, _) => Icon::Right,
        (_, -1) => Icon::Up,
        _ => Icon::Down,
    };
    painter.sprite_centered(arrow, place + outwards * 11);
    painter.sprite_centered(icon, place);
}

pub fn draw(painter: &mut Painter, camera: &Camera, view: &View, time: Ticks) {
    let mut drawn: Vec<Point> = Vec::new();
    let mut marked = Vec::from_iter(view.things.iter().filter_map(|thing| {
        Some((thing.sight.marker?, mark(camera.locate(thing.cell), camera.play_area)?))
    }));
    marked.sort_by_key(|(marker, _)| marker.rank);
    for (marker, (place, outwards)) in marked {
        if drawn.iter().all(|other| (other - place).abs().max() >= SPACING) {
            drawn.push(place);
            let bob = if marker.beckons { time.frame(12, 2) as i32 * 3 } else { 0 };
            draw_mark(painter, marker.icon, (place - outwards * bob, outwards));
        }
    }
}
#[cfg(test)]
mod tests {
    use super::mark;
    use crate::engine::geometry::{Area, point};

    #[test]
    fn only_things_off_the_screen_get_a_mark_and_it_points_their_way() {
        let mark = |target| mark(target, Area::new(0, 40, 640, 320));
        assert_eq!(mark(point(600, 300)), None);
        assert_eq!(mark(point(900, 200)), Some((point(624, 200), point(1, 0))));
        assert_eq!(mark(point(100, 8)), Some((point(100, 56), point(0, -1))));
    }
}
