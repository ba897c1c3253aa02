// The set-up finds the programs of a conda environment as each system lays them out.
import { ok } from "node:assert";
import { test } from "node:test";
import { Project } from "./project.mjs";

const home = new Project();

for (const programs of ["bin", "Library/bin"]) {
  test(`a conda environment's ${programs} goes on the PATH`, async () => {
    const name = `with-${programs.length}`;
    home.write({ [`tileglass/${name}/conda-meta/history`]: "", [`tileglass/${name}/${programs}/cargo`]: "" });
    home.env = { XDG_CACHE_HOME: home.folder };
    const script = `const { useConda } = await import("${new URL("../../tooling/setup.mjs", import.meta.url)}");
      if (useConda("${name}")) console.log(process.env.PATH);`;
    const path = await home.run(process.execPath, "--input-type=module", "--eval", script);
    ok(path.startsWith(home.path(`tileglass/${name}/${programs}`)), path);
  });
}
