// www/ to dist/: the npm package, the embed script and the static site.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { filesIn, fingerprint, root, run } from "./shell.mjs";

const site = join(root, "dist/site");
/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: "es2022",
  tsconfig: "tsconfig.json",
  logLevel: "warning",
};

/** @type {import("esbuild").Plugin} A style sheet that a script imports becomes its minified text. */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles?.[0].text, loader: "text" };
    });
  },
};

/** A figure needs only part of the engine. This file's `#engine` is the smaller wasm, for tsc and esbuild alike. */
const FIGURE = { tsconfig: "www/element/tsconfig.json" };

/**
 * A classic script, since modules do not load from `file://` or without CORS.
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} more
 */
const script = (entry, outfile, more = {}) =>
  build({ ...common, entryPoints: [entry], outfile, format: "iife", plugins: [stylesAsText], ...more });

/**
 * @param {string} from
 * @param {string} to
 */
const copy = (from, to) => cpSync(join(root, from), join(root, to), { recursive: true });

export async function bundlePackage() {
  const entryPoints = { index: "www/api/index.ts", element: "www/element/index.ts" };
  // The two entries share one chunk, and with it one wasm instance.
  await build({ ...common, entryPoints, outdir: "dist", format: "esm", splitting: true, plugins: [stylesAsText] });
  await script("www/element/embed.ts", "dist/embed.js", FIGURE);
}

/** Checks the types, and writes the package's. */
export function bundleTypes() {
  for (const { tsconfig } of [common, FIGURE])
    run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", tsconfig]);
  const api = ["index", "analysis", "errors", "init", "links", "state"].map((name) => `api/${name}`);
  for (const name of [...api, "element/index", "generated/types"])
    copy(`target/types/${name}.d.ts`, `dist/types/${name}.d.ts`);
}

export async function bundleSite() {
  await script("./www/page/main", "dist/site/page.js");
  await script("./www/page/frame", "dist/site/frame.js", FIGURE);
  await build({ ...common, entryPoints: ["www/page/styles/site.css"], outdir: site });
  copy("dist/embed.js", "dist/site/embed.js");
  copy("www/lessons", "dist/site/lessons");
  copy("docs/playground.png", "dist/site/preview.png");
  for (const name of ["frame.html", "icon.svg"]) copy(`www/page/${name}`, `dist/site/${name}`);
  // Most link previews want an absolute address for the picture, which only the publisher knows.
  const preview = `${process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""}preview.png`;
  writeFileSync(
    join(site, "index.html"),
    readFileSync(join(root, "index.html"), "utf8").replace("preview.png", preview),
  );

  const files = filesIn("dist/site").filter((file) => !file.endsWith("preview.png"));
  const define = {
    RELEASE: JSON.stringify(fingerprint(files)),
    FILES: JSON.stringify(files.map((file) => file.slice("dist/site/".length))),
  };
  await script("www/page/sw.ts", "dist/site/sw.js", { define });
}
