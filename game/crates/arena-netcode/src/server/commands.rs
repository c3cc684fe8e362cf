//! What the host, or an admin, does to the game and its people.

use super::*;

impl Server {
    /// For the one at `own`, who may.
    pub(super) fn obey(&mut self, own: Seat, command: Command) {
        let in_lobby = self.game.is_none();
        let other = |seat| {
            self.index_at(seat).filter(|&index| seat != own && !self.guests[index].person.is_host)
        };
        match command {
            Command::Terms(terms) if in_lobby => self.change_terms(terms),
            Command::Start if in_lobby => self.begin_match(),
            Command::Move { from, to } if in_lobby && self.config.terms.has(to) => {
                if let (Some(moved), displaced) = (self.index_at(from), self.index_at(to)) {
                    displaced.into_iter().for_each(|index| self.guests[index].person.seat = from);
                    self.guests[moved].person.seat = to;
                }
            }
            Command::Remove(seat) => {
                other(seat).into_iter().for_each(|index| self.remove(index, Failure::Kicked))
            }
            Command::Ban(seat) => {
                if let Some(index) = other(seat) {
                    self.ban(self.guests[index].token, self.guests[index].origin);
                }
            }
            Command::RemoveSpectator { name, is_banned } => self.remove_spectator(&name, is_banned),
            Command::Watching(watching) => self.watching = watching,
            Command::Lock(is_locked) => self.access.is_locked = is_locked,
            Command::List(is_listed) => self.is_listed = is_listed,
            Command::RenewInvite => self.access.renew_the_invite(),
            Command::EndMatch if !in_lobby => self.abandon_match(),
            Command::Terms(_) | Command::Start | Command::Move { .. } | Command::EndMatch => {}
        }
    }

    /// One person may have both a seat and a spectator's place.
    pub(super) fn ban(&mut self, token: Token, origin: Option<Origin>) {
        self.access.ban(token, origin);
        if let Some(index) =
            self.guests.iter().position(|it| it.token == token && !it.person.is_host)
        {
            self.remove(index, Failure::Banned);
        }
        self.unseen_results.retain(|it| it.token != token);
        self.send_spectators_away(|spectator| spectator.token == token, Failure::Banned);
    }

    fn remove(&mut self, index: usize, why: Failure) {
        let mut guest = self.guests.remove(index);
        log::info!("{:?} was sent away: {why:?}", guest.person.name);
        if let Some(game) = &mut self.game {
            game.hand_to_bot(guest.person.seat);
        }
        self.unseen_results.retain(|it| it.token != guest.token);
        if guest.link.is_some() {
            guest.hang_up(why);
            self.tell_news(News::Left(guest.person.name), |_| true);
        }
    }

    /// Those whose seats are gone get others. Terms with too few seats are ignored.
    fn change_terms(&mut self, terms: Terms) {
        let Ok(terms) = terms.checked() else { return };
        if terms.seats().count() < self.guests.len() || terms == self.config.terms {
            return;
        }
        if let Watching::Team(team) = &mut self.watching {
            *team = Team::ALL[team.index().min(terms.settings.teams.len() - 1)];
        }
        self.config.terms = terms;
        // They had agreed to other terms.
        self.guests.iter_mut().for_each(|guest| guest.person.is_ready = false);
        for index in 0..self.guests.len() {
            let old = self.guests[index].person.seat;
            if !self.config.terms.has(old)
                && let Some(seat) = self.free_seat(Some(old.team))
            {
                self.guests[index].person.seat = seat;
            }
        }
    }
}
