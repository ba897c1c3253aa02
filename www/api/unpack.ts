// An LZMA decoder for the one set of parameters that the build packs with (lc=3, lp=0, pb=0).
// LZMA makes the wasm a sixth smaller than gzip does, and no browser has it built in.

// Where each family of adaptive probabilities starts. A family is indexed by state, or is a binary tree.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24; // Three steps, each of 12 states.
const IS_LONG = 60;
const ALIGN = 72;
const SLOT = 88;
const LOW_BITS = 344;
const MATCH_LENGTH = 472;
const REPEAT_LENGTH = 746;
const LITERAL = 1020;

/** States below this follow a literal, and the others a copy. */
const AFTER_COPY = 7;

/** The wasm from the string in which the build packed it: base64 of its length and its LZMA stream. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const input = atob(packed);
  const word = (at: number) => [0, 1, 2, 3].reduce((word, i) => (word << 8) | input.charCodeAt(at + i), 0);
  const output = new Uint8Array(word(0));
  const odds = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  // The range decoder. A typed array, because engines box 32-bit numbers that closures share.
  const coder = Uint32Array.of(-1, word(5), 9) as Uint32Array & Record<0 | 1 | 2, number>;
  const [RANGE, CODE, READ] = [0, 1, 2] as const;

  /** Which side of `bound` the code is on. */
  function split(bound: number, rest: number): number {
    const bit = coder[CODE] < bound ? 0 : 1;
    coder[RANGE] = bit ? rest : bound;
    if (bit) coder[CODE] -= bound;
    if (coder[RANGE] < 1 << 24) {
      coder[RANGE] <<= 8;
      coder[CODE] = (coder[CODE] << 8) | input.charCodeAt(coder[READ]++);
    }
    return bit;
  }

  function bit(index: number): number {
    const chance = odds[index] as number;
    const bound = Math.imul(coder[RANGE] >>> 11, chance) >>> 0;
    const bit = split(bound, (coder[RANGE] - bound) >>> 0);
    odds[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  function highBitFirst(tree: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(tree + node);
    return node - (1 << bits);
  }

  function lowBitFirst(tree: number, bits: number): number {
    const reversed = highBitFirst(tree, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = 2 * value + ((reversed >> i) & 1);
    return value;
  }

  /** After a copy, the byte that would have continued it is a hint for as long as the bits agree. */
  function literal(previous: number, hint: number): number {
    const tree = LITERAL + (previous >> 5) * 0x300;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const agrees = hint >> (place + 1) === node;
      node = 2 * node + bit(tree + node + (agrees ? 0x100 << ((hint >> place) & 1) : 0));
    }
    return node;
  }

  function length(family: number): number {
    if (!bit(family)) return 2 + highBitFirst(family + 2, 3);
    return bit(family + 1) ? 18 + highBitFirst(family + 18, 8) : 10 + highBitFirst(family + 10, 3);
  }

  function distance(length: number): number {
    const slot = highBitFirst(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    let bits = (slot >> 1) - 1;
    let value = (2 | (slot & 1)) << bits;
    if (slot < 14) return value + lowBitFirst(LOW_BITS + value - slot, bits);
    while (bits-- > 4) value += split(coder[RANGE] >>> 1, coder[RANGE] >>> 1) << bits;
    return value + lowBitFirst(ALIGN, 4);
  }

  // The last four distances, less one, newest first.
  const recent: [number, ...number[]] = [0, 0, 0, 0];
  let state = 0;
  let at = 0;

  function copyLength(): number {
    const afterLiteral = state < AFTER_COPY;
    let age = 3;
    let count = 1;
    let newest: number;
    if (bit(IS_REPEAT + state)) {
      for (age = 0; age < 3 && bit(IS_OLDER + 12 * age + state); ) age++;
      if (age > 0 || bit(IS_LONG + state)) count = length(REPEAT_LENGTH);
      newest = recent[age] as number;
      state = afterLiteral ? (count > 1 ? 8 : 9) : 11;
    } else {
      count = length(MATCH_LENGTH);
      newest = distance(count);
      state = afterLiteral ? 7 : 10;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1] as number;
    recent[0] = newest;
    return count;
  }

  const copied = () => output[at - recent[0] - 1] as number;
  while (at < output.length) {
    if (bit(IS_MATCH + state)) {
      for (let left = copyLength(); left > 0; left--, at++) output[at] = copied();
    } else {
      output[at] = literal(output[at - 1] ?? 0, state < AFTER_COPY ? 0 : 0x100 | copied());
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      at++;
    }
  }
  return output;
}
