//! A picture of every screen, for whoever draws or translates them.

use super::{drawing::is_new, player::Player, *};
use crate::engine::{
    geometry::Fit,
    render::{composer::Composer, software::Pixels},
    testing::loaded,
};
use std::{collections::HashSet, env, fs};

/// Each with whether it is touched, and has the larger text.
const WINDOWS: [(&str, (u32, u32), bool, bool); 4] = [
    ("1280x720", (1280, 720), false, false),
    ("1366x768", (1366, 768), false, false),
    ("phone", (2532, 1170), true, false),
    ("larger-text", (1280, 720), false, true),
];

pub struct Screenshots {
    folder: PathBuf,
    /// Each screen's type, and its heading.
    taken: HashSet<(String, Option<String>)>,
}

impl Screenshots {
    /// As `scripts/screenshots` does.
    pub fn if_asked_for() -> Option<Self> {
        Some(Self { folder: env::var_os("SCREENSHOTS")?.into(), taken: HashSet::new() })
    }

    pub fn take(&mut self, player: &mut Player) {
        let Self { folder, taken } = self;
        let name = player
            .app
            .stack
            .top_name()
            .replace("game::", "")
            .replace("screens::", "")
            .replace("::", "-");
        let picture = player.picture();
        let heading =
            picture.lines.first().filter(|_| picture.scene.is_none()).map(|it| it.0.clone());
        if !taken.insert((name.clone(), heading)) {
            return;
        }
        // The wipe ends, and no notice lies over the screen.
        player.run_ticks(30);
        player.app.toasts = Default::default();
        let mut composer = loaded(Composer::load(&player.runtime.assets));
        for (window, size, is_touched, is_large) in WINDOWS {
            player.resize(Fit::of(size.into(), false).canvas);
            (player.controls.touch.is_in_use, player.app.profile.settings.large_text) =
                (is_touched, is_large);
            for language in Language::shipped() {
                let text = Text::of(&player.runtime.assets.data, language);
                let own = std::mem::replace(&mut player.app.text, text);
                is_new(&mut composer, player, &player.picture());
                player.app.text = own;
                let folder = folder.join(language.code()).join(window);
                fs::create_dir_all(&folder).unwrap();
                Pixels::of(&composer).save(&folder.join(format!("{:03}-{name}.png", taken.len())));
            }
            (player.controls.touch.is_in_use, player.app.profile.settings.large_text) =
                (false, false);
        }
    }
}
