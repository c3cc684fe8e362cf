//! Where two players meet between duels, and their spectators wait.

use super::{Game, ONLINE, combat};
use crate::{
    duel::{
        online::OnlineSession,
        prelude::*,
        screens::{
            DuelMode, follow_music_keys, loading::with_assets, selection, terms, terms::Row,
        },
    },
    ui::online::{InviteRow, Leaving, join},
};
use duel_netcode::{Client, Player, Room, Terms};
use std::{cell::RefCell, rc::Rc, sync::Arc};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Ready,
    Invite,
    Stage,
    Turn,
}

pub struct DuelLobby {
    pub game: Game,
    assets: Arc<DuelAssets>,
    menu: Menu,
    /// The number of the last duel that was shown.
    shown: Option<u32>,
    /// The fighter that was picked last.
    fighter: usize,
    invite: InviteRow,
    leaving: Leaving,
    /// The computer has the player's seat, and has picked for the next duel.
    has_picked: bool,
}

pub fn open(begin: impl FnOnce(&Roster) -> Result<OnlineSession, Notice> + Send + 'static) -> Next {
    with_assets(|assets, _| {
        let begin = async move |_| Ok((begin(&assets.roster)?, assets));
        Ok(Next::load(begin, |(session, assets), cx| {
            let game = Rc::new(RefCell::new(session));
            cx.modes.get::<DuelMode>().game = Rc::downgrade(&game);
            Ok(Next::push(DuelLobby {
                game,
                assets,
                menu: Menu::default(),
                shown: None,
                fighter: 0,
                invite: InviteRow::default(),
                leaving: Leaving::default(),
                has_picked: false,
            }))
        }))
    })
}

/// Tells the lobby, which must then be on top, that the player is ready with `fighter`.
pub fn ready_with(fighter: usize) -> Next {
    Next::tell(move |lobby: &mut DuelLobby, _| {
        lobby.fighter = fighter;
        lobby.game.borrow().client.pick(Some(fighter));
        None
    })
}

fn me(client: &Client) -> Option<&Player> {
    client.room()?.players[client.seat()?.index()].as_ref()
}

fn items(client: &Client) -> Vec<Item> {
    client
        .seat()
        .map(|_| Item::Ready)
        .into_iter()
        .chain([Item::Invite, Item::Stage, Item::Turn])
        .collect()
}

impl DuelLobby {
    fn respond(&mut self, session: &OnlineSession, cx: &mut Context) -> Option<Next> {
        let (client, items) = (&session.client, items(&session.client));
        let (old, is_chosen) = (client.room()?.terms, self.menu.respond(items.len(), cx).is_some());
        let forwards = menu::turn(cx.gesture)?;
        match items[self.menu.selected.min(items.len() - 1)] {
            Item::Ready | Item::Invite if !is_chosen => {}
            Item::Ready if me(client)?.pick.is_some() => client.pick(None),
            Item::Ready => return Some(selection::for_oneself(self.fighter, ready_with)),
            Item::Invite => self.invite.copy(session.invite(), &cx.profile.settings),
            _ if client.seat() != Some(Seat::One) => cx.play(menu::REFUSE),
            Item::Stage => client.propose(Terms {
                stage: terms::turn_stage(old.stage, &self.assets.roster, forwards),
                ..old
            }),
            Item::Turn => {
                client.propose(Terms { turn: menu::cycle(Terms::TURNS, old.turn, forwards), ..old })
            }
        }
        None
    }

    fn row(&self, item: Item, session: &OnlineSession, room: &Room, text: &Text) -> Row {
        let turns = session.client.seat() == Some(Seat::One);
        match item {
            Item::Ready if me(&session.client).is_some_and(|me| me.pick.is_some()) => {
                Row::plain("room-unready")
            }
            Item::Ready => Row::plain("select-own"),
            Item::Invite => Row {
                id: "row-invite",
                value: self.invite.value(session.invite(), text),
                turns: false,
            },
            Item::Stage => terms::stage_row(room.terms.stage, turns, &self.assets, text),
            Item::Turn => Row {
                id: "terms-turn",
                value: text.count("terms-seconds", room.terms.turn.seconds()),
                turns,
            },
        }
    }

    fn note(&self, client: &Client, room: &Room) -> &'static str {
        match me(client) {
            _ if self.leaving.has_asked_once => "room-leaving",
            _ if !client.is_connected() => "duel-reconnecting",
            None => "duel-watching",
            Some(_) if room.players[1].is_none() => "duel-invite-a-rival",
            Some(me) if me.pick.is_some() => "duel-waiting",
            Some(_) => "duel-get-ready",
        }
    }

    fn draw_player(&self, painter: &mut Painter, player: Option<&Player>, area: Area) {
        let [frame, _, words] = area.columns([Px(54), Px(6), Fill]);
        let [name, state, wins] = words.centered(point(words.w(), 48)).rows([Px(16); 3]);
        painter.panel(Skin::Slot, frame.centered(point(54, 54)));
        let Some(player) = player else { return painter.label("duel-free-seat", state, GREY) };
        let portrait = player.pick.map(|pick| self.assets.looks[pick].portrait.frame(0, 0));
        painter.icon(portrait.unwrap_or(Icon::Person.into()), frame);
        painter.write(&player.name, name, YELLOW.may_be_cut());
        match (player.awaited, player.pick) {
            (Some(_), _) => painter.label("duel-cut-off", state, ORANGE),
            (_, Some(_)) => painter.label("duel-ready", state, LIME),
            _ => painter.label("duel-choosing", state, SILVER),
        }
        painter.write(&painter.text.count("duel-wins", player.wins), wins, WHITE.may_be_cut());
    }
}

impl Screen for DuelLobby {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        let game = self.game.clone();
        let session = game.borrow();
        if let Some(failure) = session.client.failure() {
            let dialled = session.server.dialled().cloned();
            return Some(
                Next::leave().then(join::after_a_failure(&ONLINE, failure, dialled, true)),
            );
        } else if self.leaving.leaves(session.has_guests(), cx) {
            return Some(Next::back());
        }
        let running = session.client.play().filter(|play| play.outcome().is_none());
        if let Some(play) = running.filter(|play| Some(play.bout.number) != self.shown) {
            (self.shown, self.has_picked) = (Some(play.bout.number), false);
            return Some(combat::open(self.game.clone(), play, self.assets.clone()));
        }
        if cx.options.is_unattended()
            && me(&session.client).is_some()
            && !std::mem::replace(&mut self.has_picked, true)
        {
            session
                .client
                .pick(Some(Seed::random().dice("fighter").index(self.assets.looks.len())));
        }
        self.respond(&session, cx)
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(SELECTION_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(HALL_PICTURE);
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, session) = (painter.text, self.game.borrow());
        let inside = page::frame(painter, "duel-online").inset(4, 0);
        let Some(room) = session.client.room() else {
            let address =
                session.server.dialled().map(|it| it.place().to_owned()).unwrap_or_default();
            let words = text.with("connecting", [("address", address.into())]);
            painter.write(&words, inside, SILVER.centered().may_be_cut());
            return painter.footer(&[painter.back()]);
        };
        let [players, _, middle, watching, note] =
            inside.rows([Px(62), Px(6), Fill, Px(20), Px(36)]);
        for (seat, player) in room.players.iter().enumerate() {
            let plate = players.cell(seat, (2, 1), 8);
            painter.panel(Skin::Plate, plate);
            self.draw_player(painter, player.as_ref(), plate.inset(4, 4));
        }
        let [list, _, card] = middle.columns([Fill, Px(8), Px(200)]);
        let rows = Vec::from_iter(
            items(&session.client).into_iter().map(|it| self.row(it, &session, room, text)),
        );

        terms::draw_rows(painter, self.menu, &rows, list);
        terms::draw_stage(painter, room.terms.stage, &self.assets, card);
        if !room.spectators.is_empty() {
            let names = text.with("duel-spectators", [("name", room.spectators.join(", ").into())]);
            painter.write(&names, watching, CYAN.may_be_cut());
        }
        page::note(painter, note, &text.get(self.note(&session.client, room)), SILVER);
        painter.footer(&[painter.choose(), painter.confirm(), painter.back()]);
    }
}
