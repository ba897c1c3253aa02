//! What only the npm module and the playground call, and so is left out of a figure's wasm.

use super::solved::AnalysisHandle;
use super::{input, to_js};
use crate::analysis::Analysis;
use crate::draw::letter_color;
use crate::edit::Stroke;
use crate::error::{Error, MAX_OUTPUT};
use crate::grid::point;
use crate::options::Puzzle;
use crate::shapes::UNIT;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = countDistinct)]
pub fn count_distinct(
    #[wasm_bindgen(unchecked_param_type = "string[]")] rows: &js_sys::Array,
) -> Result<usize, Error> {
    crate::count_distinct((0..rows.length()).map(|y| rows.get(y).as_string().unwrap_or_default()))
}

#[wasm_bindgen(js_name = breakPieces, unchecked_return_type = "string[]")]
pub fn break_pieces(diagram: Vec<u8>) -> Result<JsValue, Error> {
    texts(&Analysis::of_kata(input::text(diagram))?, MAX_OUTPUT)
}

/// Each text goes to JavaScript as it is made, so that they are never all in wasm memory.
fn texts(analysis: &Analysis, limit: usize) -> Result<JsValue, Error> {
    let array = js_sys::Array::new();
    analysis.texts(limit)?.for_each(|text| _ = array.push(&text.into()));
    Ok(array.into())
}

#[wasm_bindgen(js_name = randomText)]
pub fn random_text(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &str,
    width: i32,
    seed: u32,
) -> String {
    crate::edit::random_text(if puzzle == "tiles" { Puzzle::Tiles } else { Puzzle::Pieces }, width, seed)
}

/// A colour to paint tiles with.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct Paint {
    symbol: u32,
    text: String,
    color: String,
}

#[wasm_bindgen]
impl AnalysisHandle {
    #[wasm_bindgen(js_name = toSvg)]
    pub fn to_svg(&self) -> String {
        self.0.to_svg()
    }

    #[wasm_bindgen(unchecked_return_type = "Paint[]")]
    pub fn paints(&self) -> JsValue {
        let paint = |symbol| Paint {
            symbol,
            text: self.0.reading.symbols.text(symbol),
            color: letter_color(symbol).hex(),
        };
        to_js(&self.0.paints().into_iter().map(paint).collect::<Vec<_>>())
    }

    /// Draws through the board's points `x, y, x, y…`: squares for tiles, corners of gaps for pieces.
    #[wasm_bindgen(unchecked_return_type = "Drawn | undefined")]
    pub fn draw(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Tool")] tool: JsValue,
        points: &[i32],
        paint: u32,
    ) -> Result<JsValue, Error> {
        let to_cell = if self.0.is_tiles() { point(0, 0) } else { -UNIT };
        let path = points.as_chunks().0.iter().map(|&[x, y]| point(x, y) + to_cell).collect();
        Ok(to_js(&self.0.draw(&Stroke { tool: input::tool(&tool)?, path, paint })))
    }

    #[wasm_bindgen(js_name = plainText)]
    pub fn plain_text(&self, for_contest: bool) -> String {
        self.0.plain_text(for_contest)
    }

    /// The text of every region, within a limit in bytes.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn texts(&self, limit: usize) -> Result<JsValue, Error> {
        texts(&self.0, limit)
    }
}
