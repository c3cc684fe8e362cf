//! The events that a team has witnessed, until its next view.

use super::{Outlook, bodies::MASKED, names::Key};
use crate::{prelude::*, world::News};
use std::collections::VecDeque;

/// Beyond this the oldest are forgotten, so that a team that never looks takes no more memory.
const MOST_KEPT: usize = 1024;

/// An event with a blank id, and the body that it is about.
type Witnessed = (Event, Option<(Body, Key)>);

#[derive(Clone, Debug, Default)]
pub struct PendingEvents {
    kept: VecDeque<Witnessed>,
    fresh: Vec<Witnessed>,
}

impl PendingEvents {
    pub fn observe(&mut self, outlook: Outlook) {
        for news in &outlook.world.news {
            witness(outlook, news, &mut self.fresh);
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

fn witness(outlook: Outlook, news: &News, fresh: &mut Vec<Witnessed>) {
    match *news {
        News::Body { who, event, masked } => {
            if let Some((key, body)) = outlook.sighting(who)
                && let Some(event) = if key.form == MASKED { masked } else { Some(event) }
            {
                fresh.push((event, Some((body, key))));
            }
        }
        News::Death(who) => {
            if let Some((_, Body { kind, at, .. })) = outlook.sighting(who) {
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
