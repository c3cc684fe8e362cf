//! What many tests start from, or look for.

use crate::{wire::ToServer, *};
use arena_bots::Skill;
use arena_rules::{Outcome, Seat, Settings, Size, Team, Ticks, Tuning};
use dice::Seed;
use net::{Closure, Incoming};

pub fn tuning() -> Tuning {
    Tuning::load("../../../data/arena".as_ref()).unwrap()
}

/// Fast, mighty bots go straight for a Stag that is awake and feeble, so a match takes seconds.
pub fn short_tuning() -> Tuning {
    let mut texts = tuning().texts().map(str::to_owned);
    let mut set = |file: usize, table: &str, key: &str, value: &str| {
        let text = &mut texts[file];
        let table = text.find(table).unwrap();
        let start = table + text[table..].find(&format!("\n{key} = ")).unwrap() + 1;
        let end = start + text[start..].find('\n').unwrap();
        text.replace_range(start..end, &format!("{key} = {value}"));
    };
    set(0, "[player]", "speed", "20");
    set(0, "[player]", "health", "2000");
    set(0, "[player]", "damage_to_rivals_percent", "200");
    set(4, "format", "stag_wakes", "1");
    set(4, "[stag]", "health", "3");
    for weapon in ["[sword]", "[spear]", "[bow]", "[staff]"] {
        let basics = "{ damage = 1000, period = 0.5, reach = 8, knockback = 0.25, price = 40 }";
        set(1, weapon, "basics", basics);
    }
    Tuning::from_texts(texts.each_ref().map(String::as_str)).unwrap()
}

pub fn terms(teams: usize, team_size: usize) -> Terms {
    let settings = Settings { size: Size::Small, ..Settings::new(teams, team_size, "") };
    Terms { settings, skills: [Skill::Veteran; 4], map_seed: None }
}

pub fn config(teams: usize, team_size: usize) -> Config {
    let (terms, dice) = (terms(teams, team_size), Some(Seed::new("test")));
    Config { name: "Test".into(), password: None, terms, wait: None, dice }
}

/// For a server without a host.
pub fn dedicated(teams: usize, team_size: usize) -> Config {
    Config { wait: Some(Ticks::seconds(1)), ..config(teams, team_size) }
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
