// Drafts as they are stored. Each version is described in docs/links.md, and must open for ever.
import { checkState, spellState, stateIn } from "../../api/state.js";
import { isEqual, type Snapshot } from "../../element/model/state.js";
import type { Puzzle } from "../../generated/types.js";
import { EXAMPLES, exampleOf } from "../examples.js";

/** One text of the user's own. */
export interface Draft {
  version: 2;
  id: string;
  /** Milliseconds since 1970. */
  saved: number;
  state: Snapshot;
  /** The draft that this one was edited from. That goes, unless it has changed since. */
  replaces?: Pick<Draft, "id" | "saved">;
}

/** Version 1 kept a whole visit: both puzzles, and which was on show. */
type Visit = { version: 1; saved: number; puzzle: Puzzle } & Record<Puzzle, Snapshot>;

function isUntouchedExample({ text, options, exercise }: Snapshot): boolean {
  const examples = EXAMPLES[options.puzzle].map((_, index) => exampleOf(options.puzzle, index));
  return !exercise && examples.some((example) => example.text === text && isEqual(example.options, options));
}

function fromVisit(visit: Visit, id: string): Draft[] {
  return (["tiles", "pieces"] as const).map((puzzle) => ({
    version: 2,
    id: `${id}.${visit.saved}.${puzzle}`,
    // The newest draft is the one that a new tab shows.
    saved: visit.saved - Number(puzzle !== visit.puzzle),
    state: visit[puzzle],
  }));
}

/** The drafts in a stored record. It throws if that is corrupt or from a later version, so that it is left alone. */
export function draftsIn(record: Draft | Visit, id: string): Draft[] {
  const drafts = record.version === 1 ? fromVisit(record, id) : [record];
  for (const { version, saved, state } of drafts) {
    checkState(state);
    // The engine may not have loaded yet, but this too throws on options of the wrong shape.
    spellState(state);
    if (version !== 2 || !Number.isFinite(saved) || !Object.hasOwn(EXAMPLES, state.options.puzzle))
      throw new Error("Unknown draft");
  }
  const isOwn = ({ state }: Draft): boolean =>
    record.version === 2 || (!!(state.text.trim() || state.exercise) && !isUntouchedExample(state));
  return drafts.filter(isOwn).map((draft) => ({ ...draft, state: stateIn(draft.state) }));
}
