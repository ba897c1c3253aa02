// www/ to dist/: the npm package, the embed script and the static site.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, run } from "./shell.mjs";

const site = join(root, "dist/site");
/** @type {import("esbuild").BuildOptions} */
const common = { absWorkingDir: root, bundle: true, minify: true, target: "es2022", logLevel: "warning" };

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

/** @type {import("esbuild").Plugin} A figure needs only part of the engine. */
const figureWasm = {
  name: "figure-wasm",
  setup(bundler) {
    const path = join(root, "www/generated/wasm-embed.ts");
    bundler.onResolve({ filter: /generated\/wasm\.js$/ }, () => ({ path }));
  },
};

/**
 * A classic script, since modules do not load from `file://` or without CORS.
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} more
 */
const script = (entry, outfile, more = {}) =>
  build({
    ...common,
    entryPoints: [entry],
    outfile,
    format: "iife",
    ...more,
    plugins: [stylesAsText, ...(more.plugins ?? [])],
  });

/**
 * @param {string} from
 * @param {string} to
 */
const copy = (from, to) => cpSync(join(root, from), join(root, to), { recursive: true });

export async function bundlePackage() {
  const entryPoints = { index: "www/api/index.ts", element: "www/element/index.ts" };
  // The two entries share one chunk, and with it one wasm instance.
  await build({ ...common, entryPoints, outdir: "dist", format: "esm", splitting: true, plugins: [stylesAsText] });
  await script("www/element/embed.ts", "dist/embed.js", { plugins: [figureWasm] });
  run(process.execPath, ["node_modules/typescript/bin/tsc"]);
  const api = ["index", "analysis", "errors", "init", "links", "state"].map((name) => `api/${name}`);
  for (const name of [...api, "element/index", "generated/types"])
    copy(`target/types/${name}.d.ts`, `dist/types/${name}.d.ts`);
}

export async function bundleSite() {
  await script("www/page/main.ts", "dist/site/page.js");
  await script("www/page/frame.ts", "dist/site/frame.js", { plugins: [figureWasm] });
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

  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((file) => statSync(join(site, file)).isFile() && file !== "preview.png");
  const release = files.reduce((hash, file) => hash.update(readFileSync(join(site, file))), createHash("sha256"));
  const define = {
    RELEASE: JSON.stringify(release.digest("hex").slice(0, 16)),
    FILES: JSON.stringify(files.map((file) => file.replaceAll("\\", "/"))),
  };
  await script("www/page/sw.ts", "dist/site/sw.js", { define });
}
