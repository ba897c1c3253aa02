// A real textarea, over a canvas that tints each region behind its characters.
import { encode, withEngine } from "../../api/engine.js";
import type { Viewport } from "../../generated/types.js";
import { blankContext, button, h, setAttributes, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";

/** Keys further apart than this are separate steps to undo. */
const BURST = 1000;
/** Longer lines would scroll even in a widened editor, so the board keeps the room. */
const WIDEST = 56;

export function editorView(figure: Figure): View & { sync(): void } {
  const canvas = h("canvas", { "aria-hidden": true });
  const area = h("textarea", {
    part: "textarea",
    wrap: "off",
    spellcheck: "false",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    "data-gramm": "false",
  });
  const place = h("span", { class: "place" });
  const overwrite = button("Overwrite", toggleOverwrite);
  setAttributes(overwrite, { "aria-pressed": false, title: "Type over the text without pushing it along (Insert)" });
  const keys = [..."+-|"].map((key) => button(key, () => type(key)));
  const keyRow = h("span", { class: "keys" }, ...keys);
  const bar = h("div", { class: "bar" }, keyRow, place, overwrite);
  const [painted, marked, tasked, moved, resized] = [watcher(), watcher(), watcher(), watcher(), watcher()];
  let measured: Viewport | undefined;
  let font = "";
  let scrolls = 0;
  let shown = "";
  let burst = { text: "", kind: "", until: 0 };
  let hasCaretMoved = false;
  let overwrites = false;

  function toggleOverwrite(): void {
    overwrites = !overwrites;
    setAttributes(overwrite, { "aria-pressed": overwrites });
  }

  function commit(kind: string): void {
    const isKey = /^(insert(Composition)?Text|deleteContent)/.test(kind);
    const continues = isKey && burst.kind === kind && burst.text === figure.text && performance.now() < burst.until;
    shown = area.value;
    figure.edit({ text: shown }, continues);
    burst = { text: figure.text, kind, until: performance.now() + BURST };
    noteCaret();
  }

  /** Types as the keyboard would: over the next characters of the line, in overwrite mode. */
  function type(text: string): void {
    const { selectionStart: start, selectionEnd: end } = area;
    const covered =
      overwrites && start === end ? [...(shown.slice(start, start + 2 * text.length).split("\n")[0] ?? "")] : [];
    area.setRangeText(text, start, end + covered.slice(0, [...text].length).join("").length, "end");
    area.focus();
    commit("insertText");
  }

  function interceptInput(event: InputEvent): void {
    const caret = area.selectionStart;
    const isInLine = caret === area.selectionEnd && /^[ -~][^\n]/.test(shown.slice(Math.max(caret - 1, 0), caret + 1));
    if (event.inputType.startsWith("history")) {
      figure.travel(event.inputType === "historyUndo" ? "undo" : "redo");
    } else if (overwrites && event.inputType === "insertText" && event.data) {
      type(event.data);
    } else if (overwrites && event.inputType === "deleteContentBackward" && isInLine && caret > 0) {
      area.setRangeText(figure.isTiles ? "-" : " ", caret - 1, caret, "start");
      commit(event.inputType);
    } else {
      return;
    }
    event.preventDefault();
  }

  function noteCaret(): void {
    if (!moved(area.selectionStart, area.selectionEnd, shown, area.matches(":focus"))) return;
    hasCaretMoved = true;
    figure.view();
  }

  /** What shows of the text. Measuring forces a layout, so typing does without unless something moved. */
  function viewport(): Viewport {
    if (resized(figure.layouts, scrolls) || performance.now() > burst.until || !measured) {
      const style = getComputedStyle(area);
      font = `${style.fontSize} ${style.fontFamily}`;
      measured = {
        left: area.scrollLeft - Number.parseFloat(style.paddingLeft),
        top: area.scrollTop - Number.parseFloat(style.paddingTop),
        width: area.offsetWidth,
        height: area.offsetHeight,
        lineHeight: Number.parseFloat(style.lineHeight),
        ratio: devicePixelRatio,
      };
    }
    return measured;
  }

  function paint(): void {
    const view = viewport();
    const context = blankContext(canvas, view.width, view.height);
    context.resetTransform();
    context.font = font;
    const { line, column } = figure.error ?? {};
    if (line && column)
      withEngine((engine) => engine.paintError(context, view, encode(figure.text), line, column, figure.dark));
    else figure.ask((solved) => solved.paintEditor(context, view, figure.look));
  }

  function showCaret(): void {
    const caret = area.selectionDirection === "backward" ? area.selectionStart : area.selectionEnd;
    const lines = shown.slice(0, caret).split("\n");
    place.textContent = `Row ${lines.length}, column ${[...(lines.at(-1) ?? "")].length + 1}`;
    if (area.matches(":focus")) figure.pointed = figure.ask((solved) => solved.regionAtOffset(caret));
  }

  /** Shows the figure's text. It needs no solver, so it is there from the first moment. */
  function sync(): void {
    if (shown !== figure.text) {
      const { scrollLeft, scrollTop } = area;
      const caret = endOfChange(shown, figure.text);
      shown = area.value = figure.text;
      // Setting a selection takes the focus in some browsers.
      if (area.matches(":focus")) area.setSelectionRange(caret, caret);
      area.scrollTo(scrollLeft, scrollTop);
      scrolls++;
    }
    const label = figure.isTiles ? "Layout of tiles" : "Diagram";
    const lines = shown.split("\n", 20);
    const rows = Math.max(4, lines.length);
    // In coarse steps, because each change restyles the whole stage.
    const columns = 4 * Math.ceil(Math.max(...lines.map((line) => line.length)) / 4);
    element.parentElement?.style.setProperty("--columns", String(columns > WIDEST ? 0 : columns));
    // Where changes are counted, one key must not push a whole row along.
    const countsChanges = figure.exercise?.kind === "build" && figure.exercise.changes !== undefined;
    if (tasked(countsChanges) && overwrites !== countsChanges) toggleOverwrite();
    setAttributes(area, {
      readonly: !figure.editable,
      rows,
      "aria-label": label,
      "aria-invalid": figure.error?.code === "invalid-input",
    });
    bar.hidden = !figure.editable;
  }

  function render(): void {
    sync();
    if (marked(figure.mark) && figure.mark) {
      // A textarea scrolls to its caret, but not to a selection, when it takes the focus.
      area.blur();
      area.setSelectionRange(figure.mark.start, figure.mark.start);
      area.focus();
      area.setSelectionRange(figure.mark.start, figure.mark.end);
    }
    if (hasCaretMoved) showCaret();
    hasCaretMoved = false;
    const { solution, error, layouts, dark, concealed, selection, pointed, step } = figure;
    const isNew = painted(solution, error, layouts, dark, concealed, selection, pointed, step, scrolls);
    if (isNew && figure.panels.has("editor")) paint();
  }

  // This cannot wait for a frame: a key that came first would edit the old text, and undo the new one.
  figure.addEventListener("text", () => shown !== figure.text && sync());
  area.addEventListener("input", (event) => commit((event as InputEvent).inputType ?? ""));
  area.addEventListener("beforeinput", interceptInput);
  area.addEventListener(
    "keydown",
    (event) => event.key === "Insert" && !event.shiftKey && !event.ctrlKey && toggleOverwrite(),
  );
  area.addEventListener("scroll", () => {
    scrolls++;
    figure.view();
  });
  for (const name of ["selectionchange", "keyup", "click", "focus", "blur"]) area.addEventListener(name, noteCaret);
  for (const name of ["blur", "pointerleave"]) area.addEventListener(name, () => figure.view({ pointed: undefined }));
  area.addEventListener("pointermove", ({ offsetX, offsetY }) => {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    figure.view({ pointed: figure.ask((solved) => solved.regionUnder(context, viewport(), offsetX, offsetY)) });
  });
  // A tap on a key must not take the focus, or the phone would put its keyboard away.
  keyRow.addEventListener("mousedown", (event) => event.preventDefault());

  const element = h("div", { class: "editor pane", part: "editor" }, h("div", { class: "sheet" }, canvas, area), bar);
  return { element, render, sync };
}

/** Where the part of `after` that differs from `before` ends. */
function endOfChange(before: string, after: string): number {
  let [start, kept] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return after.length - kept;
}
