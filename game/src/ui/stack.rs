//! The open screens, and the way from one to the next.

use super::{next::Step, prelude::*, wipe::Wipe};
use crate::engine::profile::Profile;
use std::{any::Any, collections::VecDeque, mem, ops::ControlFlow};

pub struct Stack {
    /// Each with whether it is an overlay. The last is on top.
    pub(super) screens: Vec<(Box<dyn Screen>, bool)>,
    steps: VecDeque<Step>,
    wipe: Wipe,
    /// Since the top screen appeared.
    pub time: Ticks,
    /// Opens the screen that all others lead back to.
    title: fn() -> Next,
    /// No screen has appeared yet.
    pub is_starting: bool,
    /// Its size, as the screens were last told.
    canvas: Point,
}

impl Stack {
    pub fn new(first: Next, title: fn() -> Next) -> Self {
        let (steps, wipe) = (first.0.into(), Wipe::closed());
        Self {
            screens: Vec::new(),
            steps,
            wipe,
            time: Ticks::ZERO,
            title,
            is_starting: true,
            canvas: BASE_CANVAS,
        }
    }

    /// The uppermost screen of that type, if no other has wiped it out of sight.
    pub fn shown<S: Screen>(&self) -> Option<&S> {
        let mut in_sight = self.screens[self.base()..].iter().rev();
        in_sight.find_map(|(screen, _)| (&**screen as &dyn Any).downcast_ref())
    }

    /// Whether the canvas is black, and waits for the next screen.
    pub fn is_loading(&self) -> bool {
        self.wipe.is_closed()
    }

    pub fn is_changing(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The place of the screen that is under the overlays.
    pub(super) fn base(&self) -> usize {
        self.screens.iter().rposition(|(_, is_overlay)| !is_overlay).unwrap_or(0)
    }

    /// Whether the player is only looking through menus.
    pub fn may_be_left(&self) -> bool {
        !self.is_changing() && self.screens.iter().all(|(screen, _)| screen.may_be_left())
    }

    /// Its steps come before any that wait.
    pub fn go(&mut self, next: Next) {
        next.0.into_iter().rev().for_each(|step| self.steps.push_front(step));
    }

    /// Says whether a wipe has just changed the screen, and then ticks none. A break ends the game.
    pub fn tick(&mut self, cx: &mut Context) -> ControlFlow<Result<()>, bool> {
        self.time.count_up();
        self.wipe.tick();
        if mem::replace(&mut self.canvas, cx.runtime.canvas) != cx.runtime.canvas {
            self.screens.iter_mut().for_each(|(screen, _)| screen.resize(cx.runtime));
        }
        if self.steps.is_empty() && !self.wipe.is_closed() {
            let (base, top) = (self.base(), self.screens.len() - 1);
            let next = self.screens[top].0.tick(cx);
            let behind = (base < top).then(|| self.screens[base].0.tick_behind(cx)).flatten();
            behind.or(next).into_iter().for_each(|next| self.go(next));
        }
        while let Some(step) = self.next_step() {
            if let Some(unfinished) = self.take(step, cx)? {
                self.steps.push_front(unfinished);
                return ControlFlow::Continue(false);
            }
        }
        let has_changed = self.wipe.open();
        if has_changed {
            let base = self.base();
            (self.time, self.is_starting) = (Ticks::ZERO, false);
            self.screens[base].0.appear(cx);
        }
        ControlFlow::Continue(has_changed)
    }

    fn next_step(&mut self) -> Option<Step> {
        if self.steps.is_empty() && self.screens.is_empty() {
            self.go((self.title)());
        }
        self.steps.pop_front()
    }

    /// Gives the step back if it must wait.
    fn take(&mut self, step: Step, cx: &mut Context) -> ControlFlow<Result<()>, Option<Step>> {
        match step {
            Step::Wipe if !self.wipe.close() => return ControlFlow::Continue(Some(step)),
            // All that lies beyond the title needs the rest of the data.
            Step::Wipe if !self.is_starting && cx.runtime.assets.data.download().is_some() => {
                return ControlFlow::Continue(Some(step));
            }
            Step::Wipe => {}
            Step::Push { screen, is_overlay } => {
                self.screens.push((screen, is_overlay));
                self.time = Ticks::ZERO;
            }
            Step::Back if self.base() + 1 < self.screens.len() => {
                self.close_from(self.screens.len() - 1, cx.profile)
            }
            Step::Back => self.go(Next::leave()),
            Step::Leave => self.close_from(self.base(), cx.profile),
            Step::Clear => self.close_from(0, cx.profile),
            Step::Poll(mut poll) => match poll(cx) {
                None => return ControlFlow::Continue(Some(Step::Poll(poll))),
                Some(Ok(next)) => self.go(next),
                // What the command line asked for is an error if it cannot be had.
                Some(Err(notice)) if self.is_starting => {
                    return ControlFlow::Break(Err(notice.into()));
                }
                Some(Err(notice)) => {
                    drop(mem::take(&mut self.steps));
                    let notice = match self.screens.last_mut() {
                        Some((screen, _)) => screen.refuse(notice),
                        None => Some(notice),
                    };
                    notice.into_iter().for_each(|notice| cx.toasts.answer(notice));
                }
            },
            Step::Tell(message) => {
                let next =
                    self.screens.last_mut().and_then(|(screen, _)| message(&mut **screen, cx));
                next.into_iter().for_each(|next| self.go(next));
            }
            Step::Quit(outcome) => return ControlFlow::Break(outcome),
        }
        ControlFlow::Continue(None)
    }

    /// For the end of the game.
    pub fn close(&mut self, profile: &mut Profile) {
        self.steps.clear();
        self.close_from(0, profile);
    }

    /// Closes all but the lowest `kept` screens.
    fn close_from(&mut self, kept: usize, profile: &mut Profile) {
        self.screens.drain(kept..).rev().for_each(|(mut screen, _)| screen.close(profile));
    }

    /// Whether the top screen is being ticked, and [glides](Screen::glides).
    pub fn glides(&self) -> bool {
        !self.is_changing() && self.screens.last().is_some_and(|(top, _)| top.glides())
    }

    pub fn glide(&mut self, runtime: &mut Runtime, share: f32) {
        self.screens.last_mut().into_iter().for_each(|(top, _)| top.glide(runtime, share));
    }

    pub fn draw(&self, painter: &mut Painter) {
        if let Some((top, _)) = self.screens.last().filter(|_| !self.wipe.is_closed()) {
            self.screens[self.base()].0.backdrop(painter);
            top.draw(painter);
        }
        self.wipe.draw(painter);
    }
}
