// A seeded mutator for the link decoder. `fuzz/links.mjs` runs it for longer than the tests do.
import { deepStrictEqual, ok } from "node:assert/strict";
import { deflateSync, gzipSync } from "node:zlib";
import { decodeLink, encodeLink } from "../../dist/index.js";

export const STATES = [
  { text: "", options: { puzzle: "tiles" } },
  { text: "AB-BA\n-----\nC-ABC", options: { puzzle: "tiles", neighbors: 8, ignoreColors: true }, selection: [2, 0] },
  { text: "\uFEFF\n +-+\r\n |😀|\t\0\n\n", options: { puzzle: "pieces", pitch: [4, 2], read: "plain" }, step: 0 },
  {
    text: "1;0\n0;1",
    options: { puzzle: "tiles", empty: ["0", " "], separator: ";" },
    exercise: { kind: "predict", prompt: "How\nmany?", ask: "count", guess: 0 },
  },
  { text: "A-A", options: { puzzle: "tiles" }, exercise: { kind: "build", distinct: 1, changes: 1, start: "AAA" } },
];

const READABLE = [
  "https://example.org/play/?a=1#puzzle=pieces&pitch=4x2&select=1,2&step=3&text=+-+%0A%7C%20%7C%0A+-+",
  "text=A.B&empty=.%20space&separator=none&ignore-colors&exercise=build&goal-count=2&start=A&utm_source=x",
  "puzzle=tiles&exercise=predict&ask=count&guess=2&neighbors=8&text=%F0%9F%9F%A5",
];
const SCRAPS = [
  ...'%&=?#.,-_+"{}[]:\\\n 09aZ😀\uD800',
  ..."null true -1 0.5 1e999 [] [null] {} %FF %00 v2. text= __proto__ constructor".split(" "),
];

/** The compressed form, made as its documentation says and with none of the module's code. */
export function seal(content) {
  const body = deflateSync(content).toString("base64url");
  const gzip = gzipSync(body);
  // A gzip stream ends with the CRC-32 of its content, and then the length.
  const crc = gzip.readUInt32LE(gzip.length - 8);
  return `v1.${body}${crc.toString(16).padStart(8, "0")}`;
}

/** Tries mutants of links, all determined by the seed. Gives how many opened and how many were refused. */
export async function tryMutants(seed, rounds) {
  let random = seed;
  const below = (limit) => {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    return Math.floor((random / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];

  function mutate(text) {
    // Half the time a whole word is swapped, which keeps the syntax and so reaches the deeper checks.
    const word = below(2) ? pick([...text.matchAll(/"\w*"|\w+/g)]) : undefined;
    const [at, from] = [word?.index ?? below(text.length + 1), below(text.length)];
    const insertion = pick([pick(SCRAPS), pick(SCRAPS), "", text.slice(from, from + below(20))]);
    const mutant = text.slice(0, at) + insertion + text.slice(at + (word?.[0].length ?? below(4)));
    return below(3) ? mutant : mutate(mutant);
  }

  const tally = { opened: 0, refused: 0 };
  for (let round = 0; round < rounds; round++) {
    const original = pick(STATES);
    const { text, ...header } = original;
    const content = `${JSON.stringify(header)}\n${text}`;
    const kind = pick(["damaged", "resealed", "readable"]);
    const link =
      kind === "damaged" ? mutate(seal(content)) : kind === "resealed" ? seal(mutate(content)) : mutate(pick(READABLE));
    const context = `seed ${seed}, round ${round}: ${JSON.stringify(link)}`;
    const state = await decodeLink(link).catch((error) => {
      ok(["bad-link", "bad-option"].includes(error.code), `${context}\n${error.stack}`);
    });
    tally[state ? "opened" : "refused"]++;
    if (!state) continue;
    // With "text=" in front, it is a readable link, and those have no checksum.
    if (kind === "damaged" && !link.includes("text=")) deepStrictEqual(state, original, context);
    const again = await decodeLink(await encodeLink(state));
    // Half a surrogate pair has no UTF-8.
    const comparable = ({ text, ...rest }) => [text.toWellFormed(), JSON.parse(JSON.stringify(rest))];
    deepStrictEqual(comparable(again), comparable(state), context);
  }
  return tally;
}
