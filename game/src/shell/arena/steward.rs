//! Opens Arena's screens, and the games behind them.

use super::{Battle, Join, Lobby, Results, Way};
use crate::{
    arena::{ArenaAssets, Joining, LOBBY_MUSIC, Session, Terms},
    engine::{
        Result, Runtime,
        audio::{Cue, Music},
        storage::Notice,
    },
    shell::{Launch, ending, profile::Profile, screen::Screen},
};
use dice::Seed;
use net::Invite;
use std::rc::Rc;

/// It keeps the game in progress, and the lobby's choices between games.
#[derive(Default)]
pub struct Steward {
    assets: Option<Rc<ArenaAssets>>,
    pub terms: Option<Terms>,
    pub session: Option<Session>,
    /// The last one given, for trying that invite again.
    password: Option<(Invite, String)>,
    matches_begun: u32,
}

impl Steward {
    pub(in crate::shell) fn open(
        &mut self,
        way: Way,
        (launch, profile): (&Launch, &Profile),
        runtime: &mut Runtime,
        cues: &mut Vec<Cue>,
    ) -> Result<Screen> {
        let assets = match &self.assets {
            Some(assets) => assets.clone(),
            None => self.assets.insert(ArenaAssets::load(runtime)?.into()).clone(),
        };
        let terms = self.terms.get_or_insert_with(|| Terms::new(&launch.arena)).clone();
        terms.settings.check()?;
        let goes_on = matches!(way, Way::Lobby | Way::Battle | Way::Results(_));
        self.session.take_if(|session| session.is_local() || !goes_on);
        if self.session.is_none() {
            self.session = self.begin_game(&way, (&assets, &terms), (launch, profile))?;
        }

        let is_online = self.session.is_some();
        let lobby = || Screen::Lobby(Lobby::new(terms, is_online, launch.is_unattended()).into());
        let screen = match way {
            Way::Lobby | Way::Host(_) | Way::Dial(..) | Way::Pick(_) | Way::Trust(_) => lobby(),
            Way::Join(failure) => Screen::Join(Join::new(failure, launch.online.bind).into()),
            Way::Results(ended) => Screen::ArenaResult(Results::new(ended, is_online)),
            Way::Battle => {
                match self.session.as_ref().and_then(|it| Battle::new(&assets, it, launch, runtime))
                {
                    Some(battle) => Screen::Battle(battle?.into()),
                    // An online match has ended meanwhile.
                    None => lobby(),
                }
            }
        };
        cues.extend(music_of(&screen, runtime)?.map(Cue::Music));
        Ok(screen)
    }

    /// The game that `way` asks for, if any.
    fn begin_game(
        &mut self,
        way: &Way,
        (assets, terms): (&ArenaAssets, &Terms),
        (launch, profile): (&Launch, &Profile),
    ) -> Result<Option<Session>> {
        let name = launch.online.name.clone().unwrap_or_else(|| profile.settings.name.to_string());
        let (bind, folders) = (launch.online.bind, profile.folders.as_ref());
        Ok(Some(match way.clone() {
            Way::Lobby | Way::Join(_) | Way::Results(_) => return Ok(None),
            Way::Battle => {
                self.matches_begun += 1;
                let seed = launch.arena.seed.as_ref();
                let dice = seed.map_or_else(Seed::random, |seed| seed.numbered(self.matches_begun));
                Session::local(&assets.tuning, terms, dice)?
            }
            Way::Host(password) => {
                Session::host((&assets.tuning, terms), (name, password), bind, folders)?
            }
            Way::Dial(invite, given) => {
                let password = self.password_for(&invite, given);
                Session::join(Joining::new(invite, name, folders), password)
            }
            Way::Pick(invite) => {
                let mut joining = Joining::new(invite, name, folders);
                joining.doubt_the_fingerprint();
                Session::join(joining, None)
            }
            Way::Trust(invite) => {
                let mut joining = Joining::new(invite, name, folders);
                joining.forget();
                Session::join(joining, None)
            }
        }))
    }

    /// The one `given`, or else the last, if that was for this invite too.
    fn password_for(&mut self, invite: &Invite, given: Option<String>) -> Option<String> {
        let last = self.password.take().filter(|(last, _)| last == invite);
        self.password = given.map(|password| (invite.clone(), password)).or(last);
        self.password.as_ref().map(|(_, password)| password.clone())
    }

    /// Leaving Arena's screens, in whatever way, leaves the game.
    pub(in crate::shell) fn end_tick(&mut self, screen: &Screen, notices: &mut Vec<Notice>) {
        if !matches!(screen, Screen::Lobby(_) | Screen::Battle(_) | Screen::ArenaResult(_)) {
            (self.session, self.assets) = (None, None);
        }
        self.session.iter_mut().for_each(|session| session.end_tick(notices));
    }
}

/// None for a match, which chooses its own as it goes.
fn music_of(screen: &Screen, runtime: &Runtime) -> Result<Option<Music>> {
    Ok(match screen {
        Screen::Battle(_) => None,
        Screen::ArenaResult(results) => {
            Some(Music::Once(runtime.load(ending::fanfare(results.is_won()))?))
        }
        _ => Some(Music::Loop(runtime.load(LOBBY_MUSIC)?)),
    })
}
