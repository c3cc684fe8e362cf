//! Finding a game to join: by an invite, or among those on the LAN. A game that fails ends here too,
//! with the reason and what to try.

use super::{Joining, OnlineMode, dial, named};
use crate::{
    engine::{
        input::{PASTE, clipboard},
        online::joining,
        platform::IS_BROWSER,
    },
    ui::{input_guard::InputGuard, page::ListRow, prelude::*, screens::text_entry::*},
};
use net::{Found, GameFinder, Invite};
use online::{Failure, Game, Recent};

const MOST_RECENT: usize = 5;
const INVITE: Question = Question {
    texts: ["join-type", "menu-join", "join-type-about"],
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
    Recent(&'a Recent),
}

impl Item<'_> {
    fn row(&self, text: &Text) -> ListRow {
        let (icon, name, detail): (Frame, _, String) = match self {
            Self::Again(invite) => {
                (Icon::Right.into(), text.get("join-again"), invite.place().into())
            }
            Self::Trust(invite) => {
                (Icon::Warning.into(), text.get("join-trust"), invite.place().into())
            }
            Self::Paste => (Icon::Key.into(), text.get("join-paste"), String::new()),
            Self::Type => (Icon::Door.into(), text.get("join-type"), String::new()),
            Self::Game(Found { listing: game, .. }) => {
                let state = match game {
                    _ if game.is_locked => "join-locked",
                    _ if game.is_playing => "join-playing",
                    _ => "join-waiting",
                };
                let icon =
                    if game.is_locked || game.has_password { Icon::Lock } else { Icon::Person };
                let mode = game.game.parse().map(|it: Game| text.get(&format!("menu-{it}")));
                (
                    icon.into(),
                    game.name.clone(),
                    format!(
                        "{} {}/{} {}",
                        mode.unwrap_or_default(),
                        game.people,
                        game.seats,
                        text.get(state)
                    ),
                )
            }
            Self::Recent(server) => {
                (Icon::Hourglass.into(), server.name.clone(), server.invite.place().into())
            }
        };
        ListRow { icon: Some(icon), name, detail }
    }
}

pub struct Join {
    mode: &'static OnlineMode,
    finder: Option<GameFinder>,
    pub found: Vec<Found>,
    recent: Vec<Recent>,
    reading: Option<Task<Vec<Recent>>>,
    /// The text that says what went wrong.
    pub trouble: Option<String>,
    /// What was dialled, and how that failed.
    last: Option<(Failure, Invite)>,
    /// As the options have it.
    watches: bool,
    guard: InputGuard,
    menu: Menu,
}

/// The row of a mode's menu that leads here.
pub fn choice(mode: &'static OnlineMode) -> Choice {
    let open = move || Next::run(move |cx| Ok(Next::push(Join::new(mode, cx))));
    Choice::new("menu-join", move || named(open))
}

/// For a game that has failed, with what was `dialled` for it.
pub fn after_a_failure(
    mode: &'static OnlineMode,
    failure: Failure,
    dialled: Option<Invite>,
    follows_play: bool,
) -> Next {
    Next::run(move |cx| {
        let is_played = |it: &&OnlineMode| Some(it.game) == failure.other_game();
        let other = cx.modes.all.iter().filter_map(|it| it.online()).find(is_played);
        if let (Some(other), Some(invite)) = (other, &dialled)
            && !cx.modes.online.is_redirected
        {
            return Ok(super::call(other, invite.clone(), None, |_| {}, true));
        }
        let join = Next::push(Join {
            trouble: Some(format!("failure-{}", <&str>::from(failure))),
            last: dialled.clone().map(|invite| (failure, invite)),
            guard: if follows_play { InputGuard::after(mode.scope) } else { InputGuard::default() },
            ..Join::new(mode, cx)
        });
        let Some((question, invite)) = password_question(failure).zip(dialled) else {
            return Ok(join);
        };
        Ok(join.then(Next::overlay(TextEntry::new(question, move |password, _| {
            Next::leave().then(dial(mode, invite.clone(), Some(password), |_| {}))
        }))))
    })
}

fn type_invite() -> Next {
    Next::overlay(TextEntry::new(INVITE, |text, _| {
        let invite = Invite::find_in(&text).or(text.parse().ok());
        Next::back()
            .then(Next::tell(|join: &mut Join, cx| join.dial(invite, "join-bad-invite", cx)))
    }))
}

impl Join {
    fn new(mode: &'static OnlineMode, cx: &Context) -> Self {
        let (options, folders) = (&cx.modes.online.options, cx.profile.folders.clone());
        Self {
            mode,
            finder: if options.is_on_loopback() { None } else { GameFinder::start().ok() },
            found: Vec::new(),
            recent: Vec::new(),
            reading: folders.map(|folders| Task::spawn(async move || joining::recent(&folders))),
            trouble: None,
            last: None,
            watches: options.watches,
            guard: InputGuard::default(),
            menu: Menu::default(),
        }
    }

    fn items(&self) -> Vec<Item<'_>> {
        let mut items = Vec::new();
        if let Some((failure, invite)) = &self.last {
            // Trying again would end the same.
            items.extend(
                (!matches!(failure, Failure::Banned | Failure::NeedsInvite))
                    .then_some(Item::Again(invite)),
            );
            // A fingerprint that came with the invite is not ours to overrule.
            let has_changed = *failure == Failure::WrongFingerprint && invite.fingerprint.is_none();
            items.extend(has_changed.then_some(Item::Trust(invite)));
        }
        items
            .extend([Item::Paste, Item::Type].into_iter().chain(self.found.iter().map(Item::Game)));
        let is_listed = |server: &&Recent| {
            self.found.iter().any(|game| game.invite.fingerprint == server.invite.fingerprint)
        };
        items.extend(
            self.recent.iter().filter(|it| !is_listed(it)).take(MOST_RECENT).map(Item::Recent),
        );
        items
    }

    /// `trouble` is the text for there being no `invite`.
    fn dial(&mut self, invite: Option<Invite>, trouble: &str, cx: &mut Context) -> Option<Next> {
        if invite.is_none() {
            self.trouble = Some(trouble.into());
            cx.play(menu::REFUSE);
        }
        Some(Next::leave().then(dial(self.mode, invite?, None, |_| {})))
    }

    /// The player has not seen what the clipboard holds, so only a whole invite is dialled.
    fn paste(&mut self, text: &str, cx: &mut Context) -> Option<Next> {
        self.dial(Invite::find_in(text), "join-no-invite", cx)
    }

    /// What the search of the LAN has come to.
    fn draw_network(&self, painter: &mut Painter, area: Area) {
        let card = (self.mode.card)(painter, area, 4);
        let about = match (&self.finder, self.found.is_empty()) {
            (_, false) => "join-found",
            (Some(_), true) => "join-seeking",
            (None, true) if IS_BROWSER => "join-in-a-browser",
            (None, true) => "join-cannot-seek",
        };
        card.say(painter, (&painter.text.get("join-network"), CYAN), &painter.text.get(about));
    }
}

impl Screen for Join {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.guard.filter(cx);
        self.recent.extend(Task::take(&mut self.reading).into_iter().flatten());
        if let Some(finder) = &self.finder {
            self.found = finder.games();
        }
        if cx.gesture.letter == Some(PASTE) {
            return self.paste(&clipboard::paste(), cx);
        }
        if cx.goes_back() {
            return Some(Next::back());
        }
        self.watches ^= cx.retries();
        cx.modes.online.options.watches = self.watches;
        let count = self.items().len();
        let chosen = self.menu.respond(count, cx)?;
        let (invite, prepare): (_, fn(&mut Joining)) = match self.items()[chosen] {
            Item::Again(invite) | Item::Recent(Recent { invite, .. }) => (invite, |_| {}),
            Item::Game(game) => (&game.invite, Joining::doubt_the_fingerprint),
            Item::Trust(invite) => (invite, Joining::forget),
            Item::Paste => return self.paste(&clipboard::ask()?, cx),
            Item::Type => return Some(type_invite()),
        };
        Some(Next::leave().then(dial(self.mode, invite.clone(), None, prepare)))
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(self.mode.music);
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, items) = (painter.text, self.items());
        let row = |item: usize| items[item].row(text);
        let (note, color) =
            self.trouble.as_deref().map_or(("join-about", SILVER), |id| (id, ORANGE));
        let list = (self.menu, items.len());
        let card = page::list_and_card(
            painter,
            &text.get(if self.watches { "join-watching" } else { "menu-join" }),
            list,
            row,
            (&text.get(note), color),
        );
        self.draw_network(painter, card);
        let other = painter.hint(
            &[Button::Retry],
            if self.watches { "hint-play-instead" } else { "hint-watch-instead" },
        );
        painter.footer(&[painter.confirm(), other, painter.back()]);
    }
}
