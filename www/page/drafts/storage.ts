// Where drafts are kept. IndexedDB holds any text within the limits, but a write to it can be lost as the
// page goes away. So what is not written by then is left in localStorage, where version 1 kept all.
import { type IDBPDatabase, openDB } from "idb";
import { type Draft, draftsIn } from "./formats.js";

const [STORE, PREFIX] = ["drafts", "tileglass.draft."];

let opened: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= openDB("tileglass", 1, {
    upgrade: (made) => void made.createObjectStore(STORE, { keyPath: "id" }),
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Gives `fallback` if storage is blocked or full, or holds what cannot be read. */
function attempt<T>(action: () => T, fallback: T): T {
  try {
    return action();
  } catch {
    return fallback;
  }
}

export async function readDatabase(): Promise<Draft[]> {
  const records: Draft[] = await (await database()).getAll(STORE);
  return records.flatMap((record) => attempt(() => draftsIn(record, record.id), []));
}

export async function write({ replaces, ...draft }: Draft): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, "readwrite");
  const work = async (): Promise<void> => {
    await store.put(draft);
    if (replaces && (await store.get(replaces.id))?.saved === replaces.saved) await store.delete(replaces.id);
  };
  await Promise.all([work(), done]);
}

export async function erase(id: string): Promise<void> {
  await (await database()).delete(STORE, id);
}

/** The drafts in localStorage, by the name that each record has there. */
export function readLeftovers(): [name: string, drafts: Draft[]][] {
  const names = attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return names.flatMap((name) =>
    attempt<[string, Draft[]][]>(() => [[name, draftsIn(JSON.parse(localStorage[PREFIX + name]), name)]], []),
  );
}

/** Says whether it could. */
export const leave = (draft: Draft): boolean =>
  attempt(() => localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft)) ?? true, false);

export const clearLeftover = (name: string): void => attempt(() => localStorage.removeItem(PREFIX + name), undefined);
