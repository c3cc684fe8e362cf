//! The program in its window: it owns the stack of screens, the modes and the player's profile.

mod arrivals;
mod launch;
mod replays;

#[cfg(test)]
mod tests;
mod title;

use crate::{
    engine::{
        audio::Audio,
        input::Controls,
        profile::Profile,
        render::{font::Font, picture::Picture},
        storage::Folders,
        window,
        window::display::Display,
    },
    ui::{
        choices::TOUR_LINGER, mode::Modes, prelude::*, screen::PlayOptions, stack::Stack,
        toasts::Toasts,
    },
};
pub use launch::{Launch, ModeId, launch};
use std::ops::ControlFlow;
use title::Title;

/// When the title has been shown for this long, what nothing uses any more is freed.
const TIDY_TIME: Ticks = Ticks(30);

struct App {
    stack: Stack,
    modes: Modes,
    options: PlayOptions,
    profile: Profile,
    toasts: Toasts,
    text: Text,
    /// That of another language, while it loads.
    next_text: Option<Task<Result<Text>>>,
    /// The language, or its file, has changed.
    is_text_stale: bool,
    font: Font,
    audio: Audio,
    cues: Vec<Cue>,
    /// The file that the game was started with, until the title has taken it.
    first_file: Option<PathBuf>,
    /// Of a dropped file. They are taken one at a time.
    taking: Option<(arrivals::Taking, PathBuf)>,
    /// The place of the mode that a tour has played last.
    toured: usize,
}

impl App {
    async fn load(assets: &Assets, launch: Launch) -> Result<Self> {
        let (profile, options) = (Profile::open(launch.user_dir.as_deref()), launch.play);
        let (settings, folders) = (profile.settings, profile.folders.as_ref());
        let (language, languages) =
            (launch.language.or(settings.language), folders.map(Folders::languages));
        let modes = launch.modes(assets, folders);
        let audio = Audio::load(assets, folders.map(Folders::music)).await?;
        audio.set_volumes(settings.music_volume, settings.effects_volume);
        Ok(Self {
            stack: Stack::new(launch.first_screen(&modes), title::open),
            text: Text::load(&assets.data, languages.as_deref(), language)?,
            next_text: None,
            is_text_stale: false,
            font: Font::load(assets).await?,
            toasts: Toasts::default(),
            cues: Vec::new(),
            first_file: launch.file,
            taking: None,
            toured: launch.mode.map_or(0, |mode| mode as usize),
            modes,
            options,
            profile,
            audio,
        })
    }

    fn tick_screens(
        &mut self,
        runtime: &mut Runtime,
        controls: &mut Controls,
    ) -> ControlFlow<Result<()>> {
        let Self { stack, modes, profile, toasts, text, cues, .. } = self;
        let (gesture, options, is_starting) = (controls.gesture(), self.options, stack.is_starting);
        if stack.tick(&mut Context {
            gesture,
            controls,
            runtime,
            profile,
            modes,
            options,
            is_starting,
            text,
            cues,
            toasts,
        })? {
            controls.leave_screen();
        }
        ControlFlow::Continue(())
    }

    fn follow_title(&mut self, runtime: &mut Runtime) {
        if self.stack.shown::<Title>().is_none() || self.stack.is_changing() {
            return;
        }
        if self.stack.time == TIDY_TIME {
            runtime.forget_unused();
        }
        if self.options.tour && self.stack.time == TOUR_LINGER {
            self.toured = (self.toured + 1) % self.modes.all.len();
            self.stack.go(self.modes.all[self.toured].start(self.options));
        }
    }

    fn reload_text(&mut self, data: &DataDir) {
        let (data, language) = (data.clone(), self.profile.settings.language);
        let own = self.profile.folders.as_ref().map(Folders::languages);
        self.next_text =
            Some(Task::spawn(async move || Text::load(&data, own.as_deref(), language)));
    }

    fn follow_settings(&mut self, data: &DataDir, controls: &mut Controls) -> Result<()> {
        let new = self.profile.settings;
        controls.bindings = new.bindings;
        if let Some(old) = self.profile.save_settings() {
            self.audio.set_volumes(new.music_volume, new.effects_volume);
            self.is_text_stale |= new.language != old.language;
        }
        if std::mem::take(&mut self.is_text_stale) {
            self.reload_text(data);
        }
        Task::take(&mut self.next_text).map_or(Ok(()), |text| text.map(|text| self.text = text))
    }
}

impl window::App for App {
    fn tick(&mut self, runtime: &mut Runtime, controls: &mut Controls) -> Result<ControlFlow<()>> {
        if let ControlFlow::Break(outcome) = self.tick_screens(runtime, controls) {
            return outcome.map(ControlFlow::Break);
        }
        runtime.remove_dropped_scenes();
        self.modes.all.iter_mut().for_each(|mode| mode.end_tick(&mut self.profile));
        self.follow_title(runtime);
        if runtime.assets.data.download().is_none() {
            self.follow_dropped_files(controls);
        }
        self.follow_link(controls);
        self.follow_settings(&runtime.assets.data, controls)?;

        let writer = &mut self.profile.writer;
        self.audio.perform(self.cues.drain(..), &mut writer.notices);
        writer.poll();
        writer.notices.append(&mut controls.notices);
        writer.notices.append(&mut self.text.notices);
        self.toasts.tell(writer.notices.drain(..).chain(runtime.take_script_errors()));
        self.toasts.awards.extend(self.modes.all.iter_mut().flat_map(|mode| mode.take_awards()));
        self.toasts.tick(&mut self.cues);
        Ok(ControlFlow::Continue(()))
    }

    fn picture(&self, runtime: &Runtime, controls: &Controls) -> Picture {
        let Self { font, text, profile: Profile { settings, .. }, .. } = self;
        let (canvas, time) = (Area::default().with_size(runtime.canvas), self.stack.time);
        let mut painter =
            Painter { picture: Picture::default(), canvas, time, font, text, controls, settings };
        self.stack.draw(&mut painter);
        if let Some(share) = runtime.assets.data.download().filter(|_| self.stack.is_loading()) {
            painter.gauge(canvas.centered(point(200, 8)), share, YELLOW);
        }
        painter.sticks();
        painter.composition();
        self.toasts.draw(&mut painter);
        painter.finish()
    }

    fn glides(&self) -> bool {
        self.stack.glides()
    }

    fn glide(&mut self, runtime: &mut Runtime, share: f32) {
        self.stack.glide(runtime, share);
    }

    fn display(&self) -> Display {
        let settings = &self.profile.settings;
        Display {
            fullscreen: settings.fullscreen,
            scale: settings.scale.0,
            only_whole_scales: settings.whole_pixels,
        }
    }

    fn is_loading(&self) -> bool {
        self.stack.is_loading()
    }

    fn close(&mut self) {
        self.stack.close(&mut self.profile);
        self.modes.all.iter_mut().for_each(|mode| mode.close(&mut self.profile));
        self.profile.close();
        self.toasts.tell(self.profile.writer.notices.drain(..));
    }
}
