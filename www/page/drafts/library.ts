// All the drafts that this tab knows of, and which of them storage does not have yet.
import { computed, signal } from "@preact/signals";
import { isEqual, type Snapshot } from "../../element/model/state.js";
import type { Draft } from "./formats.js";
import { clearLeftover, erase, leave, readDatabase, readLeftovers, write } from "./storage.js";

/** In milliseconds: how long edits gather before they are written, and how long until a refused write is tried again. */
const [GATHER, RETRY] = [400, 3000];

const known = signal<Draft[]>([]);
/** What is still to be written by its id, or with no draft, erased. */
const pending = new Map<string, Draft | undefined>();
/** For each draft that came from localStorage, its record there. That goes once all of it is in the database. */
const leftovers = new Map<string, string>();
const refused = signal<string[]>([]);
let timer = 0;
let isWriting = false;
let hasAskedToPersist = false;

/** Drafts that went while this page was open, so that they can be brought back. */
export const deleted = signal<Draft[]>([]);

/** The newest first. */
export const drafts = computed(() => known.value.toSorted((a, b) => b.saved - a.saved));

export const draftHolding = (state: Snapshot): Draft | undefined =>
  drafts.peek().find((draft) => isEqual(draft.state, state));

export const unsaved = computed(() =>
  refused.value.flatMap((id) => known.value.find((draft) => draft.id === id) ?? []),
);

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export const findDraft = (id: string): Draft | undefined => known.peek().find((draft) => draft.id === id);

const withDraft = (all: Draft[], draft: Draft): Draft[] => [
  ...all.filter(({ id, saved }) => id !== draft.id && !isEqual({ id, saved }, draft.replaces)),
  draft,
];

function schedule(id: string, draft: Draft | undefined, delay: number): void {
  pending.set(id, draft);
  if (delay === 0) clearTimeout(timer);
  if (delay === 0 || !timer) timer = window.setTimeout(flush, delay);
}

async function store(id: string, draft: Draft | undefined): Promise<void> {
  await (draft ? write(draft) : erase(id));
  if (pending.get(id) === draft) pending.delete(id);
  const name = leftovers.get(id) ?? id;
  leftovers.delete(id);
  if (![...leftovers.values()].includes(name)) clearLeftover(name);
}

/** Each draft is written by itself, so that one too large for the room does not hold up the others. */
async function flush(): Promise<void> {
  timer = 0;
  if (isWriting) return;
  isWriting = true;
  const failed: string[] = [];
  for (const [id, draft] of [...pending].sort(([, a], [, b]) => Number(!!a) - Number(!!b))) {
    await store(id, draft).catch(() => failed.push(id));
  }
  isWriting = false;
  refused.value = failed;
  if (pending.size > failed.length) timer ||= window.setTimeout(flush, GATHER);
  else if (failed.length) setTimeout(() => timer || flush(), RETRY);
}

export function saveDraft(draft: Draft): void {
  known.value = withDraft(known.peek(), draft);
  schedule(draft.id, draft, GATHER);
  // Or else a browser that is short of room may clear the site's storage.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export function dropDraft(id: string): void {
  known.value = known.peek().filter((draft) => draft.id !== id);
  schedule(id, undefined, 0);
}

export function markDeleted(draft: Draft): void {
  deleted.value = [...deleted.peek().filter(({ id }) => id !== draft.id), draft];
}

export function deleteDraft(draft: Draft): void {
  dropDraft(draft.id);
  markDeleted(draft);
}

export function restoreDraft(draft: Draft): void {
  deleted.value = deleted.peek().filter((other) => other !== draft);
  // Its text may have been edited on since, under the same id.
  if (!draftHolding(draft.state)) saveDraft(findDraft(draft.id) ? { ...draft, id: newId() } : draft);
}

/** Reads what other tabs and earlier visits have stored. */
export async function refreshDrafts(): Promise<void> {
  const before = new Map(pending);
  let all = await readDatabase().catch(() => known.peek());
  for (const [name, left] of readLeftovers()) {
    const news = left.filter(({ id, saved }) => !all.some((draft) => draft.id === id && draft.saved >= saved));
    if (!news.length) clearLeftover(name);
    for (const draft of news.filter(({ id }) => !pending.has(id))) {
      leftovers.set(draft.id, name);
      schedule(draft.id, draft, 0);
    }
  }
  for (const [id, draft] of [...before, ...pending])
    all = draft ? withDraft(all, draft) : all.filter((other) => other.id !== id);
  known.value = all;
  // Two tabs may have saved the same text, and version 1 copied both puzzles at each visit.
  for (const draft of all) if (draftHolding(draft.state) !== draft) dropDraft(draft.id);
}

/** For when the page goes away. Says whether every draft will outlast it. */
export const rescueDrafts = (): boolean => [...pending.values()].map((draft) => !draft || leave(draft)).every(Boolean);
