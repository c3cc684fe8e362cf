//! What tests of any part need from the engine.

use super::{
    prelude::*,
    task::{STARTED, block_on},
};

pub fn runtime() -> Runtime {
    Runtime::new(&DataDir::find().unwrap()).unwrap()
}

/// Waits for what must load.
#[track_caller]
pub fn loaded<T>(loading: impl Future<Output = Result<T>>) -> T {
    block_on(loading).unwrap()
}

/// Waits for every task that this thread has started.
pub fn finish_tasks() {
    STARTED.take().into_iter().for_each(|task| task.join().unwrap());
}

/// Frees an engine's resources when it is dropped. The engine's loaders hold their manager, so that
/// never goes, and hundreds of them would fill the memory.
pub struct FreedResources(pub fyrox::asset::manager::ResourceManager);

impl Drop for FreedResources {
    fn drop(&mut self) {
        super::runtime::free_unused(&self.0);
        *self.0.state().loaders.lock() = Default::default();
    }
}
