// Rust to www/generated/: the wasm as a string, its glue, and the types.
import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { TARGET } from "./setup.mjs";
import { root, run } from "./shell.mjs";

const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];

const PASSES = [
  // The compiler leaves even indexing as a call. Inlining such functions halves the time for 4 kB.
  "--always-inline-max-function-size=24",
  // Merging large functions saves bytes, but compresses worse.
  "--one-caller-inline-max-function-size=60",
  ...["-Oz", "--strip-producers", "--strip-target-features"],
];

/** Only the module and the playground page call these, so dist/embed.js has a wasm without them. */
const UNUSED_BY_EMBED = [
  ...["countDistinct", "breakPieces", "randomText"],
  ...["toSvg", "texts", "plainText", "draw", "paints"].map((method) => `solved_${method}`),
];

/** With TILEGLASS_DEBUG set, the wasm is larger and slower, and a panic prints its message. */
const MODE = process.env.TILEGLASS_DEBUG ? "debug" : "release";

export async function buildWasm() {
  const target = resolve(root, process.env.CARGO_TARGET_DIR || "target");
  const cargo = ["--locked", "--quiet", "--target-dir", target];
  const profile = MODE === "debug" ? [] : ["--profile", "wasm"];
  // Not in Cargo.toml: a crate that is also an rlib gets no link-time optimisation.
  const library = ["--lib", "--crate-type", "cdylib", "--target", TARGET];
  run("cargo", ["rustc", ...cargo, ...profile, ...library], compilerSettings());
  const compiled = join(target, TARGET, MODE === "debug" ? "debug" : "wasm", "tileglass.wasm");

  // The rest takes a while, and depends only on the compiled file and on this tooling.
  const sources = ["main.rs", "shrink.rs"].map((name) => join(root, "tooling/bindgen/src", name));
  const inputs = [compiled, fileURLToPath(import.meta.url), ...sources];
  const stamp = inputs.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
  const stampFile = join(root, "www/generated/stamp");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  const bound = join(target, "bindings");
  /** @param {string[]} args */
  const tool = (...args) => run("cargo", ["run", ...cargo, "-p", "tileglass-bindgen", ...args]);
  tool("bind", compiled, bound, MODE, ...UNUSED_BY_EMBED);

  /** @param {string} name */
  async function pack(name) {
    const [wasm, optimised, packed] = ["wasm", "optimised.wasm", "lzma"].map((end) => join(bound, `${name}.${end}`));
    await promisify(execFile)(process.execPath, [
      join(root, "node_modules/binaryen/bin/wasm-opt"),
      ...FEATURES.map((feature) => `--enable-${feature}`),
      ...(MODE === "debug" ? ["-g"] : PASSES),
      ...[wasm, "-o", optimised],
    ]);
    // Base64 hides repetition from gzip, so the wasm is compressed first.
    tool("pack", optimised, packed);
    return `export const packedWasm: string = "${readFileSync(packed, "base64")}";\n`;
  }

  const [whole, embed] = await Promise.all([pack("whole"), pack("embed")]);
  const declarations = readFileSync(join(bound, "tileglass.d.ts"), "utf8");
  const files = {
    "wasm.ts": whole,
    "wasm-embed.ts": embed,
    "glue.js": asFactory(readFileSync(join(bound, "tileglass.js"), "utf8")),
    ...splitTypes(declarations),
    stamp,
  };
  mkdirSync(join(root, "www/generated"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, "www/generated", name), text);
}

function compilerSettings() {
  const flags = ["-Ctarget-feature=+simd128"];
  // Nothing prints a panic's file and line in a release, and they cost 4 kB. The flag that drops
  // them is unstable, so it is used only where the compiler still has it.
  const unstable = { RUSTC_BOOTSTRAP: "1" };
  const known = spawnSync("rustc", ["-Zhelp"], { env: { ...process.env, ...unstable }, encoding: "utf8" }).stdout;
  if (MODE === "release" && known?.includes("location-detail")) flags.push("-Zlocation-detail=none");
  return { ...unstable, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/**
 * The stock glue keeps one instance for ever. Inside a function, each call makes a fresh one, which
 * is how a page recovers from a trap.
 * @param {string} glue
 */
function asFactory(glue) {
  const names = [...glue.matchAll(/^export (?:class|function) (\w+)/gm)].map((match) => match[1]);
  const body = glue.slice(0, glue.indexOf("function __wbg_finalize_init")).replace(/^export /gm, "");
  // In place of the stock loaders, which fetch, warn and take many kinds of argument.
  const start = /^ +(wasm\S+\(\);)\s+return wasm;/m.exec(glue)?.[1];
  const load = `wasm = new WebAssembly.Instance(module, __wbg_get_imports()).exports;\n${start}`;
  return `export function instantiate(module) {\n${body}\n${load}\nreturn { ${names.join(", ")} };\n}\n`;
}

/**
 * The plain data types go in a file of their own, which needs no DOM and so suits Node users too.
 * @param {string} declarations
 */
function splitTypes(declarations) {
  const blocks = declarations.match(/^(\/\*\*\n( \*.*\n)+)?export (\w+) .*(;|\{\n((?!\}).*\n)*\})$/gm) ?? [];
  const own = blocks.filter((block) => !/\b(Sync)?Init(Input|Output)\b/.test(block));
  const data = own.filter((block) => /^export (interface|type) /m.test(block));
  const names = data.map((block) => /^export \w+ (\w+)/m.exec(block)?.[1]);
  return {
    "types.ts": `${data.join("\n\n")}\n`,
    "glue.d.ts": [
      `import type { ${names.join(", ")} } from "./types.js";`,
      ...own.filter((block) => !data.includes(block)),
      `export type Engine = Omit<typeof import("./glue.js"), "instantiate">;`,
      "export function instantiate(module: WebAssembly.Module): Engine;\n",
    ].join("\n\n"),
  };
}
