//! The only code that knows JavaScript. None of it is public: `www/api` wraps what is.

mod canvas;
mod input;
mod output;
mod pictures;
mod problems;
mod solved;

use crate::analysis::Analysis;
use crate::error::{Error, MAX_OUTPUT};
use crate::options::Puzzle;
use output::{set, to_js};
use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A release build has no panic messages to print: see `tooling/bindgen`.
#[cfg(debug_assertions)]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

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

#[wasm_bindgen(js_name = checkOptions)]
pub fn check_options(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
) -> Result<(), Error> {
    input::options(&options)?.validate()
}

/// Refuses a text of this many bytes before anybody copies it.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(bytes: usize) -> Result<(), Error> {
    crate::error::check_text_size(bytes)
}

#[wasm_bindgen(js_name = randomText)]
pub fn random_text(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &str,
    width: i32,
    seed: u32,
) -> String {
    crate::edit::random_text(if puzzle == "tiles" { Puzzle::Tiles } else { Puzzle::Pieces }, width, seed)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.to_string());
        set(&thrown, "code", error.code().into());
        if let Error::InvalidInput { line, column, .. } = error {
            set(&thrown, "line", line.into());
            set(&thrown, "column", column.into());
        }
        thrown.into()
    }
}
