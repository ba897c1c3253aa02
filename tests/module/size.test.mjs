import { ok } from "node:assert";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const TARGET = 160_000;
/** Just above its present size. Lower it as the script shrinks, and delete it once the target is met. */
const CEILING = 192_000;

const { length } = gzipSync(readFileSync(new URL("../../dist/embed.js", import.meta.url)));
const isWithin = (most) => ok(length <= most, `dist/embed.js is ${length} bytes gzipped, which is over ${most}.`);

test("the embed script meets its download target", { todo: "missed: see docs/performance.md" }, () => isWithin(TARGET));

test("the embed script does not grow", () => isWithin(CEILING));
