//! Writes a wasm module's bindings. It shares the workspace's lock file, so their version cannot
//! drift from the `wasm-bindgen` that the crate was compiled with.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [wasm, folder] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: tileglass-bindgen WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
