import { build } from "esbuild";
import { root } from "./shell.mjs";
export async function bundlePackage() {
  await build({
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    target: "es2022",
    entryPoints: { index: "www/api/index.ts" },
    outdir: "dist",
  });
}
