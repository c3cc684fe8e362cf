//! A thread that does the writing, in order, so that a slow disk costs no frame.

use super::Notice;
use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

type Job = Box<dyn FnOnce(&mut Vec<Notice>) -> Result<(), Notice> + Send>;

pub struct Scribe {
    jobs: Sender<Job>,
    /// One for each job that is done.
    reports: Receiver<Vec<Notice>>,
    unreported: usize,
    /// For the player to be told.
    pub notices: Vec<Notice>,
}

impl Default for Scribe {
    fn default() -> Self {
        let ((jobs, queue), (reporter, reports)) = (mpsc::channel::<Job>(), mpsc::channel());
        thread::spawn(move || {
            queue.into_iter().try_for_each(|job| {
                let mut notices = Vec::new();
                let outcome = job(&mut notices);
                notices.extend(outcome.err());
                reporter.send(notices)
            })
        });
        Self { jobs, reports, unreported: 0, notices: Vec::new() }
    }
}

impl Scribe {
    pub fn order(
        &mut self,
        job: impl FnOnce(&mut Vec<Notice>) -> Result<(), Notice> + Send + 'static,
    ) {
        self.unreported += usize::from(self.jobs.send(Box::new(job)).is_ok());
    }

    /// Gathers the notices of the jobs that are done.
    pub fn poll(&mut self) {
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

impl Drop for Scribe {
    fn drop(&mut self) {
        self.finish();
    }
}
