//! Where a spectator waits: for a match to begin, and for its delay to pass.

use super::{
    Game, LOBBY_MUSIC, people,
    viewer::{self, Source},
    way_out,
};
use crate::arena::prelude::*;
use arena_netcode::Watching;

pub struct Spectating {
    pub game: Game,
    /// The serial of the last match that was shown.
    shown: u32,
}

impl Spectating {
    pub fn open(game: Game) -> Next {
        Next::push(Self { game, shown: 0 })
    }
}

/// What spectators are shown, in a few words.
pub fn describe(watching: Watching, text: &Text) -> String {
    match watching {
        Watching::Team(team) => {
            names::about(text, "watching-team", &names::name(text, "team", team))
        }
        Watching::Delayed(delay) => names::about(text, "watching-delayed", &delay.on_a_clock()),
    }
}

impl Screen for Spectating {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let session = self.game.borrow();
        if cx.goes_back() {
            return Some(Next::back());
        }
        let fresh =
            session.client.recording().filter(|it| it.serial != self.shown && it.length().0 > 0);
        way_out(&session, false).or_else(|| {
            self.shown = fresh?.serial;
            Some(viewer::open(fresh?.clone(), Source::Live(self.game.clone())))
        })
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(LOBBY_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(sheets::BACKDROP);
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, session) = (painter.text, &*self.game.borrow());
        let Some(lobby) = session.client.lobby() else { return };
        let [seats, _, card] =
            page::frame_saying(painter, &lobby.name).inset(4, 4).columns([Px(280), Px(12), Fill]);
        let is_coming =
            session.client.recording().is_some_and(|it| it.serial != self.shown && !it.is_complete);
        let heading = text.get(if is_coming { "spectating-soon" } else { "spectating-waiting" });
        let about = names::about(text, "spectating-sees", &describe(lobby.watching, text));
        super::campfire_card(painter, card, 6, []).say(painter, (&heading, CYAN), &about);
        people::draw(painter, session, seats, false);
        painter.footer(&[painter.back()]);
    }
}
