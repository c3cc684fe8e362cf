//! A server, its host, a guest and a spectator, with a meddler between them.

use crate::{autoplay::BotPlayer, prelude::*};
use online::fuzz::{Cable, Step, steps};

/// Long enough for a client that is cut off to come back.
const MOST_TICKS: u32 = 240;
/// For a request to be answered.
const SETTLING: u32 = 6;

#[derive(Deserialize)]
enum Deed {
    Ask(Request),
    Hold(Input),
    HandToABot,
    Leave,
    /// The host starts a match.
    Begin,
}

struct Visitor {
    cable: Cable,
    client: Client,
    input: Input,
    bot: Option<BotPlayer>,
}

struct Table {
    server: Server,
    visitors: [Visitor; 3],
    ticks_left: u32,
}

/// Plays a visit as `input` has it.
pub fn messages(tuning: &Tuning, input: &[u8]) {
    let terms = Terms::new(Settings { size: Size::Small, ..Settings::new(2, 2, "") });
    let config = Config { dice: Some(Seed::new("fuzz")), ..Config::new("Fuzz", terms) };
    let visitors = [false, false, true].map(|watches| {
        let (cable, dialler) = Cable::with_dialler();
        let client = Client::dial_with(dialler, Hello { watches, ..Hello::default() });
        Visitor { cable, client, input: Input::default(), bot: None }
    });
    let server = Server::new(tuning, config).expect("the terms are sound");
    let mut table = Table { server, visitors, ticks_left: MOST_TICKS };
    for step in steps(input) {
        match step {
            Step::Wait(ticks) => table.run(ticks.into()),
            Step::Do(who, Deed::Ask(request)) => table.visitor(who).client.ask(request),
            Step::Do(who, Deed::Hold(input)) => table.visitor(who).input = input,
            Step::Do(who, Deed::HandToABot) => {
                table.visitor(who).bot = Some(BotPlayer::new(Skill::Veteran, Seed::new("fuzz")));
            }
            Step::Do(who, Deed::Leave) => table.visitor(who).client.leave(),
            Step::Do(_, Deed::Begin) => {
                table.run(SETTLING);
                table.visitor(0).client.ask(Command::Start);
                table.run(SETTLING);
            }
            Step::Meddle(who, lane, trick) => table.visitor(who).cable.meddle(lane, trick),
            Step::Cut(who) => table.visitor(who).cable.cut(),
        }
    }
    table.run(SETTLING);
    table.visitors.iter().for_each(|visitor| look_at(&visitor.client));
}

/// Does with what a client holds as the screens do.
fn look_at(client: &Client) {
    if let (Some(lobby), Some(seat)) = (client.lobby(), client.seat()) {
        assert!(lobby.terms.has(seat) && lobby.terms.settings.check().is_ok());
    }
    let Some(recording) = client.recording() else { return };
    for team in recording.teams() {
        _ = Playhead::new(team).advance(recording, recording.length());
    }
}

impl Table {
    fn visitor(&mut self, who: u8) -> &mut Visitor {
        &mut self.visitors[usize::from(who) % 3]
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks.min(self.ticks_left) {
            self.ticks_left -= 1;
            for (index, visitor) in self.visitors.iter_mut().enumerate() {
                match &mut visitor.bot {
                    Some(bot) => bot.tick(&mut visitor.client),
                    None => visitor.client.tick(visitor.input),
                }
                match visitor.cable.carry() {
                    Some(link) if index == 0 => self.server.admit_host(link),
                    Some(link) => self.server.admit(link),
                    None => {}
                }
            }
            self.server.tick();
        }
    }
}
