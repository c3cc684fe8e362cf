//! Taking the player's files to another copy of the game, and bringing them from one.

use super::dialog::Dialog;
use crate::{
    engine::{platform, platform::IS_BROWSER, transfer},
    ui::prelude::*,
};

pub fn open() -> Next {
    // The file comes as a dropped one does.
    let import = Choice::new("files-import", || {
        platform::ask_for_file();
        Next::title()
    });
    let answers = [Choice::new("hint-back", Next::back), Choice::new("files-export", export)];
    let answers = Choices::new(answers.into_iter().chain(IS_BROWSER.then_some(import)));
    let id = if IS_BROWSER { "files-in-a-browser" } else { "files" };
    Next::overlay(Dialog { id, subject: None, answers })
}

fn export() -> Next {
    Next::run(|cx| {
        let folders = cx.profile.folders.clone().ok_or_else(Notice::no_home)?;
        let zip = cx.profile.writer.ask(move |_| transfer::hand_over(&folders));
        Ok(Next::load(
            async |_| zip.await,
            |name, _| {
                let id = if IS_BROWSER { "files-downloaded" } else { "files-exported" };
                let answers = Choices::new([Choice::new("hint-back", Next::back)]);
                Ok(Next::back().then(Next::overlay(Dialog { id, subject: Some(name), answers })))
            },
        ))
    })
}
