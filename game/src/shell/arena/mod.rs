//! Arena's screens.

mod battle;
mod dealings;
mod join;
mod lobby;
mod pack;
mod placing;
mod preview;
mod results;
mod room;
mod rows;
pub mod rules_pages;
mod shop;

pub use battle::Battle;
pub use join::Join;
pub use lobby::Lobby;
pub use results::Results;

use super::{Launch, Route, Screen, ending, profile::Profile, text_entry::Question};
use crate::{
    arena::{Ending, Kit, LOBBY_MUSIC, Session, Terms, Visit},
    platform::{
        Result,
        audio::{Cue, Music},
        host::Host,
        storage::Notice,
    },
};
use dice::Seed;
use host::{Failure, LONGEST_NAME, Stage};
use net::Invite;
use std::rc::Rc;

pub const NAME: Question = Question {
    texts: ["menu-name", "hint-confirm", "name-about"],
    longest: LONGEST_NAME,
    is_in_capitals: false,
};
pub const NEW_PASSWORD: Question = Question {
    texts: ["password", "menu-host", "menu-host-locked-about"],
    longest: 64,
    is_in_capitals: false,
};

/// Where a screen of Arena asks to go.
#[derive(Clone, Debug)]
pub enum Way {
    Lobby,
    Battle,
    Results(Rc<Ending>),
    /// With a password, or none.
    Host(Option<String>),
    /// With how the last game failed, and what was dialled for it.
    Join(Option<(Failure, Option<Invite>)>),
    Dial(Invite, Option<String>),
    /// Dials, and takes whichever server answers.
    Trust(Invite),
}

/// The way out of a game that has failed.
fn way_out(session: &Session) -> Option<Route> {
    let Stage::Ended(failure) = session.client.stage() else { return None };
    Some(Route::Arena(Way::Join(Some((failure, session.dialled().cloned())))))
}

/// Opens Arena's screens. It keeps the game in progress, and the lobby's choices between games.
#[derive(Default)]
pub struct Steward {
    kit: Option<Rc<Kit>>,
    pub terms: Option<Terms>,
    pub session: Option<Session>,
    /// The last one given, for trying that invite again.
    password: Option<(Invite, String)>,
    matches_begun: u32,
}

impl Steward {
    pub(super) fn open(
        &mut self,
        way: Way,
        (launch, profile): (&Launch, &Profile),
        host: &mut Host,
        cues: &mut Vec<Cue>,
    ) -> Result<Screen> {
        let kit = match &self.kit {
            Some(kit) => kit.clone(),
            None => self.kit.insert(Kit::load(host)?.into()).clone(),
        };
        let terms = self.terms.get_or_insert_with(|| Terms::new(&launch.arena));
        terms.settings.check()?;
        let goes_on = matches!(way, Way::Lobby | Way::Battle | Way::Results(_));
        self.session.take_if(|session| session.is_local() || !goes_on);
        let name = launch.online.name.clone().unwrap_or_else(|| profile.settings.name.to_string());
        let folders = profile.folders.as_ref();
        match way {
            Way::Lobby => {}
            Way::Host(password) => {
                let session = Session::host(
                    (&kit.tuning, terms),
                    (name, password),
                    launch.online.bind,
                    folders,
                );
                self.session = Some(session?);
            }
            Way::Dial(invite, password) => {
                self.password.take_if(|(last, _)| *last != invite);
                self.password =
                    password.map(|password| (invite.clone(), password)).or(self.password.take());
                let password = self.password.clone().map(|(_, password)| password);
                self.session = Some(Session::join(Visit::new(invite, name, folders), password));
            }
            Way::Trust(invite) => {
                let mut visit = Visit::new(invite, name, folders);
                visit.forget();
                self.session = Some(Session::join(visit, None));
            }
            Way::Join(failure) => {
                cues.push(Cue::Music(Music::Loop(host.load(LOBBY_MUSIC)?)));
                return Ok(Screen::Join(Box::new(Join::new(failure, launch.online.bind))));
            }
            Way::Battle => {
                if self.session.is_none() {
                    self.matches_begun += 1;
                    let seed = launch.arena.seed.as_ref();
                    let dice =
                        seed.map_or_else(Seed::random, |seed| seed.numbered(self.matches_begun));
                    self.session = Some(Session::local(&kit.tuning, terms, dice)?);
                }
                // An online match may have ended meanwhile.
                if let Some(battle) =
                    self.session.as_ref().and_then(|it| Battle::new(&kit, it, launch, host))
                {
                    return Ok(Screen::Battle(battle?.into()));
                }
            }
            Way::Results(ended) => {
                let results = Results::new(ended, self.session.is_some());
                let fanfare =
                    if results.is_won() { ending::VICTORY_FANFARE } else { ending::DEFEAT_FANFARE };
                cues.push(Cue::Music(Music::Once(host.load(fanfare)?)));
                return Ok(Screen::ArenaResult(results));
            }
        }
        cues.push(Cue::Music(Music::Loop(host.load(LOBBY_MUSIC)?)));
        let lobby = Lobby::new(terms.clone(), self.session.is_some(), launch.is_unattended());
        Ok(Screen::Lobby(lobby.into()))
    }

    /// Leaving Arena's screens, in whatever way, leaves the game.
    pub(super) fn end_tick(&mut self, screen: &Screen, notices: &mut Vec<Notice>) {
        self.session.take_if(|_| {
            !matches!(screen, Screen::Lobby(_) | Screen::Battle(_) | Screen::ArenaResult(_))
        });
        self.session.iter_mut().for_each(|session| session.end_tick(notices));
    }
}
