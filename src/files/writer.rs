//! This module writes files on a background thread.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{Sender, channel},
    },
    thread::{self, JoinHandle},
};

use crate::source::FileError;

/// Dropping a writer waits for its last write.
pub struct Writer<T> {
    queue: Option<Sender<Job<T>>>,
    thread: Option<JoinHandle<()>>,
    failure: Arc<Mutex<Option<FileError>>>,
}

struct Job<T> {
    work: T,
    may_be_skipped: bool,
}

impl<T: Send + 'static> Writer<T> {
    pub fn start(mut write: impl FnMut(T) -> Result<(), FileError> + Send + 'static) -> Self {
        let (queue, waiting) = channel::<Job<T>>();
        let failure = Arc::new(Mutex::new(None));
        let report = failure.clone();
        let thread = thread::spawn(move || {
            while let Ok(mut job) = waiting.recv() {
                while job.may_be_skipped
                    && let Ok(newer) = waiting.try_recv()
                {
                    job = newer;
                }
                let outcome = write(job.work);
                if let Ok(mut failure) = report.lock() {
                    *failure = outcome.err();
                }
            }
        });
        Self { queue: Some(queue), thread: Some(thread), failure }
    }

    /// The work is skipped if newer work is sent before it starts.
    pub fn send(&self, work: T) {
        self.queue(Job { work, may_be_skipped: true });
    }

    pub fn send_without_skipping(&self, work: T) {
        self.queue(Job { work, may_be_skipped: false });
    }

    /// The thread outlives the queue, so this cannot fail.
    fn queue(&self, job: Job<T>) {
        _ = self.queue.as_ref().map(|queue| queue.send(job));
    }

    /// Returns the error from the last write, if it failed.
    pub fn failure(&self) -> Option<FileError> {
        self.failure.lock().ok()?.clone()
    }
}

impl<T> Drop for Writer<T> {
    fn drop(&mut self) {
        self.queue = None;
        drop(self.thread.take().map(JoinHandle::join));
    }
}
