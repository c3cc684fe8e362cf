//! Options that do not go together.

use super::{Arguments, Bot, Command, Common, DrivenMode, Mode, Window};
use game::{ArenaOptions, DescentBot, Difficulty};

impl Arguments {
    /// What is asked that the command has no use for, and would pass over in silence.
    pub fn misuse(&self) -> Option<&'static str> {
        let (mode, common, window) = match &self.command {
            None => (None, &self.common, Some(&self.window)),
            Some(Command::Play { mode, common, window }) => (Some(*mode), common, Some(window)),
            Some(Command::Simulate { mode, common, .. }) => (Some(*mode), common, None),
            Some(Command::Drive { mode: DrivenMode::Escape, common, .. }) => (None, common, None),
            Some(Command::Drive { mode: DrivenMode::Descent, common, .. }) => {
                (Some(Mode::Descent), common, None)
            }
            Some(Command::Drive { mode: DrivenMode::Duel, common, .. }) => {
                (Some(Mode::Duel), common, None)
            }
            Some(Command::Replay { files, verify: false, .. }) if files.len() > 1 => {
                return Some("watch one replay at a time, or add --verify");
            }
            Some(
                Command::Replay { .. }
                | Command::Check { .. }
                | Command::Solve { .. }
                | Command::Export { .. }
                | Command::Import { .. }
                | Command::Join { .. },
            ) => {
                return None;
            }
        };
        let is_for_duel =
            common.fighters.is_some() || common.stage.is_some() || common.players.is_some();
        let is_for_escape = common.daily
            || common.override_scene.is_some()
            || common.difficulty != Difficulty::default()
            || window.is_some_and(|window| window.ghost.is_some());
        let is_for_arena = common.teams.is_some()
            || common.team_size.is_some()
            || common.preset.is_some()
            || !common.skills.is_empty();
        let is_for_descent = common.hero.is_some()
            || common.rank.is_some()
            || matches!(
                self.command,
                Some(
                    Command::Simulate { bot: Some(Bot::Descent(_)), .. }
                        | Command::Simulate { without: Some(_), .. }
                )
            );
        match mode.unwrap_or(Mode::Escape) {
            Mode::Escape | Mode::Duel | Mode::Arena if is_for_descent => Some(
                "--hero, --rank, --without and the bots blind, local and planner go with descent",
            ),
            Mode::Escape | Mode::Descent | Mode::Arena if is_for_duel => {
                Some("--fighters, --stage and --players go with duel")
            }
            Mode::Escape | Mode::Descent | Mode::Duel if is_for_arena => {
                Some("--preset, --teams, --team-size and --skills go with arena")
            }
            Mode::Duel | Mode::Arena if is_for_escape => {
                Some("--daily, --difficulty, --ghost and --override-scene go with escape")
            }
            Mode::Escape => (common.start.is_some()
                && matches!(self.command, Some(Command::Simulate { .. })))
            .then_some("simulate takes no --start"),
            Mode::Descent => self.misuse_of_descent(common, window),
            Mode::Duel => self.misuse_of_duel(common),
            Mode::Arena => misuse_of_arena(common, window),
        }
    }

    fn misuse_of_descent(&self, common: &Common, window: Option<&Window>) -> Option<&'static str> {
        let is_for_escape = common.difficulty != Difficulty::default()
            || common.start.is_some()
            || window.is_some_and(|window| window.ghost.is_some());
        match self.command {
            _ if is_for_escape => Some("--difficulty, --ghost and --start go with escape"),
            Some(Command::Simulate { bot: Some(Bot::Escape(_)), .. }) => {
                Some("the bots of descent are blind, local and planner")
            }
            Some(Command::Simulate {
                bot: Some(Bot::Descent(DescentBot::Blind | DescentBot::Local)),
                without: Some(_),
                ..
            }) => Some("--without goes with the planner"),
            Some(Command::Simulate { .. }) if common.override_scene.is_some() => {
                Some("simulate descent takes no --override-scene")
            }
            _ => None,
        }
    }

    fn misuse_of_duel(&self, common: &Common) -> Option<&'static str> {
        let has = |chooser| common.players.iter().flatten().any(|&player| player == chooser);
        match self.command {
            Some(Command::Drive { .. }) if common.players.is_some() => {
                Some("drive duel reads both players' choices, so it takes no --players")
            }
            Some(Command::Simulate { .. })
                if has(game::Chooser::Human) || common.record.is_some() =>
            {
                Some("simulate duel takes no human and no --record")
            }
            Some(Command::Simulate { .. }) => None,
            _ => has(game::Chooser::Seer).then_some("the seer plays only in simulate duel"),
        }
    }
}

fn misuse_of_arena(common: &Common, window: Option<&Window>) -> Option<&'static str> {
    let ArenaOptions { skills, teams, .. } = common.arena_options();
    if common.record.is_some() {
        Some("Arena saves each replay in your folder, and takes no --record")
    } else if window.is_some_and(|window| window.reveal) {
        Some("Arena shows only what the team sees, so it takes no --reveal")
    } else {
        let is_uneven = skills.len() > 1 && skills.len() != usize::from(teams);
        is_uneven.then_some("give --skills one name, or one for each team")
    }
}
