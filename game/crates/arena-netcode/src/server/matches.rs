//! When a match begins and ends, and telling everyone its result.

use super::*;
use online::secret_seed;

const MOST_UNSEEN_RESULTS: usize = 64;
const RESULT_KEPT: Ticks = Ticks::from_seconds(180);
/// Where no host can remove somebody who has walked away, those who are ready wait only this long.
const LONGEST_HOLD_UP: Ticks = Ticks::from_seconds(120);

/// A link may be dead long before the server knows, so a result is kept until it has been seen.
pub(super) struct UnseenResult {
    pub token: Token,
    number: u32,
    seat: Seat,
    /// An encoded [`ToClient::Result`].
    message: Vec<u8>,
    age: Ticks,
}

impl Server {
    pub(super) fn are_all_ready(&self) -> bool {
        self.guests.iter().all(|guest| guest.person.is_ready)
    }

    pub(super) fn count_down(&mut self) {
        let Some(wait) = self.config.wait.filter(|_| self.game.is_none()) else { return };
        if !self.guests.iter().any(|guest| guest.person.is_ready) {
            (self.countdown, self.held_up) = (None, Ticks(0));
        } else if !self.are_all_ready() {
            self.held_up.count_up();
            if self.held_up >= LONGEST_HOLD_UP {
                self.begin_match();
            }
        } else {
            let left = self.countdown.unwrap_or(wait) - Ticks(1);
            self.countdown = Some(left);
            if left.0 == 0 || self.free_seat(None).is_none() {
                self.begin_match();
            }
        }
    }

    pub(super) fn begin_match(&mut self) {
        let number = self.matches_begun + 1;
        let dice = self.config.dice.as_ref().map_or_else(secret_seed, |dice| dice.numbered(number));
        (self.countdown, self.held_up) = (None, Ticks(0));
        self.guests.iter_mut().for_each(|guest| guest.person.is_ready = false);
        let terms = self.close_up_the_seats();
        match Game::new(&self.tuning, terms, &self.people(), &dice) {
            Ok(game) => self.game = Some(game),
            Err(error) => return log::error!("the match cannot start: {error}"),
        }
        self.matches_begun = number;
        self.recorder = self.game.as_ref().map(|game| Recorder::new(number, &game.play));
        self.spectators.iter_mut().for_each(|spectator| spectator.delivery = None);
        for guest in &mut self.guests {
            (guest.inputs, guest.delivery) = (Some(InputBuffer::default()), None);
        }
        self.published.forget();
        let (people, seats) = (self.guests.len(), self.terms().seats().count());
        log::info!("match {number} began, with people in {people} of {seats} seats");
    }

    /// A team without bots plays with as many seats as it has people.
    fn close_up_the_seats(&mut self) -> Terms {
        let mut terms = self.config.terms.clone();
        let teams = Team::ALL.into_iter().zip(&mut terms.settings.teams);
        for (team, seats) in teams.filter(|(team, _)| !self.config.terms.has_bots[team.index()]) {
            let mut own = Vec::from_iter(
                self.guests
                    .iter_mut()
                    .map(|it| &mut it.person.seat)
                    .filter(|seat| seat.team == team),
            );
            own.sort();
            seats.truncate(own.len().max(1));
            (0..).zip(own).for_each(|(place, seat)| seat.place = place);
        }
        terms
    }

    pub(super) fn play(&mut self) {
        let Some(game) = &mut self.game else { return };
        let progress = game.tick(self.matches_begun, &mut self.guests);
        self.recorder.iter_mut().for_each(|recorder| recorder.note(&game.play));
        match progress {
            Progress::Running => {}
            Progress::Abandoned => self.abandon_match(),
            Progress::Over(outcome) => {
                let (length, map_seed) = (game.play.now(), game.map_seed.clone());
                self.announce(outcome, length, map_seed);
                self.return_to_the_lobby();
            }
        }
    }

    pub(super) fn abandon_match(&mut self) {
        log::info!("match {} was abandoned", self.matches_begun);
        self.return_to_the_lobby();
    }

    fn return_to_the_lobby(&mut self) {
        self.game = None;
        self.guests.retain(|guest| guest.link.is_some());
        for guest in &mut self.guests {
            (guest.inputs, guest.person.is_away) = (None, false);
        }
        self.published.forget();
    }

    fn announce(&mut self, outcome: Outcome, length: Ticks, map_seed: String) {
        let (number, seconds) = (self.matches_begun, length.0 / Ticks::PER_SECOND);
        let verdict = outcome.verdict;
        log::info!("match {number} ended in {verdict:?} after {seconds} s, on map {map_seed:?}");
        for Guest { person, .. } in
            self.guests.iter_mut().filter(|it| Some(it.person.seat.team) == verdict.winner())
        {
            person.wins = self.wins.add(&person.name);
        }
        let over = News::Over { outcome, length, people: self.people(), map_seed };
        for guest in &self.guests {
            let (token, seat) = (guest.token, guest.person.seat);
            let message =
                wire::encode(&ToClient::Result { number, seat: Some(seat), over: over.clone() });
            guest.link.iter().for_each(|link| link.send(&message));
            self.unseen_results.retain(|it| it.token != token);
            let age = Ticks(0);
            self.unseen_results.push_back(UnseenResult { token, number, seat, message, age });
        }
        self.tell_spectators(&ToClient::Result { number, seat: None, over });
        let surplus = self.unseen_results.len().saturating_sub(MOST_UNSEEN_RESULTS);
        self.unseen_results.drain(..surplus);
    }

    /// Sends the result that the token's owner has missed, if any, and gives the seat it had.
    pub(super) fn repeat_result(&self, token: Token, link: &Link) -> Option<Seat> {
        let result = self.unseen_results.iter().find(|it| it.token == token)?;
        link.send(&result.message);
        Some(result.seat)
    }

    pub(super) fn age_results(&mut self) {
        self.unseen_results.iter_mut().for_each(|result| result.age.count_up());
        self.unseen_results.retain(|result| result.age < RESULT_KEPT);
    }

    pub(super) fn forget_result(&mut self, token: Token, number: u32) {
        self.unseen_results.retain(|it| (it.token, it.number) != (token, number));
    }
}
