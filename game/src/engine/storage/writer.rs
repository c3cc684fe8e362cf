//! Does the writing, in order, and on a desktop in a thread, so that a slow disk costs no frame. What
//! fails is tried again until it works, so a disk that is full for a while loses nothing.

use super::Stored;
use crate::engine::{
    notice::{Notice, Trouble},
    task::Task,
};
use std::{
    path::PathBuf,
    sync::{
        mpsc,
        mpsc::{Receiver, Sender},
    },
    time::Duration,
};

const RETRY_GAP: Duration = Duration::from_secs(10);

type Work = Box<dyn FnMut(&mut Vec<Notice>) -> Result<(), Notice> + Send>;

struct Job {
    subject: String,
    work: Work,
}

pub struct BackgroundWriter {
    worker: worker::Worker,
    /// One for each of those that is done.
    reports: Receiver<Vec<Notice>>,
    unreported: usize,
    /// For the player to be told.
    pub notices: Vec<Notice>,
}

impl Default for BackgroundWriter {
    fn default() -> Self {
        let (reporter, reports) = mpsc::channel();
        let worker =
            worker::Worker::start(Queue { failed: Vec::new(), notices: Vec::new(), reporter });
        Self { worker, reports, unreported: 0, notices: Vec::new() }
    }
}

struct Queue {
    failed: Vec<Job>,
    notices: Vec<Notice>,
    reporter: Sender<Vec<Notice>>,
}

impl Queue {
    /// Tries again what has failed, and then does `job` and reports it.
    fn work(&mut self, job: Option<Job>) {
        let Self { failed, notices, reporter } = self;
        failed.retain(|old| job.as_ref().is_none_or(|new| new.subject != old.subject));
        failed.retain_mut(|old| (old.work)(notices).is_err());
        // Their failures have been told. A file that they have set aside is news.
        notices
            .retain(|it| matches!(it.trouble, Trouble::DamagedSetAside | Trouble::NewerSetAside));
        let Some(mut job) = job else { return };
        if let Err(notice) = (job.work)(notices) {
            notices.push(notice);
            failed.push(job);
        }
        let _ = reporter.send(std::mem::take(notices));
    }
}

#[cfg(not(target_family = "wasm"))]
mod worker {
    use super::{Job, Queue, RETRY_GAP};
    use std::sync::mpsc::{self, RecvTimeoutError, Sender};

    pub struct Worker(Sender<Job>);

    impl Worker {
        pub fn start(mut queue: Queue) -> Self {
            let (sender, jobs) = mpsc::channel();
            std::thread::spawn(move || {
                loop {
                    match jobs.recv_timeout(RETRY_GAP) {
                        Err(RecvTimeoutError::Disconnected) => return,
                        job => queue.work(job.ok()),
                    }
                }
            });
            Self(sender)
        }

        /// Returns whether it will be reported.
        pub fn give(&mut self, job: Job) -> bool {
            self.0.send(job).is_ok()
        }

        /// The thread keeps its own time.
        pub fn tick(&mut self) {}
    }
}

/// A page has no thread to spare, and may be closed at any moment, so it writes at once.
#[cfg(target_family = "wasm")]
mod worker {
    use super::{Job, Queue, RETRY_GAP};
    use web_time::Instant;

    pub struct Worker(Queue, Instant);

    impl Worker {
        pub fn start(queue: Queue) -> Self {
            Self(queue, Instant::now())
        }

        pub fn give(&mut self, job: Job) -> bool {
            self.0.work(Some(job));
            true
        }

        pub fn tick(&mut self) {
            if self.1.elapsed() > RETRY_GAP {
                self.1 = Instant::now();
                self.0.work(None);
            }
        }
    }
}

impl BackgroundWriter {
    /// `work` takes the place of any on the same `subject` that has failed.
    pub fn order(
        &mut self,
        subject: impl ToString,
        work: impl FnMut(&mut Vec<Notice>) -> Result<(), Notice> + Send + 'static,
    ) {
        let job = Job { subject: subject.to_string(), work: Box::new(work) };
        self.unreported += usize::from(self.worker.give(job));
    }

    /// Writes `value` to the file at `path`.
    pub fn write(&mut self, path: PathBuf, value: impl Stored + Send + 'static) {
        self.order(path.display().to_string(), move |_| super::write(&path, &value));
    }

    /// Does `work` once, after all that has been ordered. What it reads is then up to date.
    pub fn ask<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Vec<Notice>) -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, answer) = Task::awaited();
        let mut once = Some((sender, work));
        self.order("", move |notices| {
            once.take().into_iter().for_each(|(sender, work)| _ = sender.send(work(notices)));
            Ok(())
        });
        answer
    }

    /// Gathers the notices of the jobs that are done.
    pub fn poll(&mut self) {
        self.worker.tick();
        for report in self.reports.try_iter() {
            self.unreported -= 1;
            self.notices.extend(report);
        }
    }

    /// As of the last [`poll`](Self::poll).
    pub fn is_idle(&self) -> bool {
        self.unreported == 0
    }

    /// Waits until every job is done.
    pub fn finish(&mut self) {
        let reports = self.reports.iter().take(std::mem::take(&mut self.unreported));
        self.notices.extend(reports.flatten());
    }
}

impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        self.finish();
    }
}
