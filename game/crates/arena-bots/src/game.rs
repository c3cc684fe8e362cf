//! One match among bots and people.

use crate::{Bot, Skill};
use arena_rules::{
    Arena, BadSettings, Input, Outcome, Point, Seat, Settings, Team, Ticks, Tuning, View,
};
use dice::Seed;

/// An [`Arena`] with bots in some of its seats.
pub struct Match {
    arena: Arena,
    /// By seat. None is a person.
    bots: Vec<Option<Bot>>,
    /// By seat. A bot's stands until it acts again.
    inputs: Vec<Input>,
    /// By team.
    pub(crate) views: Vec<View>,
    /// What a bot that is seated later is made of.
    setup: (Tuning, Settings, Seed),
}

impl Match {
    /// `bots` has the skill for each seat, team by team. None, or no entry, is a person.
    pub fn new(
        tuning: &Tuning,
        settings: &Settings,
        bots: &[Option<Skill>],
        dice: &Seed,
    ) -> Result<Self, BadSettings> {
        let mut arena = Arena::new(tuning, settings, dice)?;
        let skills = bots.iter().copied().chain(std::iter::repeat(None));
        let seats: Vec<_> = arena.seats().iter().copied().zip(skills).collect();
        let people: Vec<_> =
            seats.iter().filter(|(_, skill)| skill.is_none()).map(|&(seat, _)| seat).collect();
        let bot = |seat, skill| Bot::new(seat, skill, tuning, settings, dice).beside(&people);
        let teams = &Team::ALL[..settings.teams.len()];
        Ok(Self {
            bots: seats.iter().map(|&(seat, skill)| Some(bot(seat, skill?))).collect(),
            inputs: vec![Input::default(); seats.len()],
            views: teams.iter().map(|&team| arena.view(team)).collect(),
            setup: (tuning.clone(), settings.clone(), dice.clone()),
            arena,
        })
    }

    /// Plays one tick, unless the match is over. A person without an input stands still, and an
    /// input for a bot's seat is ignored.
    ///
    /// The views are made when the clock is even, with the events of both ticks, and at the end.
    pub fn tick(&mut self, people: &[(Seat, Input)]) {
        if self.outcome().is_some() {
            return self.views.iter_mut().for_each(|view| view.events.clear());
        }
        let bots_act = self.is_bots_turn();
        let seats = self.arena.seats().iter().zip(&mut self.bots);
        for ((seat, bot), input) in seats.zip(&mut self.inputs) {
            *input = match bot {
                Some(bot) if bots_act => bot.act(&self.views[seat.team.index()]),
                Some(_) => Input { order: None, ..*input },
                None => match people.iter().find(|(person, _)| person == seat) {
                    Some(&(_, given)) => given,
                    None => Input { aim: input.aim, ..Input::default() },
                },
            };
        }
        self.arena.tick(&self.inputs);

        if self.is_bots_turn() || self.outcome().is_some() {
            self.views.iter_mut().for_each(|view| *view = self.arena.view(view.team));
        }
    }

    /// Hands the seat to a new bot of that skill, or with None to a person. A seat that is not in
    /// the match is ignored.
    pub fn seat_bot(&mut self, seat: Seat, skill: Option<Skill>) {
        let Some(index) = self.arena.seats().iter().position(|&it| it == seat) else { return };
        let (tuning, settings, dice) = &self.setup;
        self.bots[index] = skill.map(|skill| Bot::new(seat, skill, tuning, settings, dice));
        self.inputs[index] = Input { aim: self.inputs[index].aim, ..Input::default() };
        self.arena.compensate_lag(seat, Ticks(0));

        let seats = self.arena.seats().iter().zip(&self.bots);
        let people: Vec<_> = seats.filter(|(_, bot)| bot.is_none()).map(|(&it, _)| it).collect();
        for bot in &mut self.bots {
            *bot = bot.take().map(|bot| bot.beside(&people));
        }
    }

    /// The same for a bot that stands in for a person who will be back.
    pub fn seat_stand_in(&mut self, seat: Seat, skill: Skill) {
        self.seat_bot(seat, Some(skill));
        if let Some(index) = self.arena.seats().iter().position(|&it| it == seat) {
            self.bots[index] = self.bots[index].take().map(Bot::standing_in);
        }
    }

    /// Tells a team's bots of a place that one of it has marked.
    pub fn call_bots(&mut self, team: Team, at: Point) {
        let (now, seats) = (self.arena.now(), self.arena.seats().iter().zip(&mut self.bots));
        seats
            .filter(|(seat, _)| seat.team == team)
            .flat_map(|(_, bot)| bot)
            .for_each(|bot| bot.call_to(at, now));
    }

    /// [`Arena::compensate_lag`], for a person's seat. A bot has no delay.
    pub fn compensate_lag(&mut self, seat: Seat, delay: Ticks) {
        if self.arena.seats().iter().zip(&self.bots).any(|(&it, bot)| it == seat && bot.is_none()) {
            self.arena.compensate_lag(seat, delay);
        }
    }

    /// Bots look and act 30 times a second.
    fn is_bots_turn(&self) -> bool {
        self.now().0.is_multiple_of(2)
    }

    /// The team's latest view, which is at most one tick old.
    ///
    /// # Panics
    /// If the team is not in the match.
    pub fn view(&self, team: Team) -> &View {
        &self.views[team.index()]
    }

    /// The match's clock.
    pub fn now(&self) -> Ticks {
        self.arena.now()
    }

    /// Once the match is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.arena.outcome()
    }
}
