//! Finding a game to join: by an invite, or among those on the LAN. A game that fails ends here too,
//! with the reason and what to try.

use super::Way;
use crate::{
    arena::show::names,
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        clipboard,
        input::{Gesture, PASTE},
        painter::{Painter, Pen, point},
        palette::{GREY, ORANGE, SILVER},
        words::Words,
    },
    shell::{
        Route,
        menu::{self, Menu},
        page,
        text_entry::{Entry, Question, TextEntry},
    },
};
use host::Failure;
use net::{Found, Invite, Scout};
use std::net::SocketAddr;

const ROWS: usize = 8;
const INVITE: Question = Question {
    texts: ["join-type", "menu-join", "join-about"],
    longest: 300,
    is_in_capitals: false,
};
const PASSWORD: Question = Question {
    texts: ["password", "menu-join", "failure-wrong-password"],
    longest: 64,
    is_in_capitals: false,
};

enum Item<'a> {
    Again(&'a Invite),
    Trust(&'a Invite),
    Paste,
    Type,
    Game(&'a Found),
}

pub struct Join {
    scout: Option<Scout>,
    pub found: Vec<Found>,
    /// The text that says what went wrong.
    pub trouble: Option<String>,
    /// What was dialled, and how that failed.
    last: Option<(Failure, Invite)>,
    /// For a password if it has an invite, and else for an invite.
    entry: Option<(TextEntry, Option<Invite>)>,
    menu: Menu,
}

impl Join {
    pub fn new(failed: Option<(Failure, Option<Invite>)>, bind: Option<SocketAddr>) -> Self {
        let is_on_loopback = bind.is_some_and(|address| address.ip().is_loopback());
        let trouble =
            failed.as_ref().map(|(failure, _)| format!("failure-{}", names::id_of(failure)));
        let last = failed.and_then(|(failure, invite)| Some((failure, invite?)));
        let locked = last.clone().filter(|(failure, _)| *failure == Failure::WrongPassword);
        Self {
            scout: if is_on_loopback { None } else { Scout::start().ok() },
            found: Vec::new(),
            trouble,
            last,
            entry: locked.map(|(_, invite)| (TextEntry::new(PASSWORD), Some(invite))),
            menu: Menu::default(),
        }
    }

    fn items(&self) -> Vec<Item<'_>> {
        // A fingerprint that came with the invite is not ours to overrule.
        let changed = self.last.iter().filter(|(it, invite)| {
            *it == Failure::WrongFingerprint && invite.fingerprint.is_none()
        });
        let again = self.last.iter().map(|(_, invite)| Item::Again(invite));
        let retries = again.chain(changed.map(|(_, invite)| Item::Trust(invite)));
        retries.chain([Item::Paste, Item::Type]).chain(self.found.iter().map(Item::Game)).collect()
    }

    fn dial(&mut self, text: &str, cues: &mut Vec<Cue>) -> Option<Route> {
        let invite = text.parse().ok();
        if invite.is_none() {
            self.trouble = Some("join-bad-invite".into());
            cues.push(Cue::Play(Sfx::Bump));
        }
        Some(Route::Arena(Way::Dial(invite?, None)))
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        if let Some(scout) = &self.scout {
            self.found = scout.games();
        }
        if let Some((entry, _)) = &mut self.entry {
            let answer = entry.respond(gesture, cues)?;
            return match (answer, self.entry.take()?.1) {
                (Entry::Cancelled, _) => None,
                (Entry::Typed(password), Some(invite)) => {
                    Some(Route::Arena(Way::Dial(invite, Some(password))))
                }
                (Entry::Typed(invite), None) => self.dial(&invite, cues),
            };
        }
        if gesture.letter == Some(PASTE) {
            return self.dial(&clipboard::paste(), cues);
        }
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        let count = self.items().len();
        let chosen = self.menu.respond(count, gesture, cues)?;
        match self.items()[chosen] {
            Item::Again(invite) | Item::Game(Found { invite, .. }) => {
                Some(Route::Arena(Way::Dial(invite.clone(), None)))
            }
            Item::Trust(invite) => Some(Route::Arena(Way::Trust(invite.clone()))),
            Item::Paste => self.dial(&clipboard::paste(), cues),
            Item::Type => {
                self.entry = Some((TextEntry::new(INVITE), None));
                None
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        if let Some((entry, _)) = &self.entry {
            return entry.draw(painter, words, time);
        }
        let (text, items) = (words.text, self.items());
        page::draw_frame(painter, &text.get("menu-join"));
        page::draw_list(
            painter,
            self.menu,
            (items.len(), ROWS),
            (54, time),
            |painter, row, area, pen| {
                let (label, address) = match items[row] {
                    Item::Again(invite) => (text.get("join-again"), &invite.address[..]),
                    Item::Trust(invite) => (text.get("join-trust"), &invite.address[..]),
                    Item::Paste => (text.get("join-paste"), ""),
                    Item::Type => (text.get("join-type"), ""),
                    Item::Game(game) => (game.name.clone(), &game.invite.address[..]),
                };
                painter.text(&painter.font.shorten(&label, 300), area.position + point(28, 4), pen);
                let end = area.position + point(area.w() - 10, 4);
                painter.text(
                    &painter.font.shorten(address, 200),
                    end,
                    Pen::new(GREY).right_aligned(),
                );
            },
        );
        if self.found.is_empty() {
            let id = if self.scout.is_some() { "join-seeking" } else { "join-cannot-seek" };
            painter.text(&text.get(id), point(320, 200), Pen::new(GREY).centered());
        }
        let (note, color) =
            self.trouble.as_deref().map_or(("join-about", SILVER), |id| (id, ORANGE));
        page::draw_note(painter, 266, &text.get(note), color);
        painter.footer(&[words.confirm(), words.back()]);
    }
}
