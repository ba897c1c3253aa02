// The crate, as a Rust user gets it.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { test } from "node:test";
import { setUpRust } from "../../tooling/setup.mjs";
import { Project, snapshot } from "./project.mjs";

setUpRust();
const repository = await snapshot();
// Both tests build the same dependencies.
repository.env = { CARGO_TARGET_DIR: repository.path("target") };

test("cargo package builds the crate from what it would publish", async () => {
  await repository.run("cargo", "package", "--locked", "--quiet");
  const files = (await repository.run("cargo", "package", "--list")).trim().split(/\r?\n/);
  deepStrictEqual(
    files.filter((file) => !/^(src.|Cargo\.|\.cargo)/.test(file)),
    ["LICENSE", "README.md"],
  );
});

test("as a git dependency it solves both puzzles, and needs no JavaScript crate", async () => {
  const user = new Project({
    "Cargo.toml": `
      [package]
      name = "user"
      edition = "2024"
      [dependencies]
      tileglass = { git = "${repository.url}" }`,
    "src/main.rs": `
      fn main() -> Result<(), tileglass::Error> {
          let distinct = tileglass::count_distinct(&["AB-BA-C"])?;
          let pieces = tileglass::break_pieces("+-+-+\\n| | |\\n+-+-+")?;
          print!("{distinct} {pieces:?}");
          Ok(())
      }`,
  });
  user.env = repository.env;
  strictEqual(await user.run("cargo", "run", "--quiet"), String.raw`2 ["+-+\n| |\n+-+", "+-+\n| |\n+-+"]`);
  const crates = await user.run("cargo", "tree", "--prefix", "none");
  ok(/^tileglass /m.test(crates) && !/wasm|js-sys|web-sys|tsify/.test(crates), crates);
});
