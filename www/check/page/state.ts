// The page's state, and all that changes it.
import { batch, computed, effect, signal } from "@preact/signals";
import { countReplaced } from "../../element/views/text-edits.js";
import { PROBLEMS } from "../../generated/problems.js";
import type { Problem, Question } from "../../generated/types.js";
import type { Choice } from "./advice.js";
import { type Checked, checkCode, type Refusal } from "./checking.js";
import { store, stored } from "./drafts.js";
import { LANGUAGES, type LanguageName } from "./languages.js";
import { CALLS } from "./signatures.js";

/** With the code that it is about. */
export type Result = (Checked | Refusal) & { code: string };

/** What is wrong with the address, if anything is. */
export const badAddress = signal<string | undefined>(undefined);
export const choice = signal<Choice>(choiceInAddress());
export const result = signal<Result | undefined>(undefined);
/** Present while a check runs. */
export const progress = signal<{ question?: Question } | undefined>(undefined);

const stubOf = ({ problem, language }: Choice): string => LANGUAGES[language].stub(CALLS[problem]);
export const draftName = ({ problem, language }: Choice): string => `${problem}.${language}`;
export const code = computed(() => stored(draftName(choice.value)) ?? stubOf(choice.value));
export const hasDraft = (choice: Choice): boolean => stored(draftName(choice)) !== null;
const replacedName = (choice: Choice): string => `${draftName(choice)}.replaced`;
/** The last code that was written over all at once. */
export const replaced = computed(() => stored(replacedName(choice.value)));
export const isStale = computed(() => result.value !== undefined && result.value.code !== code.value);

/** Where the last result's error was, while the code is still the same. */
export const faultyLine = computed(() => {
  const last = isStale.value ? undefined : result.value;
  return last && ("report" in last ? last.report.run?.line : last.line);
});

const lastFailing = new Map<Problem, string>();
/** Whether the code was pasted over a stub and not yet checked, so that its problem and language may be still to come. */
let isUnplaced = false;
let running: AbortController | undefined;

function choiceInAddress(): Choice {
  const asked = new URLSearchParams(location.hash.slice(1));
  const among = <Name extends string>(what: string, names: Record<Name, unknown>, usual: Name): Name => {
    const name = asked.get(what);
    if (name !== null && !Object.hasOwn(names, name))
      badAddress.value = `The link's ${what} must be one of ${Object.keys(names).join(", ")}.`;
    return [name, stored(what)].find((name): name is Name => Object.hasOwn(names, name ?? "")) ?? usual;
  };
  badAddress.value = undefined;
  return {
    problem: among("problem", PROBLEMS, "islands"),
    language: among<LanguageName>("language", LANGUAGES, "javascript"),
  };
}

function show(next: Choice): void {
  if (draftName(next) === draftName(choice.value)) return;
  stop();
  batch(() => {
    choice.value = next;
    result.value = undefined;
  });
}

export function choose(change: Partial<Choice>): void {
  const next = { ...choice.value, ...change };
  const isInLanguage = /^\s*def \w/m.test(code.value) === (next.language === "python");
  isUnplaced &&= hasDraft(choice.value) && !hasDraft(next);
  if (isUnplaced && (isInLanguage || next.language === choice.value.language)) store(draftName(next), code.value);
  show(next);
  for (const [what, name] of Object.entries(next)) store(what, name);
  location.replace(`#${new URLSearchParams({ ...next })}`);
}

export function followAddress(): void {
  show(choiceInAddress());
}

function keep(text: string): void {
  store(draftName(choice.value), text === stubOf(choice.value) ? null : text);
}

export function edit(text: string): void {
  const before = code.value;
  const isWholesale = countReplaced(before, text, "") > before.length / 2;
  if (isWholesale && hasDraft(choice.value) && before.trim().length > 1) store(replacedName(choice.value), before);
  if (isWholesale) isUnplaced = !hasDraft(choice.value);
  keep(text);
}

/** Swaps the code for what it replaced, so that this loses neither. */
export function bringBack(): void {
  const [present, earlier] = [stored(draftName(choice.value)), replaced.value];
  if (earlier === null) return;
  store(replacedName(choice.value), present);
  keep(earlier);
}

export function startAgain(): void {
  edit(stubOf(choice.value));
}

/** Takes the code along to another problem or language, and checks it there. */
export function moveTo(other: Choice): void {
  if (hasDraft(other)) store(replacedName(other), stored(draftName(other)));
  store(draftName(other), code.value);
  store(draftName(choice.value), null);
  choose(other);
  void start();
}

export async function start(): Promise<void> {
  stop();
  isUnplaced = false;
  running = new AbortController();
  const [{ signal }, { problem }, text] = [running, choice.value, code.value];
  batch(() => {
    progress.value = {};
    result.value = undefined;
  });
  let shown = 0;
  const onRun = (question: Question): void => {
    if (performance.now() - shown < 50) return;
    shown = performance.now();
    progress.value = { question };
  };
  const ended = await checkCode({ ...choice.value, code: text, first: lastFailing.get(problem), signal, onRun }).catch(
    (error: Error): Refusal => ({ message: error.message }),
  );
  if (signal.aborted) return;
  running = undefined;
  if ("report" in ended && ended.report.failure) lastFailing.set(problem, ended.report.failure.input);
  batch(() => {
    result.value = { ...ended, code: text };
    progress.value = undefined;
  });
  // A fresh worker costs JavaScript nothing, and ends whatever the code left running.
  if (choice.value.language === "javascript") LANGUAGES.javascript.interpreter.stop();
}

export function stop(): void {
  if (!running) return;
  running.abort();
  running = undefined;
  LANGUAGES[choice.value.language].interpreter.stop();
  progress.value = undefined;
}

/** Python starts as soon as it is chosen, and again after a check has ruined it, so that it is ready for the next. */
effect(() => {
  if (choice.value.language !== "python" || progress.value) return;
  LANGUAGES.python.interpreter.start().catch((error: Error) => {
    if (choice.value.language === "python") result.value = { message: error.message, code: code.value };
  });
});
