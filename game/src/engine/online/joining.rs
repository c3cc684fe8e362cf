//! Joining a server: trusting it on first use, and keeping the token that wins a seat back.

use crate::engine::{
    prelude::*,
    storage::{Claim, Folders},
};
use net::Invite;
use online::{Game, Hello, KnownServers, Met, Recent};

/// Copies of the game that run at once from one folder, under one name.
const MOST_COPIES: u32 = 64;

pub struct Joining {
    pub invite: Invite,
    /// It asks for no seat.
    pub watches: bool,
    name: String,
    /// The fingerprints, which all copies share.
    known: Option<PathBuf>,
    /// The tokens, with the lock that makes them this copy's own.
    seats: Option<Claim>,
    stored: Option<Met>,
    troubles: Vec<Notice>,
}

/// Two copies that shared a token would take each other's seat. So each uses the first free file of
/// its player's name, and one that restarts finds that again.
///
/// Duel has files of its own: Arena would send the server what Duel must keep from it.
fn claim(folder: &Path, name: &str, game: Game) -> Option<Claim> {
    let kind = match game {
        Game::Arena => "seats",
        Game::Duel => "duel",
    };
    let hash = crc32fast::hash(user_text::plain(name).as_bytes());
    (1..=MOST_COPIES)
        .find_map(|copy| Claim::on(folder.join(format!("{kind}-{hash:08x}-{copy}.json"))))
}

const KNOWN: &str = "known.json";

/// The servers that were joined last. Trouble with their file is told when one is joined.
pub fn recent(folders: &Folders) -> Vec<Recent> {
    KnownServers::load(&folders.servers().join(KNOWN))
        .map(|known| known.recent())
        .unwrap_or_default()
}

impl Joining {
    pub fn new(invite: Invite, name: String, game: Game, folders: Option<&Folders>) -> Self {
        let folder = folders.map(Folders::servers);
        let seats = folder.as_ref().and_then(|folder| claim(folder, &name, game));
        let known = folder.map(|folder| folder.join(KNOWN));
        Self { invite, watches: false, name, known, seats, stored: None, troubles: Vec::new() }
    }

    fn seats(&self) -> Option<PathBuf> {
        self.seats.as_ref().map(|claim| claim.path.clone())
    }

    fn read(&mut self, path: Option<PathBuf>) -> Option<KnownServers> {
        let path = path?;
        let complain = |error| self.troubles.push(Notice::new(Trouble::Damaged, &path, error));
        KnownServers::load(&path).map_err(complain).ok()
    }

    /// A damaged file is left as it is, to be mended.
    fn change(&mut self, path: Option<PathBuf>, change: impl FnOnce(&mut KnownServers)) {
        if let Some((mut file, path)) = self.read(path.clone()).zip(path) {
            change(&mut file);
            let unsaved = file.save(&path).err();
            self.troubles.extend(unsaved.map(|error| Notice::new(Trouble::NotSaved, &path, error)));
        }
    }

    /// Anyone can announce a game, so its fingerprint does not overrule one that is known: the
    /// address is then dialled as if typed, and the player is asked.
    pub fn doubt_the_fingerprint(&mut self) {
        let known = self.read(self.known.clone()).unwrap_or_default();
        let known = known.fingerprint_of(&self.invite.address);
        self.invite.fingerprint.take_if(|announced| known.is_some_and(|it| it != *announced));
    }

    /// The next server at this address will be trusted like a new one.
    pub fn forget(&mut self) {
        let address = self.invite.address.clone();
        self.change(self.known.clone(), |known| known.forget(&address));
    }

    /// What to dial and to say, with all that is known of the server.
    pub fn call(&mut self, password: Option<String>) -> (Invite, Hello) {
        let [known, seats] =
            [self.known.clone(), self.seats()].map(|path| self.read(path).unwrap_or_default());
        let fingerprint = self.invite.fingerprint.or(known.fingerprint_of(&self.invite.address));
        let token = fingerprint.and_then(|fingerprint| seats.token_from(fingerprint));
        let hello = Hello { name: self.name.clone(), password, token, watches: self.watches };
        (Invite { fingerprint, ..self.invite.clone() }, hello)
    }

    /// Stores what a client has learnt, and returns any trouble with the files.
    pub fn follow(&mut self, met: Option<Met>) -> Vec<Notice> {
        if let Some(met) = met.filter(|met| self.stored.as_ref() != Some(met)) {
            let address = self.invite.address.clone();
            for (path, token) in [(self.known.clone(), None), (self.seats(), Some(met.token))] {
                self.change(path, |file| {
                    file.remember(&address, met.fingerprint, token);
                    file.describe(Some(&met.name), met.pass);
                });
            }
            self.stored = Some(met);
        }
        std::mem::take(&mut self.troubles)
    }
}
