//! An online duel in progress, for a player or a spectator. It goes on behind its menus.

use super::{Game, lobby};
use crate::{
    duel::{
        prelude::*,
        screens::{
            board::*, follow_music_keys, result::DuelResult, rules_page::RulesPage, seats::Seats,
            series::Score,
        },
        view::{Presenter, ViewAssets, marks::Mark},
    },
    engine::input::Group,
    ui::screens::pause::Pause,
};
use duel_netcode::{Client, Play};
use online::Failure;
use std::sync::Arc;

/// In these last seconds the clock ticks aloud.
const HURRY: u32 = 5;

pub struct OnlineCombat {
    game: Game,
    /// The duel's, on its server.
    number: u32,
    fighters: [usize; 2],
    pub recording: Recording,
    pub board: Board,
    has_ended: bool,
    seconds_left: u32,
}

pub fn open(game: Game, play: &Play, own: Arc<DuelAssets>) -> Next {
    let mut recording = Recording::of(&play.opening, String::new(), [None; 2]);
    (recording.names, recording.rounds) = (Some(play.bout.names.clone()), play.rounds.clone());
    let (duel, seats, number, fighters) =
        (play.duel.clone(), Seats::online(play.seat), play.bout.number, play.bout.fighters);
    let load = async move |assets: Assets| {
        Ok((ViewAssets::load(&recording, &own, &assets).await?, recording))
    };
    Next::load(load, move |(view, recording), cx| {
        let mut presenter = Presenter::new(&recording, view, cx.runtime);
        presenter.cut_to(recording.last_state(), cx.runtime);
        let board = Board::new(presenter, seats, Score::default(), &duel);
        Ok(Next::push(OnlineCombat {
            game,
            number,
            fighters,
            recording,
            board,
            has_ended: false,
            seconds_left: 0,
        }))
    })
}

fn score_in(client: &Client) -> Score {
    let wins = |seat: Seat| Some(client.room()?.players[seat.index()].as_ref()?.wins);
    Score { matches: Seat::BOTH.map(|seat| wins(seat).unwrap_or(0)), ..Score::default() }
}

/// The player's seat, until it is ready.
fn yet_to_choose(play: &Play) -> Option<Seat> {
    play.seat.filter(|&seat| !play.is_ready(seat))
}

/// A charged blow, or else the choice of a computer in the player's place.
fn automatic_choice(play: &Play, cx: &Context) -> Option<Slot> {
    let seat = yet_to_choose(play)?;
    let stand_in = || Computer::Search.choose(&play.duel, seat, &Seed::random());
    play.duel.state().side(seat).charging.or_else(|| cx.options.is_unattended().then(stand_in))
}

impl OnlineCombat {
    fn play<'a>(&self, client: &'a Client) -> Option<&'a Play> {
        client.play().filter(|play| play.bout.number == self.number)
    }

    /// Queues what has been played, and keeps it.
    fn take_in(&mut self, play: &Play, cx: &mut Context) {
        let new = &play.rounds[self.recording.rounds.len().min(play.rounds.len())..];
        if !new.is_empty() {
            new.iter().for_each(|round| self.board.queue(round));
            self.recording.rounds.extend_from_slice(new);
            self.keep(cx);
        }
        play.bout.forfeit.into_iter().for_each(|seat| self.forfeit(seat, cx));
    }

    fn forfeit(&mut self, seat: Seat, cx: &mut Context) {
        if !self.recording.is_over() {
            self.recording.forfeit = Some(seat);
            self.board.queue_the_end(self.recording.last_state());
            self.keep(cx);
        }
    }

    /// What the computer plays in the player's place is not kept.
    fn keep(&self, cx: &mut Context) {
        if let Some(folders) = cx.profile.folders.as_ref().filter(|_| !cx.options.is_unattended()) {
            cx.profile
                .writer
                .write(folders.replay(&self.recording.file_name()), self.recording.clone());
            self.board.keep_records(&self.recording, None, cx);
        }
    }

    fn follow(&mut self, cx: &mut Context) -> Result<Option<Next>> {
        follow_music_keys(cx);
        let game = self.game.clone();
        let client = &mut game.borrow_mut().client;
        if let Some(play) = self.play(client) {
            self.take_in(play, cx);
        }
        if client.failure() == Some(Failure::HostLeft) {
            self.forfeit(Seat::One, cx);
        }
        self.board.presenter.tick(cx);
        let Some(play) = self.play(client).filter(|_| client.failure().is_none()) else {
            // A player is still shown the end, if it came before the game went on or failed.
            let stays = self.recording.is_over()
                && (self.board.seats.only_human().is_some() || !self.board.presenter.is_idle());
            return Ok((!stays).then(Next::leave));
        };
        self.board.is_locked = play.seat.is_some_and(|seat| play.is_ready(seat));
        if !self.recording.is_over() {
            self.board.score = score_in(client);
        }
        if self.board.presenter.is_idle() {
            self.count_down(
                play,
                client.room().map(|room| room.terms.turn).unwrap_or_default(),
                cx,
            );
        }
        if self.board.begin_a_round(&play.duel, &self.recording, cx)?
            && let Some(slot) = automatic_choice(play, cx)
        {
            client.choose(slot);
        }
        Ok(None)
    }

    /// `turn` is the time for a choice. The server adds some for showing the last round.
    fn count_down(&mut self, play: &Play, turn: Ticks, cx: &mut Context) {
        let seconds = play.bout.time_left.min(turn).seconds();
        if seconds < self.seconds_left && seconds <= HURRY && yet_to_choose(play).is_some() {
            cx.play(sound!("duel_hurry"));
        }
        self.seconds_left = seconds;
    }

    fn result(&mut self, cx: &mut Context) -> Option<Next> {
        let outcome = self.board.outcome()?;
        if cx.options.is_unattended() {
            return Some(Next::leave());
        }
        let own = self.board.seats.only_human();
        self.has_ended = true;
        let rematch = own.map(|seat| self.fighters[seat.index()]).map(|fighter| {
            Choice::new("menu-rematch", move || Next::leave().then(lobby::ready_with(fighter)))
        });
        let items = rematch.into_iter().chain([Choice::new("menu-lobby", Next::leave)]);
        let score = Score { duels: [0; 2], ..self.board.score.after(outcome) };
        Some(DuelResult::open(items, Arc::new(self.recording.clone()), &self.board, score, cx))
    }

    fn pause(&self, cx: &mut Context) -> Next {
        let help = Choice::new("menu-how-to-play", || Next::overlay(RulesPage::default()));
        let give_up = |leaves: bool| {
            move || {
                Pause::resume().then(Next::tell(move |combat: &mut Self, cx| {
                    if let Some(seat) = combat.board.seats.only_human() {
                        combat.game.borrow().client.concede();
                        // One who stays hears it from the server.
                        if leaves {
                            combat.forfeit(seat, cx);
                        }
                    }
                    leaves.then(Next::title)
                }))
            }
        };
        let concede =
            self.board.seats.only_human().map(|_| Choice::new("menu-concede", give_up(false)));
        let leave = if self.game.borrow().server.dialled().is_some() {
            "menu-leave"
        } else {
            "menu-stop-hosting"
        };
        let own = [help].into_iter().chain(concede).chain([Choice::new(leave, give_up(true))]);
        Pause::new(own, Group::Duel, None).open_online(cx)
    }

    fn note(&self, seat: Seat, client: &Client, text: &Text) -> Note {
        let (is_own, seconds) = (self.board.seats.is_human(seat), self.seconds_left);
        let awaited = client.room().and_then(|room| room.players[seat.index()].as_ref()?.awaited);
        let (words, color) = match awaited {
            _ if !client.is_connected() => (text.get("duel-dialling"), ORANGE),
            Some(left) => (text.count("duel-awaited", left.seconds()), ORANGE),
            None if self.play(client).is_some_and(|play| play.is_ready(seat)) => {
                return Note::ready(text);
            }
            None if is_own => (
                text.count("duel-choose-in", seconds),
                if seconds <= HURRY { ORANGE } else { YELLOW },
            ),
            None => (text.count("duel-choosing-in", seconds), SILVER),
        };
        Note { words, mark: Some(Mark::Resting), color }
    }
}

impl Screen for OnlineCombat {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if let Some(next) = Next::or_crash(self.follow(cx)).or_else(|| self.result(cx)) {
            return Some(next);
        } else if cx.gesture.play == Some(Button::Pause) {
            return Some(self.pause(cx));
        }
        let (_, slot) = self.board.respond(&self.recording.rounds, cx)?;
        self.game.borrow_mut().client.choose(slot);
        None
    }

    fn tick_behind(&mut self, cx: &mut Context) -> Option<Next> {
        // A result stays for a player to read, even if the host has gone.
        if self.has_ended && self.board.seats.only_human().is_some() {
            self.board.presenter.tick(cx);
            return None;
        }
        Next::or_crash(self.follow(cx))
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(&self.board.presenter.music);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.board.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let notes =
            Seat::BOTH.map(|seat| self.note(seat, &self.game.borrow().client, painter.text));
        self.board.draw(painter, &self.recording.rounds, notes);
    }
}
