//! Pictures of an analysis. Each is a [`Scene`], which the page paints and [`svg`] writes out.

mod board;
mod diagram;
mod hues;
mod look;
mod mosaic;
mod overlays;
mod palette;
mod portrait;
mod scene;
mod spread;
mod stage;
mod svg;
mod tint;
mod veil;

pub use look::Look;
pub use palette::{Color, of_letter as letter_color};
pub use scene::{FONT, Mark, Scene};
pub use stage::Stage;
pub use tint::Viewport;
