//! The scripts of a match's scene, and the field that hands them the view.

pub mod field;
mod figure;
mod ground;
mod light;
mod shades;
mod shadows;
mod terrain;
#[cfg(test)]
mod tests;
mod token;
