//! Joining a server: trusting it on first use, and keeping the token that wins a seat back.

use crate::platform::storage::{Folders, Notice, Trouble};
use host::{Acquaintances, Client, Hello, Token};
use net::Invite;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

/// Copies of the game that run at once from one folder.
const MOST_COPIES: u32 = 64;

pub struct Visit {
    pub invite: Invite,
    /// With the lock that makes it this copy's own. None if nothing can be kept.
    file: Option<(PathBuf, File)>,
    known: Acquaintances,
    token: Option<Token>,
    trouble: Option<Notice>,
}

/// Two copies that shared a token would take each other's seat. So each uses the first file that is
/// free, and one that restarts finds its own again.
fn claim(folder: &Path) -> Option<(PathBuf, File)> {
    fs::create_dir_all(folder).ok()?;
    (1..=MOST_COPIES).find_map(|copy| {
        let lock = File::create(folder.join(format!("{copy}.lock"))).ok()?;
        lock.try_lock().ok().map(|()| (folder.join(format!("{copy}.json")), lock))
    })
}

impl Visit {
    pub fn new(invite: Invite, folders: Option<&Folders>) -> Self {
        let file = folders.and_then(|folders| claim(&folders.servers()));
        let mut visit =
            Self { invite, file: None, known: Default::default(), token: None, trouble: None };
        match file.map(|(path, lock)| (Acquaintances::load(&path), path, lock)) {
            Some((Ok(known), path, lock)) => {
                (visit.known, visit.file) = (known, Some((path, lock)))
            }
            // It is left as it is, to be mended.
            Some((Err(error), path, _)) => {
                visit.trouble = Some(Notice::new(Trouble::Damaged, &path, error))
            }
            None => {}
        }
        visit
    }

    /// The next server at this address will be trusted like a new one.
    pub fn forget(&mut self) {
        self.known.forget(&self.invite.address);
    }

    pub fn dial(&self, name: String, password: Option<String>) -> Client {
        let (address, known) =
            (&self.invite.address, self.known.fingerprint_of(&self.invite.address));
        let fingerprint = self.invite.fingerprint.or(known);
        let token = self.known.token_for(address).filter(|_| fingerprint == known);
        Client::dial(
            &Invite { address: address.clone(), fingerprint },
            Hello { name, password, token },
        )
    }

    /// Stores what `client` has learnt, and returns any trouble with the file once.
    pub fn follow(&mut self, client: &Client) -> Option<Notice> {
        if let (Some(fingerprint), Some(token)) = (client.fingerprint(), client.token())
            && self.token.replace(token) != Some(token)
        {
            self.known.remember(&self.invite.address, fingerprint, Some(token));
            if let Some((path, _)) = &self.file
                && let Err(error) = self.known.save(path)
            {
                return Some(Notice::new(Trouble::NotSaved, path, error));
            }
        }
        self.trouble.take()
    }
}
