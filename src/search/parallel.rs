//! Scoped worker threads and an order-preserving parallel map.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::Builder;

/// The number of results per thread that may wait for an earlier one. This bounds memory.
const MAX_PENDING_RESULTS_PER_THREAD: usize = 4;

/// Returns the number of threads that the machine runs in parallel.
pub fn count_available_threads() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Runs `task` on up to `thread_count` threads, including the calling one, and returns each result.
pub fn run_on_threads<R: Send>(thread_count: usize, task: impl Fn() -> R + Sync) -> Vec<R> {
    std::thread::scope(|scope| {
        // Fewer threads complete the same work, so a failure to spawn one is not an error.
        let handles: Vec<_> = (1..thread_count)
            .map_while(|_| Builder::new().spawn_scoped(scope, &task).ok())
            .collect();
        let mut results = vec![task()];
        for handle in handles {
            results.push(
                handle
                    .join()
                    .unwrap_or_else(|payload| resume_unwind(payload)),
            );
        }
        results
    })
}

/// Maps `items` on up to `thread_count` threads and passes the results to `consume` in input order.
///
/// Each thread gets its own function from `create_mapper`, so it can keep scratch buffers. The workers also read the
/// input and call `consume`, so a `thread_count` of 1 spawns no thread.
///
/// # Errors
///
/// Returns the first error from `consume`, which ends the run.
pub fn map_parallel_ordered<T, R: Send, E: Send, M: FnMut(T) -> R>(
    items: impl Iterator<Item = T> + Send,
    thread_count: usize,
    create_mapper: impl Fn() -> M + Sync,
    consume: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let max_pending_count = MAX_PENDING_RESULTS_PER_THREAD * thread_count.max(1);
    let items = Mutex::new(items.fuse().enumerate());
    let buffer = Mutex::new(ReorderBuffer::new(consume));
    let buffer_changed = Condvar::new();
    run_on_threads(thread_count, || {
        // Without this, the other threads would wait forever for the result of one that panicked.
        let _panic_guard = PanicGuard(|| {
            lock_ignoring_poison(&buffer).is_closed = true;
            buffer_changed.notify_all();
        });
        let mut map_item = create_mapper();
        loop {
            let Some((index, item)) = lock_ignoring_poison(&items).next() else {
                return;
            };
            let result = map_item(item);
            let mut guard = lock_ignoring_poison(&buffer);
            guard.insert_and_drain(index, result);
            buffer_changed.notify_all();
            let guard = buffer_changed
                .wait_while(guard, |buffer| {
                    !buffer.is_closed && buffer.pending.len() >= max_pending_count
                })
                .unwrap_or_else(PoisonError::into_inner);
            if guard.is_closed {
                return;
            }
        }
    });
    lock_ignoring_poison(&buffer)
        .error
        .take()
        .map_or(Ok(()), Err)
}

/// Holds each result until all earlier ones are consumed.
struct ReorderBuffer<R, F, E> {
    next_index: usize,
    pending: BTreeMap<usize, R>,
    consume: F,
    is_closed: bool,
    error: Option<E>,
}

impl<R, F: FnMut(R) -> Result<(), E>, E> ReorderBuffer<R, F, E> {
    fn new(consume: F) -> Self {
        Self {
            next_index: 0,
            pending: BTreeMap::new(),
            consume,
            is_closed: false,
            error: None,
        }
    }

    fn insert_and_drain(&mut self, index: usize, result: R) {
        self.pending.insert(index, result);
        while !self.is_closed
            && let Some(result) = self.pending.remove(&self.next_index)
        {
            self.next_index += 1;
            self.error = (self.consume)(result).err();
            self.is_closed = self.error.is_some();
        }
    }
}

fn lock_ignoring_poison<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls its function if it is dropped during a panic.
struct PanicGuard<F: Fn()>(F);

impl<F: Fn()> Drop for PanicGuard<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}
