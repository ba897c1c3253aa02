// Makes plain getters reactive: whoever reads one follows it, and it is worked out only when what it read has changed.
import { computed, type ReadonlySignal } from "@preact/signals";

function track(object: object, name: string, formula: () => unknown): void {
  const result = computed(formula);
  Object.defineProperty(object, name, { get: () => result.value });
}

/** Tracks each getter of the object's class. */
export function trackGetters(object: object): void {
  for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)))) {
    if (get) track(object, name, get.bind(object));
  }
}

/** A signal's value, of which each member can be followed by itself. */
export function trackMembers<T extends object>(source: ReadonlySignal<T>): Readonly<T> {
  const members = {};
  for (const name of Object.keys(source.peek())) track(members, name, () => Reflect.get(source.value, name));
  return members as T;
}
