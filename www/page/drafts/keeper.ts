// The rule that no work is lost: each text that the user typed, drew or pasted is a draft, which follows its edits.
import { isEqual, type Moment, type Snapshot, unattempted } from "../../element/model/state.js";
import type { Draft } from "./formats.js";
import { deleted, draftHolding, dropDraft, findDraft, newId, saveDraft } from "./library.js";

/** Where a text came from. With neither of these, it is the user's own from the start. */
export interface Origin {
  /** An example or a link, as it came. */
  borrowed?: Snapshot;
  /** The draft that was opened. */
  draft?: Draft;
}

/**
 * The draft of each text. A tab writes only to drafts that it started itself: editing an older one
 * starts its replacement. So two tabs never write over each other.
 */
const ids = new WeakMap<Origin, string>();

function isOwn(snapshot: Snapshot, { borrowed }: Origin): boolean {
  if (snapshot.text !== borrowed?.text) return snapshot.text.trim() !== "" || !!snapshot.exercise;
  return !!snapshot.exercise && !isEqual(unattempted(snapshot).exercise, unattempted(borrowed).exercise);
}

/** Makes sure that a text of the user's own is a draft, and gives its id. */
export function keep({ snapshot, origin }: Pick<Moment, "snapshot"> & { origin: Origin }): string | undefined {
  const [mine, opened] = [ids.get(origin), origin.draft];
  const id = mine ?? opened?.id ?? "";
  const stored = findDraft(id) ?? deleted.peek().find((draft) => draft.id === id);
  if (stored && isEqual(mine ? stored.state : opened?.state, snapshot)) return id;
  const holder = draftHolding(snapshot);
  if (holder || !isOwn(snapshot, origin)) {
    if (mine && stored) dropDraft(mine);
    return holder?.id;
  }
  const own = mine ?? newId();
  ids.set(origin, own);
  const saved = Math.max(Date.now(), (stored?.saved ?? 0) + 1);
  saveDraft({
    version: 2,
    id: own,
    saved,
    state: snapshot,
    replaces: opened && { id: opened.id, saved: opened.saved },
  });
  return own;
}
