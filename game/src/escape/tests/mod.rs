//! The rules, tested through the real scripts, prefabs and tile sets in a headless engine.

mod archive;
mod bomb;
mod bots;
mod chest;
mod clock;
mod damaged_files;
mod dealer;
mod design;
mod door;
mod enemy;
mod flask;
mod levels;
mod pictures;
mod plain_scripts;
mod player;
mod problems;
mod replay;
mod replay_file;
mod spikes;
mod stage;
mod things;
mod weapon;
