//! When a team is out, and who has won.

use super::{News, World};
use crate::prelude::*;

impl World {
    /// `slayer` has slain the Stag in this tick, which outranks all else.
    pub(super) fn judge(&mut self, slayer: Option<Team>) {
        if self.now == self.settings.grace {
            self.news.push(News::All(Event::GraceEnded));
        }
        let verdict = slayer.map(Verdict::Boss).or_else(|| {
            self.eliminate_teams();
            let mut standing = Team::ALL.into_iter().zip(&self.sides).filter(|(_, it)| !it.is_out);
            match (standing.next(), standing.next()) {
                (None, _) => Some(Verdict::Draw),
                (Some((team, _)), None) => Some(Verdict::Elimination(team)),
                _ => None,
            }
        });
        let scores = || self.players.iter().map(|player| player.score).collect();
        self.outcome = verdict.map(|verdict| Outcome { verdict, scores: scores() });
    }

    fn eliminate_teams(&mut self) {
        if self.now < self.settings.grace {
            return;
        }
        for team in Team::ALL.into_iter().take(self.sides.len()) {
            let side = &self.sides[team.index()];
            let is_beaten = match side.lives {
                Some(lives) => lives == 0,
                None => self.members(team).all(|(_, player)| !player.figure.is_alive()),
            };
            if is_beaten && !side.is_out {
                for player in side.players.clone() {
                    self.send_back_as_creature(player);
                }
                self.sides[team.index()].is_out = true;
                self.news.push(News::All(Event::TeamOut(team)));
            }
        }
    }
}
