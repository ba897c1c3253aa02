//! The ways to fail, and the limits that are one of them.

use crate::grid::{Point, point};

pub const MAX_CELLS: usize = 1 << 22;
pub const MAX_TEXT: usize = 16 << 20;
/// Nested rings make the total text of all pieces cubic in the diagram's width.
pub const MAX_OUTPUT: usize = 64 << 20;

/// Why there is no answer. Each message says what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text cannot be read as this puzzle.
    #[error("Line {line}, column {column}: {message}")]
    InvalidInput {
        /// From 1.
        line: u32,
        /// From 1, in code points.
        column: u32,
        /// What is wrong there.
        message: String,
    },
    /// The input or its answer is past a limit.
    #[error("{0}")]
    TooLarge(String),
    /// An option has a name or value that does not exist.
    #[error("{0}")]
    BadOption(String),
}

impl Error {
    /// The stable name of this kind of error, such as `invalid-input`.
    pub fn code(&self) -> &'static str {
        match self {
            Error::InvalidInput { .. } => "invalid-input",
            Error::TooLarge(_) => "too-large",
            Error::BadOption(_) => "bad-option",
        }
    }

    pub(crate) fn bad_option(name: &str, expected: &str) -> Error {
        Error::BadOption(format!("The option “{name}” must be {expected}."))
    }
}

pub fn check_text_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_TEXT {
        return Err(Error::TooLarge(
            "The text is over the limit of 16 MiB. Use a smaller part of it.".into(),
        ));
    }
    Ok(())
}

/// The size of a grid that may be allocated.
pub fn check_grid_size(width: usize, height: usize) -> Result<Point, Error> {
    if width.max(1).saturating_mul(height) > MAX_CELLS {
        return Err(Error::TooLarge(format!(
            "A grid {width} wide and {height} high is over the limit of 4,194,304 cells. \
             Shorten the longest line or remove rows."
        )));
    }
    Ok(point(width as i32, height as i32))
}
