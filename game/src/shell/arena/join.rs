//! Finding a game to join: by an invite, or among those on the LAN. A game that fails ends here too,
//! with the reason and what to try.

use super::Way;
use crate::{
    arena::{
        sheets,
        sheets::Sign,
        view::{names, portraits},
    },
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Gesture, PASTE, clipboard},
        render::{
            palette::{CYAN, ORANGE, SILVER},
            sheet::{Frame, Icon},
        },
        text::Text,
    },
    shell::{
        menu,
        menu::Menu,
        page,
        page::cards::Card,
        routes::Route,
        text_entry::{Entry, Question, Style, TextEntry},
    },
    ui::paint::{
        painter::{Painter, Pen, point},
        words::Words,
    },
};
use arena_netcode::Failure;
use arena_rules::Team;
use net::{Found, Invite, Scout};
use std::net::SocketAddr;

const INVITE: Question = Question {
    texts: ["join-type", "menu-join", "join-about"],
    limit: net::INVITE,
    style: Style::Plain,
};

/// The question that follows a `failure`, if a password would mend that.
fn password_question(failure: Failure) -> Option<Question> {
    let about = match failure {
        Failure::NeedsPassword => "failure-needs-password",
        Failure::WrongPassword => "failure-wrong-password",
        _ => return None,
    };
    Some(Question { texts: ["password", "menu-join", about], ..super::NEW_PASSWORD })
}

enum Item<'a> {
    Again(&'a Invite),
    Trust(&'a Invite),
    Paste,
    Type,
    Game(&'a Found),
}

impl Item<'_> {
    /// Its icon, its label, and any address that it leads to.
    fn look(&self, text: &Text) -> (Frame, String, &str) {
        match self {
            Self::Again(invite) => (sheets::arrow(0), text.get("join-again"), &invite.address),
            Self::Trust(invite) => (Icon::Warning.into(), text.get("join-trust"), &invite.address),
            Self::Paste => (Icon::Key.into(), text.get("join-paste"), ""),
            Self::Type => (Icon::Door.into(), text.get("join-type"), ""),
            Self::Game(game) => (Sign::Person.into(), game.name.clone(), &game.invite.address),
        }
    }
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
        let locked = last.clone().and_then(|(it, invite)| Some((password_question(it)?, invite)));
        Self {
            scout: if is_on_loopback { None } else { Scout::start().ok() },
            found: Vec::new(),
            trouble,
            last,
            entry: locked.map(|(question, invite)| (TextEntry::new(question), Some(invite))),
            menu: Menu::default(),
        }
    }

    fn items(&self) -> Vec<Item<'_>> {
        // A fingerprint that came with the invite is not ours to overrule.
        let changed = self.last.iter().filter(|(it, invite)| {
            *it == Failure::WrongFingerprint && invite.fingerprint.is_none()
        });
        // A removal holds for that game.
        let again = self
            .last
            .iter()
            .filter(|(it, _)| *it != Failure::Kicked)
            .map(|(_, invite)| Item::Again(invite));
        let retries = again.chain(changed.map(|(_, invite)| Item::Trust(invite)));
        retries.chain([Item::Paste, Item::Type]).chain(self.found.iter().map(Item::Game)).collect()
    }

    /// `trouble` is the text for there being no `invite`.
    fn dial(
        &mut self,
        invite: Option<Invite>,
        trouble: &str,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if invite.is_none() {
            self.trouble = Some(trouble.into());
            cues.push(Cue::Play(Sfx::Bump));
        }
        Some(Route::Arena(Way::Dial(invite?, None)))
    }

    /// The player has not seen what the clipboard holds, so only a whole invite is dialled.
    fn paste(&mut self, cues: &mut Vec<Cue>) -> Option<Route> {
        self.dial(Invite::find_in(&clipboard::paste()), "join-no-invite", cues)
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
                (Entry::Typed(text), None) => {
                    let invite = Invite::find_in(&text).or(text.parse().ok());
                    self.dial(invite, "join-bad-invite", cues)
                }
            };
        }
        if gesture.letter == Some(PASTE) {
            return self.paste(cues);
        }
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        let count = self.items().len();
        let chosen = self.menu.respond(count, gesture, cues)?;
        match self.items()[chosen] {
            Item::Again(invite) => Some(Route::Arena(Way::Dial(invite.clone(), None))),
            Item::Game(game) => Some(Route::Arena(Way::Pick(game.invite.clone()))),
            Item::Trust(invite) => Some(Route::Arena(Way::Trust(invite.clone()))),
            Item::Paste => self.paste(cues),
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
        let list = (items.len(), page::draw_side_plate(painter));
        page::draw_list(painter, self.menu, list, time, |painter, row, area, pen| {
            let (icon, label, address) = items[row].look(text);
            let address = painter.font.shorten(address, 116);
            let label = painter.font.shorten(&label, area.w() - 62 - painter.font.width(&address));
            painter.sprite(icon, area.position + point(24, 3));
            painter.text(&label, area.position + point(46, 4), pen);
            let end = area.position + point(area.w() - 8, 4);
            painter.text(&address, end, Pen::new(SILVER).right_aligned());
        });
        self.draw_network(painter, text);
        let (note, color) =
            self.trouble.as_deref().map_or(("join-about", SILVER), |id| (id, ORANGE));
        page::draw_note(painter, page::SIDE_NOTE, &text.get(note), color);
        painter.footer(&[words.confirm(), words.back()]);
    }

    /// What the search of the LAN has come to, under a picture of the teams round a fire.
    fn draw_network(&self, painter: &mut Painter, text: &Text) {
        let card = Card::scenic(painter, page::SIDE_CARD, 140, (sheets::BACKDROP, point(112, 276)));
        for (team, (x, y)) in Team::ALL.into_iter().zip([(-86, 32), (4, 20), (36, 34), (68, 24)]) {
            painter.sprite_centered(portraits::player(team), card.middle() + point(x, y));
        }
        let about = match (&self.scout, self.found.is_empty()) {
            (_, false) => "join-found",
            (Some(_), true) => "join-seeking",
            (None, true) => "join-cannot-seek",
        };
        card.say(painter, (&text.get("join-network"), CYAN), &text.get(about));
    }
}
