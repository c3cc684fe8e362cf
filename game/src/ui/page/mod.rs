//! The frame that most menus share: a heading, a list, and a note below it.

pub mod album;
pub mod cards;
pub mod entries;
mod pager;

pub use super::menu::ListRow;
use super::prelude::*;
pub use pager::Pager;

const FLOURISH: Sheet = Sheet::new(data_file!("data/ui/flourish.png"), 64, 12);

/// Draws a panel with the text `id` as its heading, and returns the room on it.
pub fn frame(painter: &mut Painter, id: &str) -> Area {
    frame_saying(painter, &painter.text.get(id))
}

pub fn frame_saying(painter: &mut Painter, heading: &str) -> Area {
    let [_, panel, _] = painter.canvas.inset(12, 0).rows([Px(8), Fill, Px(32)]);
    let [_, top, room, _] = panel.inset(16, 0).rows([Px(6), Px(36), Fill, Px(10)]);
    // Or the ends of the bars of play would show round it.
    if painter.picture.scene.is_some() {
        painter.fill(painter.canvas, BLACK);
    }
    painter.panel(Skin::Panel, panel);
    self::heading(painter, heading, top);
    room
}

/// Large words in the middle of `area`, between two ornaments if there is room for those.
pub fn heading(painter: &mut Painter, words: &str, area: Area) {
    let beside = Px(FLOURISH.width + 16);
    let width = painter.font.width(words) * 2;
    painter.write(words, area, YELLOW.scaled(2).centered());
    if width + 2 * (FLOURISH.width + 16) <= area.w() {
        let [_, left, _, right, _] = area.columns([Fill, beside, Px(width), beside, Fill]);
        (0..)
            .zip([left, right])
            .for_each(|(frame, side)| painter.icon(FLOURISH.frame(frame, 0), side));
    }
}

/// A plate that is ruled for a list of `count` rows. Returns their place, and the height of each.
pub fn ruled_plate(painter: &mut Painter, plate: Area, count: usize) -> (Area, i32) {
    let list = plate.inset(6, 10);
    let height = menu::row_height(painter, list, count);
    painter.panel(Skin::Plate, plate);
    for row in 1..list.h() / height {
        painter.rule(list.inset(4, -1).row(row as usize, height), SLATE);
    }
    (list, height)
}

/// A rule, and `text` in the middle of what is left of `area`.
pub fn note(painter: &mut Painter, area: Area, text: &str, pen: impl Into<Pen>) {
    let [_, room] = area.rows([Px(3), Fill]);
    painter.rule(area, GREY);
    painter.enlarged(
        |it| it.height_of(text, room.w()) <= room.h(),
        |painter| {
            let line = painter.font.size.line_height;
            let height = painter.height_of(text, room.w()).min(room.h() / line * line);
            painter.paragraph(text, room.centered(point(room.w(), height)), pen.into().centered());
        },
    );
}

/// A page with a list of `count` rows, and a note. Returns the place beside the list, for a card about
/// what is selected.
pub fn list_and_card(
    painter: &mut Painter,
    heading: &str,
    (menu, count): (Menu, usize),
    row: impl Fn(usize) -> ListRow,
    (remark, color): (&str, Color),
) -> Area {
    let [_, upper, _, lower] =
        frame_saying(painter, heading).inset(4, 0).rows([Px(2), Fill, Px(6), Px(48)]);
    let [plate, _, card] = upper.columns([Fill, Px(18), Px(210)]);
    let (list, _) = ruled_plate(painter, plate, count);
    menu.list(painter, count, list, |painter, item, area, color| {
        let ListRow { icon, name, detail } = row(item);
        let detail_width = painter.font.width(&detail).min(area.w() / 2);
        let [left, middle, _, right] =
            area.columns([Px(icon.map_or(2, |_| 22)), Fill, Px(8), Px(detail_width)]);
        icon.into_iter()
            .for_each(|icon| painter.sprite(icon, point(left.x(), left.center().y - 9)));
        painter.write(&name, middle, color.may_be_cut());
        let color = if item == menu.selected { color } else { GREY };
        painter.write(&detail, right, color.may_be_cut());
    });
    note(painter, lower, remark, color.may_be_cut());
    card
}

/// How a page of instructions answers: Confirm and Back both close it.
pub fn close_on_any_answer(cx: &mut Context) -> Option<Next> {
    matches!(cx.gesture.menu?, Button::Confirm | Button::Back).then(|| {
        cx.play(menu::BACK);
        Next::back()
    })
}

/// From a file's name alone, so that listing many files opens none.
pub fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " ");
    let mut letters = stem.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
