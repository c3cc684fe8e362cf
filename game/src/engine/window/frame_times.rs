//! Measuring what frames cost.

use crate::engine::prelude::*;
use std::{
    fs::File,
    io::{BufWriter, Write},
    time::Duration,
};

/// A request to draw frames as fast as possible, one tick each, and then exit.
#[derive(Clone, Debug)]
pub struct FrameTimes {
    pub frames: u32,
    /// Gets each frame's microseconds on a line.
    pub file: PathBuf,
    pub drawn: Drawn,
}

/// How the measured frames are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    /// As in play.
    AsUsual,
    /// By Fyrox's default renderer.
    ByTheStockRenderer,
    /// Nothing is played or drawn: the first picture is copied to the window again and again.
    BareCopy,
}

pub struct FrameLog {
    pub request: FrameTimes,
    lines: BufWriter<File>,
    written: u32,
}

impl FrameLog {
    pub fn create(request: FrameTimes) -> Result<Self> {
        let file =
            File::create(&request.file).map_err(|error| Error::file(&request.file, error))?;
        Ok(Self { request, lines: BufWriter::new(file), written: 0 })
    }

    pub fn is_full(&self) -> bool {
        self.written >= self.request.frames
    }

    pub fn record(&mut self, frame: Duration) -> Result<()> {
        self.written += 1;
        writeln!(self.lines, "{}", frame.as_micros())
            .and_then(|()| if self.is_full() { self.lines.flush() } else { Ok(()) })
            .map_err(|error| Error::file(&self.request.file, error))
    }
}
