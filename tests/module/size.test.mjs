import { ok } from "node:assert";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

/** The size reached, and a small margin. It may rise with a feature, but never above 120,000. */
const BUDGET = 114_000;

test("the embed script stays within its download budget", () => {
  const { length } = gzipSync(readFileSync(new URL("../../dist/embed.js", import.meta.url)));
  ok(length <= BUDGET, `dist/embed.js is ${length} bytes gzipped, and the budget is ${BUDGET}.`);
});
