// Compiles one wasm and keeps its one instance. A trap ruins the instance, so it is then replaced.
import { failure, isFailure, type TileglassError } from "./errors.js";
import { TOO_OLD } from "./support.js";

/** What the build's glue gives beside the wasm's own exports. */
interface Instance {
  /** Stops the glue from calling this instance again, as it would to free what is collected. */
  abandon(): void;
}

export class Loader<Engine extends Instance> {
  #loading: Promise<void> | undefined;
  #module: WebAssembly.Module | undefined;
  #current: Engine | undefined;

  constructor(
    private readonly packedWasm: string,
    private readonly instantiate: (module: WebAssembly.Module) => Engine,
  ) {}

  init(): Promise<void> {
    this.#loading ??= this.#compile();
    return this.#loading;
  }

  async #compile(): Promise<void> {
    try {
      this.#module = await WebAssembly.compile(await unpack(this.packedWasm));
    } catch (error) {
      throw await explain(error);
    }
  }

  use<T>(ask: (engine: Engine) => T): T {
    if (!this.#module) throw new Error("Tileglass is not ready: call `await init()` first.");
    try {
      this.#current ??= this.instantiate(this.#module);
      return ask(this.#current);
    } catch (error) {
      if (isFailure(error)) throw error;
      // Whatever else came through wasm left its stack and heap half changed.
      this.#current?.abandon();
      this.#current = undefined;
      throw failure("internal", "The solver stopped unexpectedly. Your text is safe: edit it to try again.", error);
    }
  }

  isCurrent(engine: Engine | undefined): boolean {
    return engine !== undefined && engine === this.#current;
  }
}

/** Base64 hides repetition from a server's gzip, so the build deflates the wasm first. */
function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** A header and nothing else. Every browser with WebAssembly compiles it, unless a policy forbids that. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Browsers word these errors as they like, so the cause is found by trying. */
async function explain(error: unknown): Promise<TileglassError> {
  const unsupported = (message: string) => failure("unsupported", message, error);
  if (typeof WebAssembly === "undefined") {
    return unsupported("Tileglass needs WebAssembly, which is turned off or missing in this browser.");
  }
  if (!(await WebAssembly.compile(EMPTY_MODULE).catch(() => false))) {
    return unsupported(
      "This page does not allow WebAssembly, so the text cannot be solved. Add 'wasm-unsafe-eval' to the script-src of its Content-Security-Policy.",
    );
  }
  if (typeof DecompressionStream === "undefined" || error instanceof WebAssembly.CompileError)
    return unsupported(TOO_OLD);
  return failure("internal", "The solver could not start. Reload the page to try again.", error);
}
