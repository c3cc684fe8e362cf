//! Where a screen asks to go.

use super::prelude::*;
use crate::engine::task::ForATask;
use std::any::Any;

/// More steps, or the reason why the player stays where they are.
type Onward = Result<Next, Notice>;
type Poll = Box<dyn FnMut(&mut Context) -> Option<Onward>>;
type Message = Box<dyn FnOnce(&mut dyn Any, &mut Context) -> Option<Next>>;

pub(super) enum Step {
    /// Waits until the canvas is black. It clears once no step is left.
    Wipe,
    Push {
        screen: Box<dyn Screen>,
        is_overlay: bool,
    },
    Back,
    Leave,
    Clear,
    /// Asked in each tick until it answers.
    Poll(Poll),
    Tell(Message),
    Quit(Result<()>),
}

/// Steps that the stack of screens takes in order. Once it is empty, the title comes.
#[must_use]
pub struct Next(pub(super) Vec<Step>);

impl Next {
    /// Opens `screen` with a wipe. This one waits behind it.
    pub fn push(screen: impl Screen) -> Self {
        Self(vec![Step::Wipe, Step::Push { screen: Box::new(screen), is_overlay: false }])
    }

    /// Opens `screen` at once, over this one's backdrop.
    pub fn overlay(screen: impl Screen) -> Self {
        Self(vec![Step::Push { screen: Box::new(screen), is_overlay: true }])
    }

    /// Closes the top screen in the way that it was opened.
    pub fn back() -> Self {
        Self(vec![Step::Back])
    }

    /// Closes any overlays, and the screen under them.
    pub fn leave() -> Self {
        Self(vec![Step::Wipe, Step::Leave])
    }

    /// Closes every screen.
    pub fn title() -> Self {
        Self(vec![Step::Wipe, Step::Clear])
    }

    /// Goes nowhere.
    pub fn stay() -> Self {
        Self(Vec::new())
    }

    pub fn quit() -> Self {
        Self(vec![Step::Wipe, Step::Quit(Ok(()))])
    }

    /// Ends the game on an error that play cannot go on after.
    pub fn or_crash(outcome: Result<Option<Self>>) -> Option<Self> {
        outcome.unwrap_or_else(|error| Some(Self(vec![Step::Quit(Err(error))])))
    }

    /// What follows this happens unseen.
    pub fn wipe() -> Self {
        Self(vec![Step::Wipe])
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Decides in this tick.
    pub fn at_once(decide: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        let mut decide = Some(decide);
        Self(vec![Step::Poll(Box::new(move |cx| Some(Ok(decide.take()?(cx)))))])
    }

    /// Decides once the canvas is black.
    pub fn run(decide: impl FnOnce(&mut Context) -> Onward + 'static) -> Self {
        let mut decide = Some(decide);
        Self(vec![Step::Wipe, Step::Poll(Box::new(move |cx| Some(decide.take()?(cx))))])
    }

    /// Does `work` in a task, and then decides with its result. The canvas is black meanwhile, and
    /// the game goes on ticking.
    pub fn load<T: ForATask + 'static>(
        work: impl AsyncFnOnce(Assets) -> Result<T, Notice> + ForATask + 'static,
        decide: impl FnOnce(T, &mut Context) -> Onward + 'static,
    ) -> Self {
        Self::run(|cx| {
            let assets = cx.runtime.assets.clone();
            let (mut task, mut decide) =
                (Some(Task::spawn(async move || work(assets).await)), Some(decide));
            let poll = move |cx: &mut Context| {
                let (loaded, decide) = (Task::take(&mut task)?, decide.take()?);
                Some(loaded.and_then(|loaded| decide(loaded, cx)))
            };
            Ok(Self(vec![Step::Poll(Box::new(poll))]))
        })
    }

    /// Hands something to the screen that is then on top, if that is an `S`.
    pub fn tell<S: Screen>(
        message: impl FnOnce(&mut S, &mut Context) -> Option<Self> + 'static,
    ) -> Self {
        Self(vec![Step::Tell(Box::new(|screen, cx| message(screen.downcast_mut()?, cx)))])
    }
}
