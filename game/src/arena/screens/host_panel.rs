//! What the host or an admin does to the game and its people, from the lobby or from a match.

use super::{ArenaMode, Game, Question, Style, TextEntry, people, spectating};
use crate::arena::prelude::*;
use arena_netcode::{Password, Watching};
use strum_macros::IntoStaticStr;

const ADMIN_PASSWORD: Question = Question {
    texts: ["admin-password", "hint-confirm", "admin-password-about"],
    limit: user_text::PASSWORD,
    style: Style::Secret,
};

const DELAY_SECONDS: [u32; 4] = [30, 60, 120, 300];

/// Each has the texts `host-NAME` and `host-NAME-about`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Player,
    Move,
    Remove,
    Ban,
    Lock,
    List,
    Watching,
    Renew,
    EndMatch,
    /// The only one for someone who is no admin.
    SignIn,
}

pub struct HostPanel {
    pub game: Game,
    menu: Menu,
    /// By name, as seats change hands.
    chosen: Option<String>,
    /// The row that asks to be confirmed once more.
    asked: Option<Row>,
    /// The row that has just done its work.
    done: Option<Row>,
}

/// Whether the player has anything to do on it.
pub fn is_offered(session: &Session) -> bool {
    !session.is_local()
        && (session.is_admin() || session.client.lobby().is_some_and(|it| it.has_admin_password))
}

pub fn open() -> Next {
    Next::at_once(|cx| match cx.modes.get::<ArenaMode>().game.upgrade() {
        Some(game) => Next::overlay(HostPanel {
            game,
            menu: Menu::default(),
            chosen: None,
            asked: None,
            done: None,
        }),
        None => Next::title(),
    })
}

pub fn rows(session: &Session) -> Vec<Row> {
    use Row::*;
    match (session.is_admin(), session.client.stage()) {
        (false, _) => vec![SignIn],
        (true, Stage::Lobby) => vec![Player, Move, Remove, Ban, Lock, List, Watching, Renew],
        (true, _) => vec![Player, Remove, Ban, Lock, List, Watching, Renew, EndMatch],
    }
}

impl HostPanel {
    fn chosen<'a>(&self, session: &'a Session) -> Option<&'a Person> {
        session.people().iter().find(|person| Some(&person.name) == self.chosen.as_ref())
    }

    fn chosen_spectator<'a>(&self, session: &'a Session) -> Option<&'a String> {
        session.spectators().iter().find(|&name| Some(name) == self.chosen.as_ref())
    }

    /// None where the row has nothing to order.
    fn command(&self, row: Row, forwards: bool, session: &Session) -> Option<Command> {
        let (lobby, chosen) = (session.client.lobby()?, self.chosen(session));
        let other =
            chosen.filter(|person| !person.is_host && Some(person.seat) != session.client.seat());
        Some(match row {
            Row::Move => {
                // To the next team: to its first free seat, or else in exchange for its last player.
                let from = chosen?.seat;
                let team = menu::cycle(lobby.terms.settings.playing_teams(), from.team, forwards);
                let seats = || lobby.terms.seats().filter(|seat| seat.team == team);
                let free =
                    seats().find(|&seat| lobby.people.iter().all(|person| person.seat != seat));
                Command::Move { from, to: free.or(seats().last())? }
            }
            Row::Remove | Row::Ban if let Some(name) = self.chosen_spectator(session) => {
                Command::RemoveSpectator { name: name.clone(), is_banned: row == Row::Ban }
            }
            Row::Watching => {
                let delays =
                    DELAY_SECONDS.map(|seconds| Watching::Delayed(Ticks::from_seconds(seconds)));
                let teams = lobby.terms.settings.playing_teams().map(Watching::Team);
                Command::Watching(menu::cycle(
                    delays.into_iter().chain(teams),
                    lobby.watching,
                    forwards,
                ))
            }
            Row::Remove => Command::Remove(other?.seat),
            Row::Ban => Command::Ban(other?.seat),
            Row::Lock => Command::Lock(!lobby.is_locked),
            Row::List => Command::List(!lobby.is_listed),
            Row::Renew => Command::RenewInvite,
            Row::EndMatch => Command::EndMatch,
            Row::Player | Row::SignIn => return None,
        })
    }

    fn value(&self, row: Row, session: &Session, text: &Text) -> Option<String> {
        let (lobby, chosen) = (session.client.lobby()?, self.chosen(session));
        Some(match row {
            Row::Watching => spectating::describe(lobby.watching, text),
            Row::Player if let Some(name) = self.chosen_spectator(session) => {
                names::about(text, "host-spectator", name)
            }
            Row::Player => chosen.map_or("-".into(), |person| person.name.clone()),
            Row::Move => {
                chosen.map_or("-".into(), |person| names::name(text, "team", person.seat.team))
            }
            Row::Lock => menu::switch(text, lobby.is_locked),
            Row::List => menu::switch(text, lobby.is_listed),
            _ => return None,
        })
    }
}

fn sign_in(game: Game) -> Next {
    Next::overlay(TextEntry::new(ADMIN_PASSWORD, move |typed, _| {
        Password::of(Some(&typed))
            .into_iter()
            .for_each(|password| game.borrow_mut().sign_in(password));
        Next::back()
    }))
}

impl Screen for HostPanel {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let game = self.game.clone();
        let session = &mut *game.borrow_mut();
        let (rows, before) = (rows(session), self.menu.selected);
        let is_chosen = self.menu.respond(rows.len(), cx).is_some();
        if self.menu.selected != before {
            (self.asked, self.done) = (None, None);
        }
        if cx.goes_back() {
            return Some(Next::back());
        }
        let (forwards, row) = (menu::turn(cx.gesture)?, *rows.get(self.menu.selected)?);
        let is_final = matches!(row, Row::Remove | Row::Ban | Row::Renew | Row::EndMatch);
        match (row, self.command(row, forwards, session)) {
            (Row::SignIn, _) => return is_chosen.then(|| sign_in(self.game.clone())),
            (Row::Player, _) => {
                // The player comes last, being the least likely.
                let others =
                    session.others().map(|person| &person.name).chain(session.spectators());
                let names = others.chain(session.me().map(|me| &me.name)).map(Some);
                self.chosen =
                    menu::cycle([None].into_iter().chain(names), self.chosen.as_ref(), forwards)
                        .cloned();
            }
            _ if is_final && !is_chosen => return None,
            (_, None) => cx.play(menu::REFUSE),
            _ if is_final && self.asked.replace(row) != Some(row) => {}
            (_, Some(command)) => {
                session.client.ask(command);
                (self.asked, self.done) = (None, Some(row));
            }
        }
        cx.cues.extend((!is_chosen).then_some(Cue::Play(menu::MOVE)));
        None
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, session) = (painter.text, &*self.game.borrow());
        let [body, _, note] = page::frame(painter, "row-manage").rows([Fill, Px(4), Px(24)]);
        let ([list, _, seats], rows) = (body.columns([Fill, Px(8), Px(220)]), rows(session));
        let (list, height) = page::ruled_plate(painter, list, rows.len());
        for (item, &row) in rows.iter().enumerate() {
            let (area, value) = (list.row(item, height), self.value(row, session, text));
            let [label, right] = area.columns([Fill, Px(value.as_ref().map_or(0, |_| 184))]);
            let color = self.menu.row(painter, item, area);
            let has_nobody =
                matches!(row, Row::Remove | Row::Ban) && self.command(row, true, session).is_none();
            let color = if has_nobody && item != self.menu.selected { GREY } else { color };
            painter.row_label(&format!("host-{}", names::id_of(row)), label, color);
            if let Some(value) = value {
                let between = menu::draw_arrows(painter, Some(item), right);
                painter.write(&value, between, color.centered().may_be_cut());
            }
        }
        people::draw(painter, session, seats, false);
        let row = rows[self.menu.selected.min(rows.len() - 1)];
        let (id, color) = match row {
            _ if self.asked == Some(row) => ("host-sure".into(), ORANGE),
            Row::SignIn if session.was_refused_as_an_admin => ("admin-refused".into(), ORANGE),
            Row::Renew | Row::Ban if self.done == Some(row) => ("host-renewed".into(), LIME),
            _ => (format!("host-{}-about", names::id_of(row)), SILVER),
        };
        page::note(painter, note, &text.get(&id), color);
        painter.footer(&[painter.choose(), painter.confirm(), painter.back()]);
    }
}
