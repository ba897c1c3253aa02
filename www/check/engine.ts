// The checker's own wasm, which neither the playground nor a figure loads.
import { Loader } from "../api/loader.js";
import { instantiate, packedWasm } from "../generated/check/glue.js";

export const checker = new Loader(packedWasm, instantiate);
