/** What every function of the module throws. `internal` is a fault in Tileglass itself. */
export interface TileglassError extends Error {
  code: "invalid-input" | "too-large" | "bad-option" | "bad-link" | "internal";
  /** For `invalid-input`: from 1. */
  line?: number;
  /** For `invalid-input`: from 1, in code points. */
  column?: number;
}

export function failure(code: TileglassError["code"], message: string, cause?: unknown): TileglassError {
  return Object.assign(new Error(message, cause === undefined ? undefined : { cause }), { code });
}

export function isFailure(error: unknown): error is TileglassError {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}
