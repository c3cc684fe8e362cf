//! A real client, played by a bot.

use crate::prelude::*;
use arena_bots::Bot;
use std::time::Instant;

/// How a match went for [`autoplay`].
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// `won`, `lost` or `draw`.
    pub result: &'static str,
    /// By the wall clock, from the last moment in the lobby, or else from dialling, to the result.
    pub seconds: f64,
    /// In those seconds, with UDP and IP headers.
    pub bytes_in: u64,
    /// In those seconds, with UDP and IP headers.
    pub bytes_out: u64,
    /// None for a draw.
    pub winner: Option<Team>,
    /// The length of the match.
    pub ticks: u32,
    /// Whether the link still went through a relay at the end.
    pub relayed: bool,
    /// Of the prediction.
    pub corrections: Corrections,
}

/// Gets ready, plays one match in real time, and leaves. `each_tick` can store the token.
pub fn autoplay(
    mut client: Client,
    skill: Skill,
    mut each_tick: impl FnMut(&Client),
) -> Result<Report, Failure> {
    let (mut pace, mut player) = (Pace::default(), BotPlayer::new(skill, Seed::random()));
    let (mut began, mut before) = (Instant::now(), client.traffic());
    let mut has_played = false;
    loop {
        player.tick(&mut client);
        has_played |= client.is_in_a_match();
        each_tick(&client);
        for news in client.take_news() {
            // A result that is waiting on arrival is that of an earlier visit.
            let (News::Over { outcome, length, .. }, true) = (news, has_played) else { continue };
            let winner = outcome.verdict.winner();
            let has_won = winner == client.seat_played().map(|seat| seat.team);
            let traffic = client.traffic();
            return Ok(Report {
                result: winner.map_or("draw", |_| if has_won { "won" } else { "lost" }),
                seconds: began.elapsed().as_millis() as f64 / 1000.0,
                bytes_in: traffic.bytes_in.saturating_sub(before.bytes_in),
                bytes_out: traffic.bytes_out.saturating_sub(before.bytes_out),
                winner,
                ticks: length.0,
                relayed: client.peer() == Some(net::Peer::Relayed),
                corrections: client.corrections(),
            });
        }
        match client.stage() {
            Stage::Ended(failure) => return Err(failure),
            Stage::Lobby => (began, before) = (Instant::now(), client.traffic()),
            _ => {}
        }
        pace.wait();
    }
}

/// Ticks a client: ready in the lobby, and a bot in a match.
pub(crate) struct BotPlayer {
    skill: Skill,
    dice: Seed,
    bot: Option<Bot>,
    /// Until it may say again that it is ready.
    patience: Ticks,
}

impl BotPlayer {
    pub fn new(skill: Skill, dice: Seed) -> Self {
        Self { skill, dice, bot: None, patience: Ticks(0) }
    }

    pub fn tick(&mut self, client: &mut Client) {
        self.patience.count_down();
        if client.stage() == Stage::Lobby {
            self.bot = None;
            let mut people = client.lobby().into_iter().flat_map(|lobby| &lobby.people);
            let is_ready = people.any(|it| Some(it.seat) == client.seat() && it.is_ready);
            if !is_ready && self.patience.0 == 0 {
                client.ask(Request::Ready(true));
                self.patience = Ticks::from_seconds(1);
            }
        }
        let input = self.act(client);
        client.tick(input.unwrap_or_default());
    }

    fn act(&mut self, client: &Client) -> Option<Input> {
        let (view, seat, tuning) = (client.view()?, client.seat()?, client.tuning()?);
        let settings = &client.lobby()?.terms.settings;
        let new_bot = || Bot::new(seat, self.skill, tuning, settings, &self.dice);
        Some(self.bot.get_or_insert_with(new_bot).act(view))
    }
}
