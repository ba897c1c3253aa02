//! The handle's account of a text that holds more than its grid.

use super::canvas::paint;
use super::input;
use super::pictures::ruler;
use super::solved::AnalysisHandle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl AnalysisHandle {
    pub fn grids(&self) -> usize {
        self.0.grids()
    }

    pub fn grid(&self) -> usize {
        self.0.grid()
    }

    /// Whether any of the text lies outside the grid and its own wrapping.
    #[wasm_bindgen(js_name = hasVeil)]
    pub fn has_veil(&self) -> bool {
        !self.0.reading.unread.is_empty()
    }

    /// Dims that text, on a canvas above the editor.
    #[wasm_bindgen(js_name = paintVeil)]
    pub fn paint_veil(
        &self,
        context: &web_sys::CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Viewport")] viewport: JsValue,
        dark: bool,
    ) -> Result<(), JsValue> {
        paint(context, &self.0.veil(&input::viewport(&viewport), dark, &mut ruler(context)))
    }
}
