//! Joining a server: trusting it on first use, and keeping the token that wins a seat back.

use super::prelude::*;
use crate::engine::storage::{Claim, Folders};
use arena_netcode::{Client, Hello, KnownServers, Recent, Token};
use net::{Invite, Pass};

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
    stored: Option<(Token, Option<Pass>)>,
    troubles: Vec<Notice>,
}

/// Two copies that shared a token would take each other's seat. So each uses the first free file of
/// its player's name, and one that restarts finds that again.
fn claim(folder: &Path, name: &str) -> Option<Claim> {
    let hash = crc32fast::hash(user_text::plain(name).as_bytes());
    (1..=MOST_COPIES)
        .find_map(|copy| Claim::on(folder.join(format!("seats-{hash:08x}-{copy}.json"))))
}

const KNOWN: &str = "known.json";

/// The servers that were joined last. Trouble with their file is told when one is joined.
pub fn recent(folders: &Folders) -> Vec<Recent> {
    KnownServers::load(&folders.servers().join(KNOWN))
        .map(|known| known.recent())
        .unwrap_or_default()
}

impl Joining {
    pub fn new(invite: Invite, name: String, folders: Option<&Folders>) -> Self {
        let folder = folders.map(Folders::servers);
        let seats = folder.as_ref().and_then(|folder| claim(folder, &name));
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

    pub fn dial(&mut self, password: Option<String>) -> Client {
        let [known, seats] =
            [self.known.clone(), self.seats()].map(|path| self.read(path).unwrap_or_default());
        let fingerprint = self.invite.fingerprint.or(known.fingerprint_of(&self.invite.address));
        let token = fingerprint.and_then(|fingerprint| seats.token_from(fingerprint));
        let hello = Hello { name: self.name.clone(), password, token, watches: self.watches };
        Client::dial(&Invite { fingerprint, ..self.invite.clone() }, hello)
    }

    /// Stores what `client` has learnt, and returns any trouble with the files.
    pub fn follow(&mut self, client: &Client) -> Vec<Notice> {
        if let (Some(fingerprint), Some(token), Some(lobby)) =
            (client.fingerprint(), client.token(), client.lobby())
            && self.stored.replace((token, lobby.pass)) != Some((token, lobby.pass))
        {
            let address = self.invite.address.clone();
            for (path, token) in [(self.known.clone(), None), (self.seats(), Some(token))] {
                self.change(path, |file| {
                    file.remember(&address, fingerprint, token);
                    file.describe(Some(&lobby.name), lobby.pass);
                });
            }
        }
        std::mem::take(&mut self.troubles)
    }
}
