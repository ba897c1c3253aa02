//! The steps of the build that need Rust libraries. They share the workspace's lock file, so the
//! bindings' version cannot drift from the `wasm-bindgen` that the crate was compiled with.

mod shrink;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::fs;
use std::io::Write;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", wasm, folder, mode, ref unused @ ..] => {
            bind(wasm, Path::new(folder), mode == "release", unused)
        }
        ["pack", file, packed] => pack(file, packed),
        _ => {
            Err("usage: tileglass-bindgen bind WASM FOLDER release|debug [EXPORT...] | pack FILE PACKED"
                .into())
        }
    }
}

/// Writes the glue, its types and two modules that it fits: `whole.wasm`, and `embed.wasm` without some exports.
fn bind(wasm: &str, folder: &Path, is_release: bool, unused_by_embed: &[&str]) -> Outcome {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    output.emit(folder)?;
    let mut glue = output.js().to_owned();
    let module = output.wasm_mut();

    let mut unused = Vec::new();
    for name in unused_by_embed {
        let export = module.exports.iter().find(|export| export.name == *name);
        unused.push(export.ok_or(format!("there is no export {name}"))?.id());
    }
    if is_release {
        shrink::silence_panics(module);
        shrink::shorten_names(module, &mut glue);
    }
    fs::write(folder.join("tileglass.js"), glue)?;
    module.emit_wasm_file(folder.join("whole.wasm"))?;
    unused.into_iter().for_each(|export| module.exports.delete(export));
    Ok(module.emit_wasm_file(folder.join("embed.wasm"))?)
}

/// Writes what `www/api/unpack.ts` reads: the length in four bytes, then raw LZMA with these settings.
fn pack(file: &str, packed: &str) -> Outcome {
    let bytes = fs::read(file)?;
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let length = u32::try_from(bytes.len())?.to_be_bytes();
    let mut writer = LzmaWriter::new_no_header(length.to_vec(), &options, false)?;
    writer.write_all(&bytes)?;
    Ok(fs::write(packed, writer.finish()?)?)
}
