//! One running match: the guests' inputs go in, and their teams' snapshots come out.

use super::*;
use arena_bots::Match;

/// After this, a bot plays the seat.
const LONGEST_SILENCE: Ticks = Ticks::from_seconds(3);
/// With nobody there for this long, the match is given up.
const LONGEST_DESERTION: Ticks = Ticks::from_seconds(180);
/// Clients draw a little in the past, and should see the last blow before the result.
const RESULT_DELAY: Ticks = Ticks(30);

pub(super) struct Game {
    pub map_seed: String,
    pub play: Match,
    /// With only the seats that are played.
    pub terms: Terms,
    deserted_for: Ticks,
    over_for: Ticks,
}

pub(super) enum Progress {
    Running,
    Abandoned,
    Over(Outcome),
}

impl Game {
    pub fn new(
        tuning: &Tuning,
        terms: Terms,
        people: &[Person],
        dice: &Seed,
    ) -> Result<Self, BadSettings> {
        let mut settings = terms.settings.clone();
        // Short enough to type, and too long to find by trying seeds against the ground in sight.
        let new_seed = || dice.dice("map seed").code(3, 4);
        settings.map_seed = terms.map_seed.clone().unwrap_or_else(new_seed);
        for &Person { seat, weapon, .. } in people {
            settings.teams[seat.team.index()][usize::from(seat.place)] = weapon;
        }
        let is_free = |seat| people.iter().all(|person| person.seat != seat);
        let bot = |seat: Seat| is_free(seat).then_some(terms.skills[seat.team.index()]);
        let bots: Vec<_> = terms.seats().map(bot).collect();
        Ok(Self {
            play: Match::new(tuning, &settings, &bots, dice)?,
            map_seed: settings.map_seed,
            terms,
            deserted_for: Ticks(0),
            over_for: Ticks(0),
        })
    }

    pub fn is_out(&self, team: Team) -> bool {
        self.play.view(team).standings[team.index()].out
    }

    pub fn hand_to_bot(&mut self, seat: Seat) {
        self.play.seat_bot(seat, Some(self.terms.skills[seat.team.index()]));
    }

    /// `number` is the match's.
    pub fn tick(&mut self, number: u32, guests: &mut [Guest]) -> Progress {
        let mut inputs = Vec::with_capacity(guests.len());
        for guest in guests.iter_mut() {
            if let Some(buffer) = &mut guest.inputs {
                inputs.push((guest.person.seat, buffer.next_input(self.play.now())));
                self.play.compensate_lag(guest.person.seat, buffer.delay);
            }
            self.note_absence(guest);
        }
        let was_over = self.play.outcome().is_some();
        self.play.tick(&inputs);
        self.over_for.0 += u32::from(was_over);

        let has_fresh_views = match self.play.outcome() {
            Some(_) => self.over_for.0.is_multiple_of(2),
            None => self.play.now().0.is_multiple_of(2),
        };
        if has_fresh_views {
            self.send_snapshots(number, guests);
        }

        let is_deserted = guests.iter().all(|guest| guest.person.is_away);
        self.deserted_for = if is_deserted { self.deserted_for + Ticks(1) } else { Ticks(0) };
        match self.play.outcome() {
            Some(outcome) if self.over_for >= RESULT_DELAY => Progress::Over(outcome.clone()),
            None if self.deserted_for >= LONGEST_DESERTION => Progress::Abandoned,
            _ => Progress::Running,
        }
    }

    fn note_absence(&mut self, guest: &mut Guest) {
        let is_away = guest.inputs.as_ref().is_none_or(|buffer| buffer.silence >= LONGEST_SILENCE);
        let person = &mut guest.person;
        match (std::mem::replace(&mut person.is_away, is_away), is_away) {
            (false, true) => {
                self.play.seat_stand_in(person.seat, self.terms.skills[person.seat.team.index()])
            }
            (true, false) => self.play.seat_bot(person.seat, None),
            _ => {}
        }
    }

    fn send_snapshots(&self, number: u32, guests: &mut [Guest]) {
        for guest in guests {
            if let (Some(link), Some(buffer)) = (&guest.link, &mut guest.inputs) {
                let snapshot = buffer.snapshot(self.play.view(guest.person.seat.team));
                link.send_datagram(&wire::stamp(number, &snapshot));
            }
        }
    }
}
