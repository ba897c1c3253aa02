// `npm start`: builds, and serves the playground.
import { join } from "node:path";
import { serve } from "./serve.mjs";
import { root } from "./shell.mjs";

console.log("Building Tileglass. The first time takes a few minutes.");
await import("./build.mjs");

const site = join(root, "dist/site");
// Drafts belong to an origin, so the port stays the same whenever it can.
const { url } = await serve(site, Number(process.env.PORT ?? 8137)).catch(() => serve(site));
console.log(`Tileglass is at ${url}`);
