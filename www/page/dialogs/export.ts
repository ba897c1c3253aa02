import type { Solution } from "../../api/engine.js";
import { button, h, setAttributes } from "../../element/dom.js";
import { type Export, exportsOf } from "../exports.js";
import { copyAndReport, dialog, download } from "../widgets.js";

export function exportDialog(solution: Solution): void {
  const report = h("p", { class: "report", "aria-live": "polite" });

  function row({ name, about, file, make }: Export): HTMLElement {
    const action = (label: string, run: (source: Element) => Promise<void>): HTMLElement => {
      const element = button(label, () => run(element).catch((error: Error) => report.replaceChildren(error.message)));
      setAttributes(element, { "aria-label": `${label}: ${name}` });
      return element;
    };
    const copy = action("Copy", async (source) => {
      if (!file.endsWith(".png")) return copyAndReport(await (await make()).text(), source, report, name);
      // Safari allows copying only during the click, so it gets the promise and not the picture.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": make() })]);
      report.textContent = `${name} copied.`;
    });
    const save = action("Download", async () => download(file, await make()));
    return h("div", { class: "row export" }, h("p", {}, h("strong", {}, name), h("small", {}, about)), copy, save);
  }

  dialog("Export", ...exportsOf(solution).map(row), report);
}
