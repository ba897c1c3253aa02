// The code for each problem and language, in localStorage. Every tab shows the newest of each.
import { computed, signal } from "@preact/signals";

const PREFIX = "tileglass.code.v1.";

/** What could not be stored lives here for as long as the page does. */
const unsaved = signal<ReadonlyMap<string, string | null>>(new Map());
const revision = signal(0);

export const isUnsaved = computed(() =>
  [...unsaved.value].some(([name, value]) => name.includes(".") && value !== null),
);

/** Reading it in a signal's computation follows its changes, other tabs' included. */
export function stored(name: string): string | null {
  revision.value;
  const held = unsaved.value.get(name);
  try {
    return held === undefined ? localStorage.getItem(PREFIX + name) : held;
  } catch {
    return null;
  }
}

/** Also tries again whatever could not be stored before. `null` removes it. */
export function store(name: string, value: string | null): void {
  const pending = new Map(unsaved.value).set(name, value);
  unsaved.value = new Map([...pending].filter(([name, value]) => !write(PREFIX + name, value)));
}

function write(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

// A page that comes back from the history has missed the events.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => revision.value++);
addEventListener("beforeunload", (event) => isUnsaved.value && event.preventDefault());
