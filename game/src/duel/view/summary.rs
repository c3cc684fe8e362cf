//! What each fighter made of a duel.

use crate::duel::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// To shield and health, by blows and by ailments.
    pub dealt: u32,
    pub hardest: u32,
    /// The rounds in which its choice beat the rival's.
    pub good_guesses: u32,
    pub rounds: u32,
}

impl Tally {
    pub fn of(rounds: &[Round], seat: Seat) -> Self {
        let acts = rounds.iter().flat_map(|round| &round.acts).filter(|act| act.seat == seat);
        let blows = acts.clone().flat_map(|act| &act.events).filter_map(|event| match *event {
            Event::Damaged { amount, blocked, .. } => Some(amount.saturating_add(blocked)),
            _ => None,
        });
        let harms = rounds.iter().flat_map(|round| &round.harms).filter(|harm| harm.seat != seat);
        Self {
            dealt: blows.clone().chain(harms.map(|harm| harm.amount)).fold(0, u32::saturating_add),
            hardest: blows.max().unwrap_or(0),
            good_guesses: acts.filter(|act| act.clash.is_won()).count() as u32,
            rounds: rounds.len() as u32,
        }
    }

    pub fn draw(self, painter: &mut Painter, area: Area) {
        let lines = [
            ("summary-guesses", format!("{} / {}", self.good_guesses, self.rounds)),
            ("summary-dealt", self.dealt.to_string()),
            ("summary-hardest", self.hardest.to_string()),
        ];
        for (row, (id, value)) in lines.into_iter().enumerate() {
            let [label, figure] = area.row(row, 17).columns([Fill, Px(60)]);
            painter.label(id, label, SILVER);
            painter.write(&value, figure, WHITE.right_aligned().may_be_cut());
        }
    }
}
