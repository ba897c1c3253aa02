import { packedWasm } from "../generated/wasm.js";
import { unpack } from "./unpack.js";

let loading: Promise<void> | undefined;

/** @internal */
export let compiled: WebAssembly.Module | undefined;

/** Prepares the solver. Await it once before solving; it is safe to call again. */
export function init(): Promise<void> {
  loading ??= (async () => {
    compiled = await WebAssembly.compile(await unpack(packedWasm));
  })();
  return loading;
}
