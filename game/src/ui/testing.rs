//! A context and a painter, for testing a part of a screen by itself.

use super::{mode::Modes, prelude::*, stack::Stack, toasts::Toasts};
use crate::engine::{
    input::Controls,
    profile::Profile,
    render::{font::Font, picture::Picture},
    testing::*,
    text::Language,
};
use std::any::Any;
use tempfile::TempDir;

pub struct Bench {
    pub runtime: Runtime,
    pub profile: Profile,
    pub cues: Vec<Cue>,
    controls: Controls,
    modes: Modes,
    toasts: Toasts,
    text: Text,
    font: Font,
    _home: TempDir,
}

impl Bench {
    pub fn new(language: Language) -> Self {
        let (runtime, _home, (cues, controls, toasts)) =
            (runtime(), tempfile::tempdir().unwrap(), Default::default());
        let (text, font) =
            (Text::of(&runtime.assets.data, language), loaded(Font::load(&runtime.assets)));
        Self {
            runtime,
            profile: Profile::open(Some(_home.path())),
            cues,
            controls,
            modes: Modes::default(),
            toasts,
            text,
            font,
            _home,
        }
    }

    pub fn cx(&mut self, gesture: Gesture) -> Context<'_> {
        let Self { runtime, profile, cues, controls, modes, toasts, text, .. } = self;
        Context {
            gesture,
            controls,
            runtime,
            profile,
            modes,
            options: Default::default(),
            is_starting: false,
            text,
            cues,
            toasts,
        }
    }

    pub fn paint(&self, draw: impl FnOnce(&mut Painter)) -> Picture {
        let Self { controls, text, font, profile: Profile { settings, .. }, .. } = self;
        let canvas = Area::default().with_size(self.runtime.canvas);
        let mut painter = Painter {
            picture: Picture::default(),
            canvas,
            time: Ticks::ZERO,
            font,
            text,
            controls,
            settings,
        };
        draw(&mut painter);
        painter.finish()
    }
}

impl Stack {
    pub fn shown_mut<S: Screen>(&mut self) -> Option<&mut S> {
        let base = self.base();
        self.screens[base..]
            .iter_mut()
            .rev()
            .find_map(|(screen, _)| (&mut **screen as &mut dyn Any).downcast_mut())
    }

    pub fn top_name(&self) -> &'static str {
        self.screens.last().map_or("", |(top, _)| top.type_name())
    }

    /// How many screens are open, less the overlays.
    pub fn depth(&self) -> usize {
        self.screens.iter().filter(|(_, is_overlay)| !is_overlay).count()
    }
}
