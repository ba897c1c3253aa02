// The checker's part of the site: its page, its workers, Python, and the licences of all that.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { common, copy, script } from "./bundle.mjs";
import { root } from "./shell.mjs";

const PYODIDE = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/** @param {string} entry */
async function worker(entry) {
  const options = {
    entryPoints: [entry],
    format: /** @type {const} */ ("esm"),
    external: ["node:*", "ws"],
    write: false,
  };
  const { outputFiles } = await build({
    ...common,
    ...options,
    alias: { "pyodide-loader": "pyodide" },
    loader: { ".py": "text" },
  });
  return outputFiles?.[0].text ?? "";
}

/** @type {import("esbuild").Plugin} `worker:FILE` imports that file's bundle as a string. */
const workersAsText = {
  name: "workers-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice("worker:".length)),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
      contents: await worker(path),
      loader: "text",
    }));
  },
};

export async function bundleChecker() {
  for (const name of PYODIDE) copy(`node_modules/pyodide/${name}`, `dist/site/check/${name}`);
  writeFileSync(join(root, "dist/site/check/python.js"), await worker("www/check/sandbox/python.ts"));
  const sizes = [...PYODIDE, "python.js"].map((name) => [name, statSync(join(root, "dist/site/check", name)).size]);
  const { metafile } = await script("www/check/page/main.tsx", "dist/site/check.js", {
    plugins: [workersAsText],
    define: { PYTHON_FILES: JSON.stringify(Object.fromEntries(sizes)) },
    metafile: true,
  });
  await script("www/check/compare.tsx", "dist/site/compare.js");
  await build({ ...common, entryPoints: ["www/check/page/check.css"], outdir: "dist/site" });
  copy("www/check/check.html", "dist/site/check.html");
  writeFileSync(join(root, "dist/site/check/licences.txt"), licences(Object.keys(metafile?.inputs ?? {})));
}

/** @param {string[]} inputs The files that went into the page's script. */
function licences(inputs) {
  const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
  const packages = new Set(inputs.flatMap((path) => /^node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const sections = [
    [
      `Pyodide ${version}, unchanged. Its source is at https://github.com/pyodide/pyodide`,
      "www/check/licences/pyodide.txt",
    ],
    ["Python, as built for WebAssembly by Pyodide", "www/check/licences/python.txt"],
    ...[...packages].sort().map((name) => [name, `node_modules/${name}/LICENSE`]),
  ];
  return sections.map(([title, path]) => `${title}\n${"#".repeat(title.length)}\n\n${read(path)}`).join("\n\n");
}
