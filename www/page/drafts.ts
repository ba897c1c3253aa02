// Drafts in localStorage, one key each. The format is in docs/links.md, and must open for ever.
import { checkState, spellState } from "../api/state.js";
import type { Snapshot } from "../element/history.js";
import type { Puzzle } from "../generated/types.js";

export interface Draft {
  /** The puzzle on show. */
  puzzle: Puzzle;
  tiles: Snapshot;
  pieces: Snapshot;
}

export interface StoredDraft extends Draft {
  id: string;
  /** Milliseconds since 1970. */
  saved: number;
}

const PREFIX = "tileglass.draft.";
const VERSION = 1;
const MOST_KEPT = 30;

/** Drafts that storage refused. They last as long as the page, so that Back still finds them. */
const unsaved = new Map<string, StoredDraft>();

/** What is corrupt, or from a later version, is left alone. */
export function readDraft(id: string): StoredDraft | undefined {
  if (unsaved.has(id)) return unsaved.get(id);
  try {
    const { version, saved, puzzle, tiles, pieces } = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    for (const snapshot of [tiles, pieces]) {
      checkState(snapshot);
      // The engine may not have loaded yet, but this too throws on options of the wrong shape.
      spellState(snapshot);
    }
    const isWhole =
      ["tiles", "pieces"].includes(puzzle) && tiles.options.puzzle === "tiles" && pieces.options.puzzle === "pieces";
    return version === VERSION && isWhole && Number.isFinite(saved) ? { id, saved, puzzle, tiles, pieces } : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function listDrafts(): StoredDraft[] {
  const ids = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked, so there are only the unsaved ones.
  }
  return [...ids].flatMap((id) => readDraft(id) ?? []).sort((a, b) => b.saved - a.saved);
}

/** Says whether the draft will outlast the page. */
export function writeDraft({ id, ...draft }: StoredDraft): boolean {
  try {
    const isNew = localStorage.getItem(PREFIX + id) === null;
    localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...draft }));
    unsaved.delete(id);
    if (isNew) for (const old of listDrafts().slice(MOST_KEPT)) deleteDraft(old.id);
    return true;
  } catch {
    unsaved.set(id, { id, ...draft });
    return false;
  }
}

export function deleteDraft(id: string): void {
  unsaved.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Storage is blocked, so the draft was never in it.
  }
}
