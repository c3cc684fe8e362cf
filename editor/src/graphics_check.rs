//! Ends the editor if its window did not open. The stock one logs that, and runs on unseen.

use crate::prelude::*;
use fyrox::{
    core::log::{LogMessage, MessageKind},
    engine::GraphicsContext,
};
use std::{process, sync::mpsc};

/// It listens to the log, which alone has the cause, until the window is open.
pub struct GraphicsCheck(Option<Receiver<LogMessage>>);

impl GraphicsCheck {
    pub fn new() -> Self {
        let (sender, log) = mpsc::channel();
        Log::add_listener(sender);
        Self(Some(log))
    }
}

impl EditorPlugin for GraphicsCheck {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(log) = self.0.take() else { return };
        if !matches!(editor.engine.graphics_context, GraphicsContext::Initialized(_)) {
            let error = log.try_iter().find(|message| message.kind == MessageKind::Error);
            let cause = error.map(|it| it.content).unwrap_or_default();
            desktop::report_failure("escape-editor", game::no_opengl(&cause));
            // The editor's own way out would save settings that have no window in them.
            process::exit(1);
        }
    }
}
