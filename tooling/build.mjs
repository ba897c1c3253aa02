// `npm run build`: writes dist/.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setUpPackages, setUpRust } from "./setup.mjs";
import { root } from "./shell.mjs";

setUpPackages();
setUpRust();
// These import packages, so they can load only now.
const { buildWasm } = await import("./wasm.mjs");
const { bundlePackage, bundleSite, bundleTypes } = await import("./bundle.mjs");
const { bundleChecker } = await import("./checker.mjs");

await buildWasm();
rmSync(join(root, "dist"), { recursive: true, force: true });
await bundlePackage();
await bundleChecker();
await bundleSite();
bundleTypes();
