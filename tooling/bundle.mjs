// www/ to dist/: the npm package, the embed script and the static site.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { fail, filesIn, fingerprint, root, run } from "./shell.mjs";

const site = join(root, "dist/site");
/** @type {import("esbuild").BuildOptions} */
export const common = {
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
export const script = (entry, outfile, more = {}) =>
  build({ ...common, entryPoints: [entry], outfile, format: "iife", plugins: [stylesAsText], ...more });

/**
 * @param {string} from
 * @param {string} to
 */
export const copy = (from, to) => cpSync(join(root, from), join(root, to), { recursive: true });

export async function bundlePackage() {
  const entryPoints = {
    index: "www/api/index.ts",
    element: "www/element/index.ts",
    check: "www/check/index.ts",
    command: "www/check/command/main.ts",
  };
  // The entries share chunks, and with them each wasm's one instance.
  await build({
    ...common,
    entryPoints,
    outdir: "dist",
    format: "esm",
    splitting: true,
    external: ["node:*"],
    plugins: [stylesAsText],
  });
  await script("www/element/embed.ts", "dist/embed.js", FIGURE);
  // Every reader of an article downloads this, and a second minifier takes off 1.5 kB more.
  const embed = join(root, "dist/embed.js");
  const { code } = await minify(readFileSync(embed, "utf8"), { compress: { passes: 2 }, format: { ascii_only: true } });
  writeFileSync(embed, code ?? fail("terser gave no code."));
}

/** Checks the types, and writes the package's. */
export function bundleTypes() {
  for (const { tsconfig } of [common, FIGURE, { tsconfig: "www/check/command/tsconfig.json" }])
    run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", tsconfig]);
  const api = ["index", "analysis", "errors", "init", "links", "state"].map((name) => `api/${name}`);
  for (const name of [...api, "check/index", "element/index", "generated/types"])
    copy(`target/types/${name}.d.ts`, `dist/types/${name}.d.ts`);
  copy("www/element/jsx.d.ts", "dist/types/element/jsx.d.ts");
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
  await addFallback();
  await addServiceWorker();
}

/** Puts a script before each page's own, in a syntax that any browser can read. */
async function addFallback() {
  await script("www/page/fallback.ts", "dist/site/fallback.js", {
    target: "es5",
    supported: { "const-and-let": true },
  });
  for (const page of readdirSync(site).filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(join(site, page), "utf8");
    if (!html.includes("<script")) fail(`${page} has no script to put fallback.js before.`);
    writeFileSync(join(site, page), html.replace("<script", '<script src="fallback.js" defer></script>\n    <script'));
  }
}

async function addServiceWorker() {
  const paths = filesIn("dist/site").filter((path) => !path.endsWith("preview.png"));
  const files = paths.map((path) => path.slice("dist/site/".length));
  // The checker is large, and most visitors never open it.
  const onceUsed = files.filter((file) => /^(check|compare)\b/.test(file));
  const atOnce = files.filter((file) => !onceUsed.includes(file));
  const define = { RELEASE: JSON.stringify(fingerprint(paths)), FILES: JSON.stringify({ atOnce, onceUsed }) };
  await script("www/page/sw.ts", "dist/site/sw.js", { define });
}
