//! Generates the JavaScript bindings. It shares the workspace's lock file, so its version cannot
//! drift from the `wasm-bindgen` that the crate was compiled with.

use std::error::Error;
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder, mode] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: tileglass-bindgen WASM FOLDER release|debug".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    if mode == "release" {
        silence_panics(output.wasm_mut());
    }
    Ok(output.emit(folder)?)
}

/// Makes each panic trap at once. Every check stays, but the code that words its message can go.
fn silence_panics(module: &mut Module) {
    const PANICS: [&str; 8] = [
        "::panicking::",
        "::slice_error_fail",
        "::slice_index_fail",
        "::len_mismatch_fail",
        "::unwrap_failed",
        "::expect_failed",
        "::handle_alloc_error",
        "::raw_vec::handle_error",
    ];
    let panics = module.funcs.iter_local().map(|(id, _)| id).filter(|&id| {
        module.funcs.get(id).name.as_ref().is_some_and(|name| PANICS.iter().any(|part| name.contains(part)))
    });
    for id in panics.collect::<Vec<_>>() {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}
