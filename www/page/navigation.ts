// Ties the workspace to the address bar and to drafts. It is the only code that touches either.
//
// An entry of the browser's history shows either a link or a draft. The first edit on an entry
// starts a draft of its own, so neither a link nor a second tab ever writes over an older one.
import { decodeLink } from "../api/links.js";
import { listDrafts, readDraft, type StoredDraft, writeDraft } from "./drafts.js";
import { notify } from "./notices.js";
import type { Workspace } from "./workspace.js";

/** What an entry remembers through a reload. */
interface Entry {
  draft?: string;
  isOwn?: boolean;
}

/** A write made as the page goes away can be lost, so only drafts too long to save at each key wait. */
const SAVED_AT_ONCE = 20_000;
const SAVE_DELAY = 250;

/** The address of a file beside the playground. */
export const siteAddress = (file = ""): string =>
  file ? new URL(file, location.href).href : location.href.replace(/[?#].*/, "");

export async function followAddress(workspace: Workspace): Promise<void> {
  /** The draft that this entry writes to, as this tab last saw it. */
  let own: { id: string; saved?: number } | undefined;
  let timer = 0;
  let routes = 0;
  let hasWarned = false;

  function remember(entry: Entry): void {
    try {
      history.replaceState(entry, "", location.pathname + location.search);
    } catch {
      // A sandboxed frame has no history of its own, and no address bar to go stale.
    }
  }

  function startDraft(): { id: string } {
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
    remember({ draft: id, isOwn: true });
    return { id };
  }

  function save(): void {
    if (!timer || !own) return;
    clearTimeout(timer);
    timer = 0;
    // A duplicated tab has the same entry. If it has written since, this one moves to a new draft.
    if (readDraft(own.id)?.saved !== own.saved) own = startDraft();
    own.saved = Date.now();
    if (writeDraft({ id: own.id, saved: own.saved, ...workspace.draft }) || hasWarned) return;
    hasWarned = true;
    notify("Your draft cannot be saved: this browser's storage is full or blocked. Use Share or Export to keep it.");
  }

  async function route(): Promise<void> {
    // Saving may rewrite the entry, so what it says is read first.
    const entry: Entry = history.state ?? {};
    const { hash } = location;
    save();
    const thisRoute = ++routes;
    const draft: StoredDraft | undefined = (entry.draft ? readDraft(entry.draft) : undefined) ?? listDrafts()[0];
    const hasLink = hash.length > 1;
    const link = hasLink ? await decodeLink(hash).catch((error: Error) => error) : undefined;
    if (thisRoute !== routes) return;
    notify(link instanceof Error ? link.message : "");
    workspace.open(draft, link instanceof Error ? undefined : link);
    own = !hasLink && entry.isOwn && draft?.id === entry.draft ? draft : undefined;
    if (!hasLink) remember({ draft: draft?.id, isOwn: !!own });
  }

  workspace.figure.addEventListener("edit", () => {
    own ??= startDraft();
    const { tiles, pieces } = workspace.draft;
    const size = tiles.text.length + pieces.text.length;
    timer ||= window.setTimeout(save, SAVE_DELAY + size / 200);
    if (size <= SAVED_AT_ONCE) save();
  });
  for (const type of ["beforeunload", "pagehide"]) addEventListener(type, save);
  document.addEventListener("visibilitychange", save);
  addEventListener("popstate", route);
  await route();
}
