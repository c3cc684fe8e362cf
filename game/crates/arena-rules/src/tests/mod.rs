//! Tests that stage the world directly, on the frozen tuning in `tests/format-1`.

mod actives;
mod bosses;
mod creatures;
mod deaths;
mod delay;
mod disguises;
mod extremes;
mod gear;
mod lobby;
mod loot;
mod merchant;
mod movement;
mod passives;
mod plan;
mod random_play;
mod secrecy;
mod sight;
mod slow_sight;
mod stage;
mod structures;
mod weapons;
mod winning;
