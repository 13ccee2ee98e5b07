//! The storage thread.

use std::cell::Cell;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::error::catch_panic;
use super::protocol::{StorageRequest, StorageResponse};
use super::writer::AutosaveWriter;

/// The time from a request to the flush that follows it. Edits within this time are written together.
const FLUSH_DELAY: Duration = Duration::from_millis(150);
/// The time from a failed flush to the next attempt.
const RETRY_DELAY: Duration = Duration::from_secs(5);

enum ThreadMessage {
    Response(StorageResponse),
    /// Follows the last response to a request for which [`StorageRequest::has_response`] is true.
    RequestCompleted,
}

struct StorageThread {
    request_sender: Sender<StorageRequest>,
    handle: JoinHandle<()>,
}

/// Runs an [`AutosaveWriter`] on its own thread. Dropping it waits until every request is executed and flushed.
pub struct AutosaveService {
    /// `None` only during the drop.
    thread: Option<StorageThread>,
    message_receiver: Receiver<ThreadMessage>,
    incomplete_request_count: Cell<usize>,
}

impl AutosaveService {
    /// Starts the thread, which calls `wake` whenever [`Self::try_recv`] has something new.
    pub fn start(writer: AutosaveWriter, wake: impl Fn() + Send + 'static) -> Self {
        let (request_sender, request_receiver) = channel();
        let (message_sender, message_receiver) = channel();
        let send_message = move |message| {
            // The receiver is dropped only after this thread is joined.
            let _ = message_sender.send(message);
            wake();
        };
        let handle = thread::spawn(move || serve_requests(writer, &request_receiver, send_message));
        Self {
            thread: Some(StorageThread {
                request_sender,
                handle,
            }),
            message_receiver,
            incomplete_request_count: Cell::new(0),
        }
    }

    /// Queues `request` without blocking.
    pub fn send(&self, request: StorageRequest) {
        if request.has_response() {
            self.incomplete_request_count.update(|count| count + 1);
        }
        if let Some(thread) = &self.thread {
            // The thread receives requests until this sender is dropped.
            let _ = thread.request_sender.send(request);
        }
    }

    /// Returns the next response without blocking.
    pub fn try_recv(&self) -> Option<StorageResponse> {
        loop {
            match self.message_receiver.try_recv().ok()? {
                ThreadMessage::Response(response) => return Some(response),
                ThreadMessage::RequestCompleted => {
                    self.incomplete_request_count.update(|count| count - 1);
                }
            }
        }
    }

    /// Returns true while the response to a request has not been received. Queued writes do not count.
    pub fn is_busy(&self) -> bool {
        self.incomplete_request_count.get() > 0
    }
}

impl Drop for AutosaveService {
    fn drop(&mut self) {
        if let Some(StorageThread {
            request_sender,
            handle,
        }) = self.thread.take()
        {
            drop(request_sender);
            let _ = handle.join();
        }
    }
}

fn serve_requests(
    mut writer: AutosaveWriter,
    requests: &Receiver<StorageRequest>,
    send: impl Fn(ThreadMessage),
) {
    let mut flush_time: Option<Instant> = None;
    loop {
        let timeout = flush_time.map_or(Duration::MAX, |time| {
            time.saturating_duration_since(Instant::now())
        });
        match requests.recv_timeout(timeout) {
            Ok(request) => {
                let has_response = request.has_response();
                run_operation(|| writer.handle_request(request), &send);
                if has_response {
                    send(ThreadMessage::RequestCompleted);
                }
                flush_time.get_or_insert(Instant::now() + FLUSH_DELAY);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return run_operation(|| writer.flush(), &send),
        }
        if flush_time.is_some_and(|time| time <= Instant::now()) {
            run_operation(|| writer.flush(), &send);
            flush_time = writer.is_failing().then(|| Instant::now() + RETRY_DELAY);
        }
    }
}

/// Sends the responses of `operation`.
///
/// The writer itself reports a panic in a single read or write. Any other is reported here, and the thread continues.
fn run_operation(operation: impl FnOnce() -> Vec<StorageResponse>, send: &impl Fn(ThreadMessage)) {
    let result = catch_panic(|| Ok(operation()));
    for response in result.unwrap_or_else(|error| vec![StorageResponse::UnusableAutosave(error)]) {
        send(ThreadMessage::Response(response));
    }
}
