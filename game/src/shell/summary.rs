//! A run, level by level: its time, the gap to the ghost, and what the unopened chests held.

use crate::{
    engine::{
        Ticks,
        render::{
            palette::{CYAN, GREY, LIME, ORANGE, SILVER, WHITE},
            sheet::{Frame, Icon},
        },
        text::Text,
    },
    escape::{
        deck::content::{Content, Loot},
        replay::Recording,
        rules::event::Outcome,
        scripts::flask::Labels,
        sheets,
    },
    ui::paint::painter::{Painter, Pen, Point, point},
};

/// Of a longer run, the last ones.
const ROWS: usize = 3;
const ROW_HEIGHT: i32 = 30;
const CHESTS_LEFT: i32 = 150;
const CHESTS_WIDTH: i32 = 270;

/// One picture for chests that held the same kind of thing.
#[derive(Debug, PartialEq)]
struct Pile {
    picture: Frame,
    /// The enemy had one.
    has_key: bool,
    count: u32,
}

/// Keys first, since those are what a player wants to know about.
fn piles(unopened: &[Content], labels: Labels) -> Vec<Pile> {
    let order = |content: &Content| match content {
        Content::Key => 0,
        Content::Enemy(stats) if stats.loot == Loot::Key => 1,
        Content::Weapon(arms) => 10 + arms.model as u32,
        Content::Flask(dose) => 20 + dose.effect as u32,
        Content::Enemy(_) => 30,
        Content::Bomb => 40,
    };
    let mut sorted = unopened.to_vec();
    sorted.sort_by_key(order);
    let picture = |content| sheets::content(content, labels);
    let pile = |alike: &[Content]| Pile {
        // Enemies of several looks share a pile, or the row would overflow.
        picture: match alike.iter().all(|&it| picture(it) == picture(alike[0])) {
            true => picture(alike[0]),
            false => Icon::Enemy.into(),
        },
        has_key: order(&alike[0]) == 1,
        count: alike.len() as u32,
    };
    sorted.chunk_by(|one, other| order(one) == order(other)).map(pile).collect()
}

/// `rival` has the ghost's time for each level that it cleared.
pub fn draw(
    painter: &mut Painter,
    text: &Text,
    (run, rival): (&Recording, &[Ticks]),
    corner: Point,
) {
    painter.text(&text.get("column-time"), corner + point(16, 0), Pen::new(CYAN));
    if !rival.is_empty() {
        painter.sprite(Icon::Ghost, corner + point(102, 0));
    }
    painter.text(&text.get("column-unopened"), corner + point(CHESTS_LEFT, 0), Pen::new(CYAN));
    let shown = run.legs.iter().enumerate().skip(run.legs.len().saturating_sub(ROWS));
    for (row, (level, leg)) in (0..).zip(shown) {
        let at = corner + point(0, 23 + row * ROW_HEIGHT);
        let is_cleared = leg.outcome == Some(Outcome::Cleared);
        painter.text(&(level + 1).to_string(), at + point(8, 0), Pen::new(GREY).right_aligned());
        let pen = Pen::new(if is_cleared { WHITE } else { SILVER });
        painter.text(&leg.ticks.on_a_stopwatch(), at + point(16, 0), pen);
        match rival.get(level) {
            _ if !is_cleared => painter.sprite(Icon::Skull, at + point(102, 0)),
            Some(&rival) => {
                let pen = Pen::new(if leg.ticks > rival { ORANGE } else { LIME });
                painter.text(&leg.ticks.against(rival), at + point(110, 0), pen.centered());
            }
            None => {}
        }
        let piles = piles(&leg.unopened, leg.entry.labels);
        if piles.is_empty() {
            painter.text(&text.get("unopened-none"), at + point(CHESTS_LEFT, 0), Pen::new(GREY));
        }
        let pitch = (CHESTS_WIDTH / piles.len().max(1) as i32).min(38);
        for (column, pile) in (0..).zip(&piles) {
            let middle = at + point(CHESTS_LEFT + 12 + column * pitch, 7);
            painter.sprite_centered(pile.picture, middle);
            if pile.has_key {
                painter.sprite_centered(Icon::Key, middle + point(-5, 6));
            }
            if pile.count > 1 {
                let pen = Pen::new(WHITE).outlined().right_aligned();
                painter.text(&pile.count.to_string(), middle + point(16, 0), pen);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Pile, piles};
    use crate::escape::{
        deck::content::Content,
        rules::difficulty::Difficulty,
        scripts::{
            flask::{Effect, Labels},
            weapon::Model,
        },
        sheets,
    };

    #[test]
    fn chests_that_held_the_same_are_counted_together_with_keys_first() {
        let guard = Content::Enemy(Default::default());
        let shown = piles(&[Content::Bomb, guard, Content::Key, Content::Bomb], Labels::PLAIN);
        let pile = |content, has_key, count| Pile {
            picture: sheets::content(content, Labels::PLAIN),
            has_key,
            count,
        };
        assert_eq!(
            shown,
            [pile(Content::Key, false, 1), pile(guard, true, 1), pile(Content::Bomb, false, 2)]
        );
    }

    #[test]
    fn a_dagger_and_a_sword_are_two_piles_and_a_flask_has_the_look_that_it_had() {
        let held = r#"[{"weapon":{"model":"sword","bonus":3}}, {"weapon":{"model":"dagger","bonus":2}},
            {"flask":{"effect":"poison","amount":2}}]"#;
        let labels = Labels::new(&dice::Seed::new("a"), Difficulty::Hard);
        assert_ne!(labels.look(Effect::Poison), Labels::PLAIN.look(Effect::Poison));
        let shown = piles(&serde_json::from_str::<Vec<_>>(held).unwrap(), labels);
        let poison = sheets::flask(labels.look(Effect::Poison));
        let pictures = [sheets::weapon(Model::Dagger), sheets::weapon(Model::Sword), poison];
        assert_eq!(shown, pictures.map(|picture| Pile { picture, has_key: false, count: 1 }));
    }
}
