//! What a fighter is under: an aura on its figure, and a line at its side that explains it.

use super::marks::{Mark, say};
use crate::duel::prelude::*;

const TOP: i32 = 96;
/// An ability's name is cut to this.
const LONGEST_NAME: i32 = 120;

pub struct Status {
    mark: Mark,
    words: String,
    /// That are left of it.
    rounds: Option<u8>,
}

impl Status {
    pub fn all(
        painter: &Painter,
        fighter: &Fighter,
        side: &Side,
        stance: Option<Kind>,
    ) -> Vec<Self> {
        let text = painter.text;
        let plain = |mark: Mark, rounds| Self {
            mark,
            words: text.get(&format!("state-{}", mark.as_ref())),
            rounds,
        };
        let mut all = Vec::from_iter(stance.map(|kind| plain(kind.into(), None)));
        all.extend(side.charging.map(|_| plain(Mark::Charged, None)));
        for (mark, Lasting { amount, rounds }) in
            [(Mark::Poison, side.poison), (Mark::Burning, side.burning)]
        {
            let words = || text.count(&format!("state-{}", mark.as_ref()), amount.min(999));
            all.extend((rounds > 0).then(|| Self { mark, words: words(), rounds: Some(rounds) }));
        }
        all.extend((side.chill > 0).then(|| plain(Mark::Chill, Some(side.chill))));
        for (ability, &rounds) in
            fighter.abilities.iter().zip(&side.sealed).filter(|(_, rounds)| **rounds > 0)
        {
            let name = painter.font.shorten(say(&ability.name, text), LONGEST_NAME);
            let words = text.with("state-sealed", [("name", name.into())]);
            all.push(Self { mark: Mark::Sealed, words, rounds: Some(rounds) });
        }
        all
    }

    /// `place` is the middle of the fighter's picture.
    pub fn draw_aura(&self, painter: &mut Painter, (seat, place): (Seat, Point), time: Ticks) {
        use Mark::*;
        let rows = [Guard, Counter, Evade, Charged, Poison, Burning, Chill, Sealed];
        let Some(row) = rows.iter().position(|&mark| mark == self.mark) else { return };
        let frame = AURAS.frame(time.frame(8, 4), row as u32);
        let area = frame.area.with_position(place - frame.area.size / 2);
        painter.stretch(if seat == Seat::One { frame } else { frame.mirrored() }, area, UNTINTED);
    }

    pub fn draw_line(&self, painter: &mut Painter, seat: Seat, index: usize) {
        let words = match self.rounds {
            Some(rounds) => format!("{} ({rounds})", self.words),
            None => self.words.clone(),
        };
        let (size, side) =
            (point(painter.font.width(&words) + 26, 20), [Align::Start, Align::End][seat.index()]);
        let line = painter.below(TOP + 20 * index as i32).place(size, side, Align::Start);
        painter.panel(Skin::Plate, line);
        painter.sprite(self.mark, line.position + point(3, 2));
        let color = if self.rounds.is_some() { YELLOW } else { CYAN };
        painter.write_at(&words, line.position + point(21, 2), color);
    }
}
