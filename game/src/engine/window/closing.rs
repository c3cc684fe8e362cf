//! Sees that the app closes once, however the window goes.
//!
//! When the X server goes at a log-out, Xlib ends the process from within the event loop. That
//! drops nothing on the stack, but it does drop this thread's locals.

use super::App;
use std::{cell::RefCell, rc::Rc};

thread_local! {
    static OPEN: RefCell<Option<ClosesOnDrop>> = const { RefCell::new(None) };
}

struct ClosesOnDrop(Rc<RefCell<dyn App>>);

impl Drop for ClosesOnDrop {
    fn drop(&mut self) {
        // It is borrowed only if the process ends in the middle of a tick.
        if let Ok(mut app) = self.0.try_borrow_mut() {
            app.close();
        }
    }
}

pub fn close_at_exit(app: Rc<RefCell<dyn App>>) {
    OPEN.set(Some(ClosesOnDrop(app)));
}

pub fn close_now() {
    drop(OPEN.take());
}
