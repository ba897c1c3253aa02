//! Why the answer is what it is. All of it is derived from a finished [`Analysis`], on demand.
//!
//! The words keep two things apart: a square has a letter, and colour on screen marks twins.

mod alternatives;
mod compare;
mod exercise;
mod forms;
mod goals;
mod predictions;
mod pseudocode;
mod steps;
mod summary;
mod terms;
#[cfg(test)]
mod tests;
mod verdict;

pub use compare::{Comparison, Relation};
pub use exercise::{Exercise, ExerciseKind};
pub use steps::Phase;
