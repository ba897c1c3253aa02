//! Why the answer is what it is. All of it is derived from a finished [`Analysis`], on demand.

mod alternatives;
mod compare;
mod exercise;
mod steps;
mod summary;
#[cfg(test)]
mod tests;

pub use compare::{Comparison, Relation};
pub use exercise::{Goal, Question};
pub use steps::Phase;
