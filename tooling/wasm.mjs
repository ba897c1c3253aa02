// Rust to www/generated/: for each wasm a folder with its glue and types, and the wasm as a string.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { asFactory, dataTypes, factoryTypes } from "./glue.mjs";
import { setUpBindgen, TARGET } from "./setup.mjs";
import { ask, fail, filesIn, fingerprint, root, run } from "./shell.mjs";

/** The compiler leaves even indexing as a call. Inlining such functions speeds up large texts by a tenth. */
const FOR_SPEED = ["--always-inline-max-function-size=24", "-Oz"];
/** Figures hold small texts. Shared subexpressions would save bytes, but compress worse. */
const FOR_SIZE = [
  "--always-inline-max-function-size=4",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--skip-pass=local-cse",
];

/** Each wasm, the cargo features that decide what it holds, and wasm-opt's passes. */
const BUILDS = {
  /** dist/embed.js and frame.html. */
  embed: { features: "", passes: FOR_SIZE },
  /** The npm module and the playground. */
  page: { features: "page", passes: FOR_SPEED },
  /** The checker. */
  check: { features: "check", passes: FOR_SPEED },
};

const PROPOSALS = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];

const WASM_OPT = [
  "node_modules/binaryen/bin/wasm-opt",
  ...PROPOSALS.map((name) => `--enable-${name}`),
  // Merging large functions saves bytes, but compresses worse.
  "--one-caller-inline-max-function-size=60",
  // Nothing lies at the lowest addresses, so a field's offset can be part of the load.
  "--low-memory-unused",
  ...["--strip-producers", "--strip-target-features"],
];

/** A debug wasm builds in seconds and keeps its functions' names, but is large and slow. */
const IS_DEBUG = !!process.env.TILEGLASS_DEBUG;

const target = resolve(root, process.env.CARGO_TARGET_DIR || "target");
const generated = join(root, "www/generated");

/** Builds each wasm that is out of date. With TILEGLASS_WASM set, those not named there may stay so. */
export async function buildWasm() {
  const wanted = process.env.TILEGLASS_WASM?.match(/\w+/g) ?? Object.keys(BUILDS);
  if (!wanted.every((name) => name in BUILDS)) fail(`TILEGLASS_WASM takes any of: ${Object.keys(BUILDS).join(" ")}`);
  const stamp = stampOfSources();
  for (const [name, { features, passes }] of Object.entries(BUILDS)) {
    const stampFile = join(generated, name, "stamp");
    if (existsSync(stampFile) && (!wanted.includes(name) || readFileSync(stampFile, "utf8") === stamp)) continue;
    console.error(`Building the ${name} wasm`);
    const { wasm, glue, declarations } = bind(compile(features), join(target, "bindings", name), passes);
    const packed = `export const packedWasm = "${await pack(wasm)}";\n`;
    write(`${name}/glue.js`, asFactory(glue) + packed);
    write(`${name}/glue.d.ts`, `${factoryTypes(declarations)}\nexport const packedWasm: string;\n`);
    if (name === "page") {
      // The plain data types need no DOM, and so suit Node users too.
      write("types.ts", dataTypes(declarations));
      write("problems.ts", await problemTable(wasm));
    }
    write(`${name}/stamp`, stamp);
  }
}

/** Changes with anything that a wasm is made from. */
function stampOfSources() {
  const sources = ["src", "tooling/bindgen"].flatMap(filesIn).filter((file) => !file.endsWith("tests.rs"));
  const settings = ["Cargo.toml", "Cargo.lock", "package-lock.json", "tooling/wasm.mjs", "tooling/glue.mjs"];
  return `${fingerprint([...sources, ...settings])} ${IS_DEBUG ? "debug" : "release"} ${ask("rustc", "--version")}`;
}

/** @param {string} features */
function compile(features) {
  // Not in Cargo.toml: a crate that is also an rlib gets no link-time optimisation.
  const library = ["--lib", "--crate-type", "cdylib", "--target", TARGET, "--features", features];
  const profile = IS_DEBUG ? ["--", "-Copt-level=1", "-Cdebuginfo=0"] : ["--profile", "wasm"];
  // A panic names its file, and that should not tell where the builder keeps their crates.
  const crates = process.env.CARGO_HOME || join(homedir(), ".cargo");
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${crates}=cargo`];
  run("cargo", ["rustc", "--locked", "--quiet", "--target-dir", target, ...library, ...profile], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  return join(target, TARGET, IS_DEBUG ? "debug" : "wasm", "tileglass.wasm");
}

/**
 * @param {string} compiled
 * @param {string} folder
 * @param {string[]} passes
 */
function bind(compiled, folder, passes) {
  run(setUpBindgen(), [compiled, folder]);
  const [bound, optimised] = ["tileglass_bg.wasm", "optimised.wasm"].map((name) => join(folder, name));
  if (!IS_DEBUG) run(process.execPath, [...WASM_OPT, ...passes, bound, "-o", optimised]);
  return {
    wasm: readFileSync(IS_DEBUG ? bound : optimised),
    glue: readFileSync(join(folder, "tileglass.js"), "utf8"),
    declarations: readFileSync(join(folder, "tileglass.d.ts"), "utf8"),
  };
}

/**
 * What www/api/loader.ts unpacks. Zopfli writes zlib's format in a twentieth less, but takes seconds.
 * @param {Uint8Array} wasm
 */
async function pack(wasm) {
  const deflated = IS_DEBUG ? deflateSync(wasm) : await zopfli.zlibAsync(wasm, { numiterations: 5 });
  return Buffer.from(deflated).toString("base64");
}

/**
 * Rust's table of problems, for the TypeScript that runs before any wasm has loaded.
 * @param {Uint8Array} wasm
 */
async function problemTable(wasm) {
  const { instantiate } = await import(pathToFileURL(join(generated, "page/glue.js")).href);
  const problems = instantiate(await WebAssembly.compile(wasm)).problems();
  const table = JSON.stringify(Object.fromEntries(problems.map((problem) => [problem.name, problem])), null, 2);
  return `import type { Problem, ProblemInfo } from "./types.js";\n\nexport const PROBLEMS: Record<Problem, ProblemInfo> = ${table};\n`;
}

/**
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  mkdirSync(dirname(join(generated, name)), { recursive: true });
  writeFileSync(join(generated, name), text);
}
