//! The events that a team has witnessed, until its next view.

use super::{Outlook, names::Key};
use crate::{Body, Event, Id, world::News};
use std::collections::VecDeque;

/// Beyond this the oldest are forgotten, so that a team that never looks takes no more memory.
const MOST_KEPT: usize = 1024;

/// An event with a blank id, and the body that it is about.
type Tiding = (Event, Option<(Body, Key)>);

#[derive(Clone, Debug, Default)]
pub struct PendingEvents {
    kept: VecDeque<Tiding>,
    fresh: Vec<Tiding>,
}

impl PendingEvents {
    pub fn observe(&mut self, outlook: Outlook) {
        for news in &outlook.world.news {
            knowledge(outlook, news, &mut self.fresh);
        }
        // The order in which the rules ran would tell players from creatures.
        self.fresh.sort_unstable();
        self.kept.extend(self.fresh.drain(..));
        self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));
    }

    pub fn hand_over(&mut self, mut id: impl FnMut(Key) -> Id) -> Vec<Event> {
        let named = self.kept.drain(..).map(|(mut event, about)| {
            if let Event::Attacked { who }
            | Event::Hurt { who, .. }
            | Event::Blocked { who }
            | Event::Activated { who, .. } = &mut event
                && let Some((_, key)) = about
            {
                *who = id(key);
            }
            event
        });
        named.collect()
    }
}

fn knowledge(outlook: Outlook, news: &News, fresh: &mut Vec<Tiding>) {
    match *news {
        News::Body { who, event, masked } => {
            if let Some(seen) = outlook.sighting(who)
                && let Some(event) = if seen.is_deceived { masked } else { Some(event) }
            {
                fresh.push((event, Some((seen.body, seen.key))));
            }
        }
        News::Death(who) => {
            if let Some(Body { kind, at, .. }) = outlook.sighting(who).map(|seen| seen.body) {
                fresh.push((Event::Died { kind, at }, None));
            }
        }
        News::Landing(ref threat) => {
            outlook.grounds(threat, |_, at, shape| fresh.push((Event::Landed { at, shape }, None)));
        }
        News::Place(at, event) if outlook.sees(at) => fresh.push((event, None)),
        News::Team(team, event) if team == outlook.team => fresh.push((event, None)),
        News::All(event) => fresh.push((event, None)),
        News::Place(..) | News::Team(..) => {}
    }
}
