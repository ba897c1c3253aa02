import { ok } from "node:assert";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const BUDGET = 160_000;

test("the embed script stays within its download budget", () => {
  const { length } = gzipSync(readFileSync(new URL("../../dist/embed.js", import.meta.url)));
  ok(length <= BUDGET, `dist/embed.js is ${length} bytes gzipped, and the budget is ${BUDGET}.`);
});
