// Where the solver cannot run, `init` says why.
import { match, strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** What `init` rejects with in a new process, after some code has spoilt the platform. */
function failureAfter(spoil) {
  const script = `
    // Node compiles wasm of its own when Response is first used.
    await new Response("").text();
    process.on("unhandledRejection", () => {});
    const { compile, CompileError } = WebAssembly;
    ${spoil};
    const { init } = await import("${new URL("../../dist/index.js", import.meta.url)}");
    await init().catch(({ code, message }) => process.stdout.write(JSON.stringify({ code, message })));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", script]));
}

const refuse = (condition, error) =>
  `WebAssembly.compile = (bytes) => ${condition} ? Promise.reject(new ${error}("No.")) : compile(bytes)`;

for (const [cause, spoil, code, words] of [
  ["no WebAssembly", "delete globalThis.WebAssembly", "unsupported", /turned off or missing/],
  ["a policy", refuse("true", "CompileError"), "unsupported", /'wasm-unsafe-eval'/],
  ["no SIMD", refuse("bytes.byteLength > 8", "CompileError"), "unsupported", /too old/],
  ["no inflater", "delete globalThis.DecompressionStream", "unsupported", /too old/],
  ["no memory", refuse("bytes.byteLength > 8", "RangeError"), "internal", /could not start/],
]) {
  test(`init names the cause: ${cause}`, () => {
    const failure = failureAfter(spoil);
    strictEqual(failure.code, code);
    match(failure.message, words);
  });
}
