//! What every screen is made of: the [`Screen`](screen::Screen) trait and its stack, layout, the
//! painter and menus. `screens` has those that all modes share.

pub mod choices;
pub mod input_guard;
pub mod layout;
pub mod menu;
pub mod mode;
pub mod next;
pub mod online;
pub mod page;
pub mod paint;
pub mod prelude;
pub mod replay_controls;
pub mod screen;
pub mod screens;
pub mod stack;
mod symbols;
#[cfg(test)]
pub mod testing;
pub mod toasts;
pub mod web_link;
pub mod wipe;
