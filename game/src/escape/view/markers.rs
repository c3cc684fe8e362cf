//! Small marks at the edge of the screen, pointing to the door, keys, enemies and chests beyond it.

use super::camera::{Camera, PLAY_AREA};
use crate::{
    engine::{Ticks, render::sheet::Icon},
    escape::{deck::content::Kind, rules::view::View},
    ui::paint::painter::{Painter, Point, point},
};

/// Marks nearer to each other than this would be a smudge, so only the first is drawn.
const SPACING: i32 = 13;

/// The mark's place and its way outwards, unless `target` is on screen.
pub fn mark(target: Point) -> Option<(Point, Point)> {
    let (first, last) = (PLAY_AREA.position, PLAY_AREA.position + PLAY_AREA.size);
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
    for (kind, icon) in [
        (Kind::Door, Icon::Door),
        (Kind::Key, Icon::Key),
        (Kind::Enemy, Icon::Enemy),
        (Kind::Chest, Icon::Chest),
    ] {
        let beckons = kind == Kind::Key || kind == Kind::Door && view.missing_keys() == 0;
        for (place, outwards) in view.cells_of(kind).filter_map(|cell| mark(camera.locate(cell))) {
            if drawn.iter().any(|other| (other - place).abs().max() < SPACING) {
                continue;
            }
            drawn.push(place);
            let place = place - outwards * if beckons { time.frame(12, 2) as i32 * 3 } else { 0 };
            draw_mark(painter, icon, (place, outwards));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::mark;
    use crate::ui::paint::painter::point;

    #[test]
    fn only_things_off_the_screen_get_a_mark_and_it_points_their_way() {
        assert_eq!(mark(point(600, 300)), None);
        assert_eq!(mark(point(900, 200)), Some((point(624, 200), point(1, 0))));
        assert_eq!(mark(point(100, 8)), Some((point(100, 56), point(0, -1))));
    }
}
