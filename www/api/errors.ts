/** What every function of the module throws. */
export interface TileglassError extends Error {
  /** `unsupported` means that the solver cannot run here, and `internal` is a fault in Tileglass itself. */
  code: "invalid-input" | "too-large" | "bad-option" | "bad-link" | "unsupported" | "internal";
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
