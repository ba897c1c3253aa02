// `npm test`: every check and test.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setUpProgram, TARGET } from "./setup.mjs";
import { ask, fail, filesIn, root, run } from "./shell.mjs";

await import("./build.mjs");

const hasLinters = () => ask("cargo", "fmt", "--version") && ask("cargo", "clippy", "--version");
if (!hasLinters()) ask("rustup", "component", "add", "rustfmt", "clippy");
if (!hasLinters()) fail("Install rustfmt and clippy for your Rust toolchain, then run this again.");

const strictly = ["--locked", "--quiet", "--", "-D", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strictly]);
run("cargo", ["clippy", "--target", TARGET, "--all-features", ...strictly]);
run("npx", ["biome", "ci"]);
setUpProgram("actionlint");
run("actionlint", filesIn(".github/workflows"));
run("cargo", ["test", "--locked", "--quiet"]);

/**
 * @param {string} folder
 * @param {(name: string) => boolean} wanted
 * @param {Record<string, string>} env
 */
function runTests(folder, wanted = () => true, env = {}) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.mjs") && wanted(name));
  const flags = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  run(process.execPath, [...flags, ...names.map((name) => join(folder, name))], env);
}

runTests("tests/module");
const browsers = (process.env.BROWSERS ?? "chromium firefox webkit").split(/[\s,]+/);
for (const BROWSER of browsers) {
  console.error(`Browser tests in ${BROWSER}`);
  runTests("tests/browser", (name) => BROWSER !== "webkit" || name === "main-path.test.mjs", { BROWSER });
}
runTests("tests/packages", undefined, { BROWSER: browsers[0] });
