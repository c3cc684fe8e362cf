//! Sharing state with the tasks that serve links.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Ignores poisoning: no lock in this crate guards a change that could be left half made.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
