// The one wasm instance. A trap ruins it, so it can be replaced, and handles then solve again.
import { type Engine, instantiate, type Solved } from "../generated/glue.js";
import type { Options } from "../generated/types.js";
import { failure, isFailure } from "./errors.js";
import { compiled } from "./init.js";

let current: Engine | undefined;

export function withEngine<T>(use: (engine: Engine) => T): T {
  if (!compiled) throw new Error("Tileglass is not ready: call `await init()` first.");
  try {
    current ??= instantiate(compiled);
    return use(current);
  } catch (error) {
    if (isFailure(error)) throw error;
    // Whatever else came through wasm left its stack and heap half changed.
    current = undefined;
    throw failure("internal", "The solver stopped unexpectedly. Your text is safe: edit it to try again.", error);
  }
}

/** Text as the engine takes it. Text over the limit is refused before it is copied into wasm. */
export function encode(text: string): Uint8Array {
  if (typeof text !== "string") {
    throw Object.assign(failure("invalid-input", "The text must be a string."), { line: 1, column: 1 });
  }
  withEngine((engine) => engine.checkTextSize(text.length));
  // Most text is ASCII, and browsers encode it in a third of the time when given the room for it.
  const [encoder, ascii] = [new TextEncoder(), new Uint8Array(text.length)];
  if (encoder.encodeInto(text, ascii).read === text.length) return ascii;
  const bytes = encoder.encode(text);
  withEngine((engine) => engine.checkTextSize(bytes.length));
  return bytes;
}

/** A solved text that outlives the instance which solved it. */
export class Solution {
  readonly count: number;
  readonly distinct: number;
  #engine: Engine | undefined;
  #solved: Solved | undefined;

  constructor(
    readonly text: string,
    readonly options: Options,
  ) {
    [this.count, this.distinct] = this.use((solved): [number, number] => [solved.count(), solved.distinct()]);
  }

  use<T>(ask: (solved: Solved) => T): T {
    return withEngine((engine) => {
      if (!this.#solved || this.#engine !== engine) {
        this.#solved = new engine.Solved(encode(this.text), this.options);
        this.#engine = engine;
      }
      return ask(this.#solved);
    });
  }

  free(): void {
    try {
      if (this.#engine === current) this.#solved?.free();
    } catch {
      // The memory goes with the ruined instance, so the caller has what they asked for.
      current = undefined;
    }
    this.#engine = this.#solved = undefined;
  }
}
