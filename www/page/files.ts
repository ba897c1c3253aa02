// Files that are opened or dropped, and the file that stands in for a link that is too long.
import { Solution } from "../api/engine.js";
import { isFailure } from "../api/errors.js";
import { init } from "../api/init.js";
import { checkState, type State } from "../api/state.js";
import { h } from "../element/dom.js";
import type { Options } from "../generated/types.js";
import { notify } from "./notices.js";
import { download } from "./widgets.js";
import type { Workspace } from "./workspace.js";

const VERSION = 1;
/** The limit on text is 16 MiB, and UTF-16 takes two bytes where UTF-8 takes one. */
const MAX_BYTES = 32 << 20;

export function downloadState(state: State): void {
  const content = JSON.stringify({ tileglass: VERSION, ...state });
  download(`${state.options.puzzle}.tileglass.json`, new Blob([content], { type: "application/json" }));
}

/** The text of a file, and its encoding if that was a guess. */
function decode(bytes: Uint8Array): { text: string; guess?: string } {
  const head = [...bytes.subarray(0, 512)];
  const isMostlyZero = (parity: number): boolean =>
    head.filter((byte, i) => i % 2 === parity && byte === 0).length > head.length / 8;
  const mark = ((head[0] ?? 0) << 8) | (head[1] ?? 0);
  const isBig = mark === 0xfeff || (mark !== 0xfffe && isMostlyZero(0));
  const encoding = isBig ? "utf-16be" : mark === 0xfffe || isMostlyZero(1) ? "utf-16le" : "utf-8";
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return { text: new TextDecoder("windows-1252").decode(bytes), guess: "Windows-1252" };
  }
}

/** The state in a file that Share or Export made. Any other file is a text for the puzzle on show. */
function parse(content: string, workspace: Workspace): State {
  if (/^\{\s*"tileglass":/.test(content)) {
    const { tileglass, text, options, selection, step, exercise } = parseJson(content) ?? {};
    if (Number(tileglass) > VERSION) throw new Error("It is from a newer version of Tileglass.");
    if (tileglass !== VERSION) throw new Error("It is damaged. Ask for it again.");
    return { text, options, selection, step, exercise } as State;
  }
  const { input, options } = (/^\{\s*"input":/.test(content) && parseJson(content)) || {};
  if (Array.isArray(input) && (options as Options | undefined)?.puzzle)
    return { text: input.join("\n"), options } as State;
  // How the last text was read says nothing of this one.
  const { read, empty, separator, ...rules } = workspace.figure.options;
  return { text: content, options: rules };
}

function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function openFile(file: File, workspace: Workspace): Promise<void> {
  try {
    if (file.size > MAX_BYTES) throw new Error("It is over the limit of 16 MiB of text.");
    const { text, guess } = decode(new Uint8Array(await file.arrayBuffer()));
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what gives a binary file away
    if (/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(text)) throw new Error("It is not text. Save it as plain text or CSV.");
    const state = parse(text, workspace);
    checkState(state);
    const { selection = [], step, ...snapshot } = state;
    await init();
    try {
      new Solution(snapshot.text, snapshot.options).free();
    } catch (error) {
      // A fault in the text is for the editor to point out.
      if (!isFailure(error) || error.code !== "invalid-input") throw error;
    }
    workspace.put(snapshot);
    workspace.figure.view({ selection, step });
    notify(guess ? `“${file.name}” is not UTF-8 or UTF-16, so it was read as ${guess}.` : "");
  } catch (error) {
    notify(`“${file.name}” was not opened, and your text is as it was. ${(error as Error).message}`);
  }
}

/** Opens dropped files from now on. Gives the function that asks for one. */
export function acceptFiles(workspace: Workspace): () => void {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await openFile(picker.files[0], workspace);
    picker.value = "";
  });
  document.body.append(picker);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file, workspace);
  });
  return () => picker.click();
}
