import { encodeLink } from "../../api/links.js";
import { spellState } from "../../api/state.js";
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
  markdown:
    "The script turns each such code block into a live figure. A block carries the text alone, under the default rules.",
  iframe: "A live figure for sites that forbid scripts.",
  svg: "A still picture that needs nothing else.",
};
/** A field with more text than this makes the dialog crawl. Copy still takes all of it. */
const MOST_SHOWN = 20_000;

export function embedDialog(figure: Figure): void {
  const { state } = figure;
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

  async function choose(next: Form): Promise<void> {
    form = next;
    tabs.show(form);
    advice.textContent = ADVICE[form];
    settings.hidden = form === "markdown" || form === "svg";
    const [made, picture] = await make().catch((error: Error) => ["", h("p", {}, error.message)] as const);
    if (form !== next) return;
    snippet = made;
    code.value = made.length > MOST_SHOWN ? `${made.slice(0, MOST_SHOWN)}…` : made;
    copy.disabled = !made;
    report.textContent = "";
    fill(preview, made.length > 10 * MOST_SHOWN && form !== "svg" ? "This puzzle is too large to preview." : picture);
  }

  copy.className = "primary";
  settings.addEventListener("change", () => choose(form));
  dialog(
    "Embed",
    tabs.element,
    advice,
    settings,
    code,
    h("div", { class: "row" }, copy, report),
    h("h3", {}, "Preview"),
    preview,
  ).classList.add("wide");
  void choose(form);
}
