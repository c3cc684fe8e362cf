//! A thread that does the writing, in order, so that a slow disk costs no frame. What fails is
//! tried again until it works, so a disk that is full for a while loses nothing.

use super::Stored;
use crate::engine::{
    notice::{Notice, Trouble},
    task::Task,
};
use std::{
    path::PathBuf,
    sync::{
        mpsc,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

const RETRY_GAP: Duration = Duration::from_secs(10);

type Work = Box<dyn FnMut(&mut Vec<Notice>) -> Result<(), Notice> + Send>;

struct Job {
    subject: String,
    work: Work,
}

pub struct BackgroundWriter {
    jobs: Sender<Job>,
    /// One for each of those that is done.
    reports: Receiver<Vec<Notice>>,
    unreported: usize,
    /// For the player to be told.
    pub notices: Vec<Notice>,
}

impl Default for BackgroundWriter {
    fn default() -> Self {
        let ((jobs, queue), (reporter, reports)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || serve(&queue, &reporter));
        Self { jobs, reports, unreported: 0, notices: Vec::new() }
    }
}

fn serve(queue: &Receiver<Job>, reporter: &Sender<Vec<Notice>>) {
    let (mut failed, mut notices) = (Vec::<Job>::new(), Vec::new());
    loop {
        let (job, is_awaited) = match queue.recv_timeout(RETRY_GAP) {
            Ok(job) => (Some(job), true),
            Err(RecvTimeoutError::Timeout) => (None, false),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        failed.retain(|old| job.as_ref().is_none_or(|new| new.subject != old.subject));
        failed.retain_mut(|old| (old.work)(&mut notices).is_err());
        // Their failures have been told. A file that they have set aside is news.
        notices
            .retain(|it| matches!(it.trouble, Trouble::DamagedSetAside | Trouble::NewerSetAside));
        if let Some(mut job) = job
            && let Err(notice) = (job.work)(&mut notices)
        {
            notices.push(notice);
            failed.push(job);
        }
        if is_awaited {
            let _ = reporter.send(std::mem::take(&mut notices));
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
        self.unreported += usize::from(self.jobs.send(job).is_ok());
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
