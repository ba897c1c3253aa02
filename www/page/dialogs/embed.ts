import { encodeLink } from "../../api/links.js";
import { compact, type State, spellState } from "../../api/state.js";
import { button, fill, h } from "../../element/dom.js";
import type { Figure } from "../../element/figure.js";
import { PANELS } from "../../element/tile-glass.js";
import { siteAddress } from "../navigation.js";
import { type Attributes, codeFence, figureTag, frameTag, scriptTag } from "../snippets.js";
import { checkbox, copyAndReport, dialog, field, segments, select } from "../widgets.js";

const FORMS = { html: "HTML", markdown: "Markdown", iframe: "Iframe", svg: "Picture" };
type Form = keyof typeof FORMS;

const ADVICE: Record<Form, string> = {
  html: "A live figure. One script tag serves every figure on a page.",
  markdown: "The script turns each such code block into a live figure.",
  iframe: "A live figure for sites that forbid scripts.",
  svg: "A still picture that needs nothing else.",
};
/** A field with more text than this makes the dialog crawl. Copy still takes all of it. */
const MOST_SHOWN = 20_000;

const RULES_LOST =
  "A block carries the text alone, so your rules are left out. To keep them use HTML, which works in Markdown too.";

/** Readers get an exercise as it was set, and not as the author last tried it. */
function unattempted(state: State): State {
  const { text, options, exercise } = state;
  if (!exercise) return state;
  return exercise.kind === "predict"
    ? { text, options, exercise: compact({ ...exercise, guess: undefined }) }
    : { text: exercise.start ?? text, options, exercise: compact({ ...exercise, start: undefined }) };
}

export function embedDialog(figure: Figure): void {
  const state = unattempted(figure.state);
  const tabs = segments("Kind of snippet", FORMS, choose);
  const panels = PANELS.map((name) => ({
    name,
    ...checkbox(
      name.replace(/./, (first) => first.toUpperCase()),
      true,
    ),
  }));
  const readonly = checkbox("Read-only", false);
  const theme = select({ auto: "As the site", light: "Light", dark: "Dark" });
  const settings = h(
    "div",
    { class: "row" },
    ...panels.map(({ element }) => element),
    readonly.element,
    field("Theme", theme),
  );
  const [advice, report] = [h("p"), h("p", { class: "report", "aria-live": "polite" })];
  const code = h("textarea", { readonly: true, rows: 5, wrap: "off", "aria-label": "Snippet" });
  const copy = button("Copy the snippet", () => copyAndReport(snippet, copy, report, "Snippet"));
  const preview = h("div", { class: "preview" });
  let form: Form = "html";
  let snippet = "";

  function chosen(): Attributes {
    const shown = panels.filter(({ input }) => input.checked).map(({ name }) => name);
    return {
      ...(shown.length < PANELS.length && { panels: shown.join(" ") }),
      ...(readonly.input.checked && { readonly: "" }),
      ...(theme.value !== "auto" && { theme: theme.value }),
    };
  }

  function live(attributes: Attributes): HTMLElement {
    return h("tile-glass", attributes, h("pre", {}, `${state.text}\n`));
  }

  async function make(): Promise<[snippet: string, preview: HTMLElement]> {
    const script = scriptTag(siteAddress("embed.js"), siteAddress());
    if (form === "html")
      return [`${script}\n\n${figureTag(state, chosen())}`, live({ ...spellState(state), ...chosen() })];
    if (form === "markdown" && state.exercise)
      throw new Error("A block cannot carry an exercise. Use HTML, which works in Markdown too.");
    if (form === "markdown") return [`${script}\n\n${codeFence(state)}`, live({ puzzle: state.options.puzzle })];
    if (form === "iframe") {
      const query = String(new URLSearchParams(chosen()));
      const src = `${siteAddress("frame.html")}${query && `?${query}`}#${await encodeLink(state)}`;
      return [frameTag(src, 560), h("iframe", { src, title: "Preview", height: 420 })];
    }
    const svg = figure.concealed ? undefined : figure.ask((solved) => solved.toSvg());
    if (!svg) throw new Error("There is no picture until the puzzle is solved.");
    return [svg, h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "Preview" })];
  }

  function offer(text: string): void {
    snippet = text;
    code.value = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
    copy.disabled = !text;
  }

  /** The snippet takes the height that its preview reports. */
  function fitFrame({ source, data }: MessageEvent): void {
    const frame = preview.querySelector("iframe");
    if (!frame || source !== frame.contentWindow || data?.type !== "tileglass:height" || form !== "iframe") return;
    frame.height = data.height;
    offer(frameTag(frame.src, data.height));
  }

  async function choose(next: Form): Promise<void> {
    form = next;
    tabs.show(form);
    const losesRules = form === "markdown" && Object.keys(compact(state.options)).length > 1;
    advice.textContent = losesRules ? RULES_LOST : ADVICE[form];
    settings.hidden = form === "markdown" || form === "svg";
    const [made, picture] = await make().catch((error: Error) => ["", h("p", {}, error.message)] as const);
    if (form !== next) return;
    offer(made);
    report.textContent = "";
    fill(preview, made.length > 10 * MOST_SHOWN && form !== "svg" ? "This puzzle is too large to preview." : picture);
  }

  copy.className = "primary";
  settings.addEventListener("change", () => choose(form));
  const element = dialog(
    "Embed",
    tabs.element,
    advice,
    settings,
    code,
    h("div", { class: "row" }, copy, report),
    h("h3", {}, "Preview"),
    preview,
  );
  element.classList.add("wide");
  addEventListener("message", fitFrame);
  element.addEventListener("close", () => removeEventListener("message", fitFrame));
  void choose(form);
}
