import { loader } from "./engine.js";

/**
 * Prepares the solver. Await it once before solving; it is safe to call again. Where the solver
 * cannot run, it rejects with the code `unsupported` and a message that says why.
 */
export function init(): Promise<void> {
  return loader.init();
}
