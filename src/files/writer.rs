//! Writing on a thread of its own.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{Sender, channel},
    },
    thread::{self, JoinHandle},
};

use crate::source::FileError;

/// Of all that are waiting, it writes only the newest. Dropping it waits for the last.
pub struct Writer<T> {
    queue: Option<Sender<T>>,
    thread: Option<JoinHandle<()>>,
    failure: Arc<Mutex<Option<FileError>>>,
}

impl<T: Send + 'static> Writer<T> {
    pub fn start(mut write: impl FnMut(T) -> Result<(), FileError> + Send + 'static) -> Self {
        let ((queue, waiting), failure) = (channel(), Arc::new(Mutex::new(None)));
        let report = failure.clone();
        let thread = thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let outcome = write(waiting.try_iter().last().unwrap_or(first));
                if let Ok(mut failure) = report.lock() {
                    *failure = outcome.err();
                }
            }
        });
        Self { queue: Some(queue), thread: Some(thread), failure }
    }

    /// The thread outlives the queue, so this cannot fail.
    pub fn send(&self, work: T) {
        _ = self.queue.as_ref().map(|queue| queue.send(work));
    }

    /// Why the last write failed, if it did.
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
