// `npm test`: every check and test.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./setup.mjs";
import { ask, fail, root, run } from "./shell.mjs";

await import("./build.mjs");

const hasLinters = () => ask("cargo", "fmt", "--version") && ask("cargo", "clippy", "--version");
if (!hasLinters()) ask("rustup", "component", "add", "rustfmt", "clippy");
if (!hasLinters()) fail("Install rustfmt and clippy for your Rust toolchain, then run this again.");

const strictly = ["--locked", "--quiet", "--", "-D", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strictly]);
run("cargo", ["clippy", "--target", TARGET, ...strictly]);
run("npx", ["biome", "ci"]);
run("cargo", ["test", "--locked", "--quiet"]);

/** @param {string} folder */
function runTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.mjs"));
  run(process.execPath, ["--test", "--test-concurrency=1", ...files.map((name) => join(folder, name))]);
}

runTests("tests/module");
