// Ties the workspace to drafts and to the browser's history, each entry of which remembers what it showed.
import { computed } from "@preact/signals";
import { decodeLink } from "../api/links.js";
import type { State } from "../api/state.js";
import { resume } from "../element/model/editing.js";
import { isEqual, opening, type Snapshot, type Work } from "../element/model/state.js";
import type { Puzzle } from "../generated/types.js";
import { keep } from "./drafts/keeper.js";
import { draftHolding, drafts, findDraft, markDeleted, refreshDrafts, rescueDrafts } from "./drafts/library.js";
import { exampleOf } from "./examples.js";
import { notify } from "./notices.js";
import { otherThan, type Workspace, workFrom } from "./workspace.js";

/** For each puzzle, the id of a draft, or else the text that is no draft: an example, say. */
type Entry = { puzzle?: Puzzle } & Partial<Record<Puzzle, string | Snapshot>>;

function recall(puzzle: Puzzle, remembered?: string | Snapshot): Work {
  if (typeof remembered === "object") return workFrom(remembered);
  const draft = findDraft(remembered ?? "") ?? drafts.peek().find(({ state }) => state.options.puzzle === puzzle);
  return draft ? workFrom(draft.state, { draft }) : workFrom(exampleOf(puzzle));
}

async function linkIn(hash: string): Promise<State | undefined> {
  notify("link");
  // A plain word is an anchor, and no link of ours.
  if (/^#?[a-z-]{0,30}$/.test(hash)) return undefined;
  return decodeLink(hash).catch((error: Error) => void notify("link", { message: error.message }));
}

export async function followAddress(workspace: Workspace): Promise<void> {
  const { figure } = workspace;
  /** What was on show when this entry was reached. Until that changes, the address stays as it is. */
  let arrived: Snapshot | undefined;
  let routes = 0;

  function remember(): void {
    const { shown, shelved, puzzle } = workspace;
    const [here, there] = [shown, shelved].map((work) => keep(work) ?? work.snapshot);
    const entry: Entry = { puzzle, [puzzle]: here, [otherThan(puzzle)]: there };
    const hash = shown.snapshot === arrived ? location.hash : "";
    // Browsers limit how often an entry may be written, and typing in a draft does not change it.
    if (!arrived || (isEqual(entry, history.state) && hash === location.hash)) return;
    try {
      history.replaceState(entry, "", location.pathname + location.search + hash);
    } catch {
      // A sandboxed frame has no history of its own, and no address bar to go stale.
    }
  }

  async function route(): Promise<void> {
    const [entry, thisRoute]: [Entry, number] = [history.state ?? {}, ++routes];
    arrived = undefined;
    const [link] = await Promise.all([linkIn(location.hash), refreshDrafts()]);
    if (thisRoute !== routes) return;
    if (entry.puzzle || routes === 1) {
      const puzzle = entry.puzzle ?? drafts.peek()[0]?.state.options.puzzle ?? "tiles";
      workspace.arrange(recall(puzzle, entry[puzzle]), recall(otherThan(puzzle), entry[otherThan(puzzle)]));
    }
    if (link) {
      workspace.switchTo(link.options.puzzle);
      figure.apply(resume(workFrom(link), opening(link)));
    }
    arrived = workspace.shown.snapshot;
    remember();
  }

  /** Another tab may have deleted the draft on show, or edited it into something else. */
  async function checkOnDraft(): Promise<void> {
    const draft = draftHolding(workspace.shown.snapshot);
    await refreshDrafts();
    if (draft && isEqual(draft.state, workspace.shown.snapshot) && !draftHolding(draft.state)) markDeleted(draft);
  }

  const snapshot = computed(() => figure.latest.value.snapshot);
  snapshot.subscribe(() => routes > 0 && remember());
  addEventListener("beforeunload", (event) => rescueDrafts() || event.preventDefault());
  addEventListener("pagehide", rescueDrafts);
  document.addEventListener("visibilitychange", rescueDrafts);
  addEventListener("popstate", route);
  addEventListener("focus", checkOnDraft);
  await route();
}
