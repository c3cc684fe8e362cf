//! What the Play button does. The editor starts the game itself, by the command that is set up here.

use crate::{prelude::*, saving};
use fyroxed_base::Mode;
use game::authoring::Scratch;

#[derive(Default)]
pub struct Play {
    /// The cell that the next game starts in.
    pub start: Option<String>,
    /// Where the game writes its replays.
    replays: Option<Scratch>,
    /// The chosen build profile, while none is chosen so that the editor starts nothing.
    held_profile: Option<usize>,
}

impl Play {
    /// Called just before the editor acts on Play. `level` is none for any other scene.
    pub fn prepare(
        &mut self,
        editor: &mut Editor,
        workspace: &Workspace,
        level: Option<&Path>,
        seed: Option<Seed>,
    ) {
        if let Err(cause) = self.try_to_prepare(editor, workspace, level, seed) {
            saving::tell(editor, "The game was not started", cause);
            self.held_profile.get_or_insert(std::mem::replace(
                &mut editor.settings.build.selected_profile,
                usize::MAX,
            ));
        }
    }

    fn try_to_prepare(
        &mut self,
        editor: &mut Editor,
        workspace: &Workspace,
        level: Option<&Path>,
        seed: Option<Seed>,
    ) -> anyhow::Result<()> {
        let (start, mut arguments) = (self.start.take(), Vec::new());
        saving::save_all(editor).map_err(anyhow::Error::msg)?;
        if let Some(level) = level {
            workspace.try_level(level)?;
            let replay = self.replays.insert(Scratch::new()?).path().join("run.replay");
            arguments.extend(["--record".into(), replay.display().to_string()]);
            arguments.extend(seed.map(|seed| format!("--seed={seed}")));
            arguments.extend(start.map(|cell| format!("--start={cell}")));
        }
        let settings = &mut editor.settings.build;
        let Some(profile) = settings.profiles.get_mut(settings.selected_profile) else {
            return Ok(());
        };
        let run = &mut profile.run_command;
        if workspace.is_a_checkout() {
            // What follows Cargo's own arguments is from the last time.
            run.args.truncate(run.args.iter().take_while(|it| *it != "--").count());
            run.args.push("--".into());
        } else {
            let (program, folders) = workspace.game()?;
            (run.command, run.args) = (program.display().to_string(), vec!["--version".into()]);
            // The editor plays only after a build, and there is nothing to build.
            profile.build_commands = vec![run.clone()];
            let plain = |it| dunce::simplified(Path::new(it)).display().to_string();
            run.args = folders.iter().map(plain).collect();
        }
        run.args.extend(arguments);
        run.skip_passthrough_marker = true;
        Ok(())
    }

    /// Called after each update. Gives the folder of a game's replays, once that game has closed.
    pub fn follow(&mut self, editor: &mut Editor) -> Option<Scratch> {
        if let Some(profile) = self.held_profile.take() {
            editor.settings.build.selected_profile = profile;
        }
        self.replays.take_if(|_| matches!(editor.mode, Mode::Edit))
    }
}
