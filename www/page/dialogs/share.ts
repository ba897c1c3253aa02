import { encodeLink } from "../../api/links.js";
import type { State } from "../../api/state.js";
import { button, h } from "../../element/dom.js";
import { downloadState } from "../files.js";
import { siteAddress } from "../navigation.js";
import { copyAndReport, dialog } from "../widgets.js";

/** Several chat apps cut a message at 2,000 characters. */
const CHAT_LIMIT = 2000;

/** Copies a link to the state, and offers a file if the link is too long or cannot be made. */
export async function share(state: State): Promise<void> {
  const report = h("p", { class: "report", "aria-live": "polite" });
  const offerFile = (reason: string): HTMLElement =>
    h(
      "div",
      { class: "row caution" },
      h("p", {}, `${reason} Whoever gets the file can drop it on this page.`),
      button("Download a file", () => downloadState(state)),
    );
  try {
    const link = `${siteAddress()}#${await encodeLink(state)}`;
    const field = h("input", { readonly: true, value: link, "aria-label": "Link" });
    const copyLink = (): Promise<void> => copyAndReport(link, copy, report, "Link");
    const copy = button("Copy", copyLink);
    const length = link.length.toLocaleString("en");
    field.addEventListener("focus", () => field.select());
    dialog(
      "Share",
      h("p", {}, "The link holds the whole puzzle. Nothing is sent to a server."),
      h("div", { class: "row" }, field, copy),
      link.length > CHAT_LIMIT &&
        offerFile(`This link has ${length} characters, which is too long for some chat apps.`),
      report,
    );
    copy.focus();
    await copyLink();
  } catch (error) {
    dialog("Share", offerFile((error as Error).message));
  }
}
