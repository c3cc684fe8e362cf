//! A run, level by level: its time and medal, the gap to the ghost, and what the unopened chests held.

use super::prelude::*;

/// Of a longer run, the last ones.
const ROWS: usize = 3;
/// Of a pile, where there is room.
const PITCH: i32 = 38;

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
pub fn draw(painter: &mut Painter, run: &Recording, rival: &[Ticks], area: Area) {
    let columns = |row: Area| row.columns([Px(16), Px(62), Px(20), Px(46), Fill]);
    let [head, body] = area.rows([Px(16), Fill]);
    let [_, time, _, gap, chests] = columns(head);
    painter.label("column-time", time, CYAN);
    if !rival.is_empty() {
        painter.icon(Icon::Ghost, gap);
    }
    let (played, record) = (run.played(), Record::of(run));
    let had_chests = |level: usize| !played[level].1.chests.is_empty();
    if (0..run.legs.len()).any(had_chests) {
        painter.label("column-unopened", chests, CYAN);
    }

    let shown = run.legs.iter().enumerate().skip(run.legs.len().saturating_sub(ROWS));
    for (row, (level, leg)) in shown.enumerate() {
        let [number, time, medal, gap, chests] = columns(body.cell(row, (1, ROWS), 0));
        let is_cleared = leg.outcome == Some(Outcome::Cleared);
        let number = number.inflate(6, 0).translate(point(-14, 0));
        painter.write(&(level + 1).to_string(), number, GREY.right_aligned());
        painter.write(&leg.ticks.on_a_stopwatch(), time, if is_cleared { WHITE } else { SILVER });
        if let Some(won) = record.as_ref().and_then(|record| record.medal_in(level)) {
            painter.icon(won.icon(), medal);
        }
        match rival.get(level) {
            _ if !is_cleared => painter.icon(Icon::Skull, gap),
            Some(&rival) => {
                let pen = if leg.ticks > rival { ORANGE } else { LIME }.centered().may_be_cut();
                painter.write(&leg.ticks.against(rival), gap.inflate(4, 0), pen);
            }
            None => {}
        }
        if had_chests(level) {
            draw_piles(painter, &piles(&leg.unopened, leg.entry.labels), chests);
        }
    }
}

fn draw_piles(painter: &mut Painter, piles: &[Pile], area: Area) {
    if piles.is_empty() {
        painter.label("unopened-none", area, GREY);
    }
    let [area, _] = area.columns([Px(area.w().min(PITCH * piles.len() as i32)), Fill]);
    for (index, pile) in piles.iter().enumerate() {
        let middle = area.cell(index, (piles.len(), 1), 0).center() - point(4, 0);
        painter.sprite_centered(pile.picture, middle);
        if pile.has_key {
            painter.sprite_centered(Icon::Key, middle + point(-5, 6));
        }
        if pile.count > 1 {
            let pen = WHITE.outlined().right_aligned();
            painter.write_at(&pile.count.to_string(), middle + point(16, 0), pen);
        }
    }
}
#[cfg(test)]
mod tests {
    use super::{Pile, piles};
    use crate::escape::{
        deck::{
            content::{Content, Model},
            difficulty::Difficulty,
            doses::{Effect, Labels},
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
