//! What many tests start from, or look for.

use crate::{wire::ToServer, *};
use arena_bots::Skill;
use arena_rules::{Outcome, Seat, Settings, Size, Team, Ticks, Tuning};
use dice::Seed;
use net::{Closure, Incoming, Link};

pub fn tuning() -> Tuning {
    Tuning::load(&disk::Disk, "../../../data/arena".as_ref()).unwrap()
}

/// A match takes seconds.
pub fn short_tuning() -> Tuning {
    Tuning::load(&disk::Disk, &test_bench::short_match_data(20).path().join("arena")).unwrap()
}

pub fn terms(teams: usize, team_size: usize) -> Terms {
    let settings = Settings { size: Size::Small, ..Settings::new(teams, team_size, "") };
    Terms { skills: [Skill::Veteran; 4], ..Terms::new(settings) }
}

pub fn config(teams: usize, team_size: usize) -> Config {
    let (terms, dice) = (terms(teams, team_size), Some(Seed::new("test")));
    Config { dice, ..Config::new("Test", terms) }
}

pub fn with_password(password: &str, config: Config) -> Config {
    Config { access: Access { password: Some(password.into()), ..Access::default() }, ..config }
}

/// For a server without a host.
pub fn dedicated(teams: usize, team_size: usize) -> Config {
    Config { wait: Some(Ticks::from_seconds(1)), ..config(teams, team_size) }
}

pub fn hello(name: &str) -> Hello {
    Hello { name: name.into(), ..Hello::default() }
}

pub fn seat(team: Team, place: u8) -> Seat {
    Seat { team, place }
}

pub fn outcomes(news: &[News]) -> Vec<&Outcome> {
    news.iter()
        .filter_map(|it| if let News::Over { outcome, .. } = it { Some(outcome) } else { None })
        .collect()
}

/// How the peer has closed the link, if it has.
pub fn refusal(link: &Link) -> Option<Failure> {
    std::iter::from_fn(|| link.poll()).find_map(|incoming| match incoming {
        Incoming::Closed(closure @ Closure::Said(_)) => Some(Failure::of(&closure)),
        _ => None,
    })
}

pub fn send_request(link: &Link, request: Request) {
    link.send(&wire::encode(&ToServer::Request(request)));
}
