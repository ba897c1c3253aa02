//! Savings in the release wasm that wasm-opt cannot find by itself.

use walrus::Module;

/// Makes each panic trap at once. Every check stays, but the code that words its message can go.
pub fn silence_panics(module: &mut Module) {
    const PANICS: [&str; 10] = [
        "::panicking::",
        "::slice_error_fail",
        "::slice_index_fail",
        "::len_mismatch_fail",
        "::unwrap_failed",
        "::expect_failed",
        "::handle_alloc_error",
        "::raw_vec::handle_error",
        "::raw_vec::capacity_overflow",
        // Only panics use `{:?}`, but the function table would keep these alive.
        "core::fmt::Debug>::fmt",
    ];
    let panics = module.funcs.iter_local().map(|(id, _)| id).filter(|&id| {
        let name = module.funcs.get(id).name.as_deref().map(without_crate_hashes);
        name.is_some_and(|name| PANICS.iter().any(|part| name.contains(part)))
    });
    for id in panics.collect::<Vec<_>>() {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

/// `core[1a2b]::fmt` as `core::fmt`.
fn without_crate_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

/// Numbers the imports and exports. Their names hold hashes, and would be downloaded twice.
pub fn shorten_names(module: &mut Module, glue: &mut String) {
    let imports = module.imports.iter_mut().map(|import| ("imports.wbg", &mut import.name));
    let exports = module.exports.iter_mut().map(|export| ("wasm", &mut export.name));
    let mut names: Vec<_> =
        imports.chain(exports).filter(|(_, name)| *name != "memory").enumerate().collect();
    // Longest first, since one name may begin another.
    names.sort_by_key(|(_, (_, name))| std::cmp::Reverse(name.len()));
    for (number, (owner, name)) in names {
        *glue = glue.replace(&format!("{owner}.{name}"), &format!("{owner}[{number}]"));
        *name = number.to_string();
    }
}
