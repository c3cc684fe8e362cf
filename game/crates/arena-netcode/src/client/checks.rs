//! A server is a stranger too. What passes here can be shown, and its seats can index tables.

use super::*;
use crate::{lobby::plain_seed, server::MOST_SPECTATORS};

pub(super) fn lobby(lobby: Lobby, own: Option<Seat>) -> Result<Lobby, Failure> {
    let terms = lobby.terms.checked().map_err(|_| Failure::Broken)?;
    let people = people(lobby.people, own, |seat| terms.has(seat))?;
    let spectators =
        lobby.spectators.iter().take(MOST_SPECTATORS).map(|name| NAME.cut(name)).collect();
    Ok(Lobby { name: GAME_NAME.cut(&lobby.name), terms, people, spectators, ..lobby })
}

pub(super) fn news(news: News) -> Result<News, Failure> {
    Ok(match news {
        News::Said { name, team, to_team, text } => {
            let (name, text) = (NAME.cut(&name), CHAT.cut(&text));
            News::Said { name, team, to_team, text }
        }
        News::Pinged { by, at } if by.place < Settings::MOST_SEATS && could_be_on_a_map(at) => news,
        News::Joined(name) => News::Joined(NAME.cut(&name)),
        News::Left(name) => News::Left(NAME.cut(&name)),
        News::NoAdmin => news,
        News::Pinged { .. } | News::Over { .. } => return Err(Failure::Broken),
    })
}

pub(super) fn result(over: News, own: Option<Seat>) -> Result<News, Failure> {
    let News::Over { outcome, length, people: present, map_seed } = over else {
        return Err(Failure::Broken);
    };
    let seats = || outcome.scores.iter().map(|score| score.seat);
    require(
        seats().all(|seat| seat.place < Settings::MOST_SEATS) && seats().is_sorted_by(|a, b| a < b),
    )?;
    if let Some(winner) = outcome.verdict.winner() {
        require(seats().any(|seat| seat.team == winner))?;
    }
    let people = people(present, own, |seat| seats().any(|it| it == seat))?;
    Ok(News::Over { outcome, length, people, map_seed: plain_seed(&map_seed) })
}

/// Each needs a seat of its own that `exists`, which also limits how many there are.
fn people(
    mut people: Vec<Person>,
    own: Option<Seat>,
    exists: impl Fn(Seat) -> bool,
) -> Result<Vec<Person>, Failure> {
    let mut taken = Vec::new();
    for person in &mut people {
        require(exists(person.seat) && !taken.contains(&person.seat))?;
        taken.push(person.seat);
        person.name = NAME.cut(&person.name);
    }
    require(own.is_none_or(|own| taken.contains(&own))).map(|()| people)
}

fn require(holds: bool) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure::Broken) }
}
