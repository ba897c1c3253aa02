// dist/embed.js: registers <tile-glass>, and turns Markdown's `tiles` and `pieces` blocks into figures.
import { STATE_NAMES } from "../api/state.js";
import { defaults, define } from "./tile-glass.js";

/** Generators name a block's language on the code, on the pre, or on a wrapper. */
const blocksOf = (puzzle: string): string =>
  `.language-${puzzle},.lang-${puzzle},pre.${puzzle},.highlight-${puzzle},[data-language=${puzzle}],[data-lang=${puzzle}]`;
const ATTRIBUTES = [...STATE_NAMES, "panels", "readonly", "theme"];

function upgradeBlocks(): void {
  for (const puzzle of ["tiles", "pieces"]) {
    for (const marked of document.querySelectorAll(blocksOf(puzzle))) {
      const block = marked.closest("pre") ?? (marked.querySelector("pre") && marked);
      if (!block || block.closest("tile-glass")) continue;
      const figure = document.createElement("tile-glass");
      // Words after the language become classes in some generators and data attributes in others.
      const words = new Map([...marked.classList].map((word) => word.split("=") as [string, string | undefined]));
      for (const name of ATTRIBUTES) {
        const value = words.has(name)
          ? (words.get(name) ?? "")
          : (marked.getAttribute(`data-${name}`) ?? block.getAttribute(`data-${name}`));
        if (value !== null) figure.setAttribute(name, value);
      }
      figure.setAttribute("puzzle", puzzle);
      // The block stays inside, where a framework that owns it can still update it.
      block.before(figure);
      figure.append(block);
    }
  }
}

function watchForBlocks(): void {
  upgradeBlocks();
  const addsBlock = ({ addedNodes }: MutationRecord): boolean =>
    [...addedNodes].some((node) => node instanceof Element && (node.matches("pre") || node.querySelector("pre")));
  new MutationObserver((records) => records.some(addsBlock) && upgradeBlocks()).observe(document, {
    childList: true,
    subtree: true,
  });
}

if (typeof document !== "undefined" && !customElements.get("tile-glass")) {
  defaults.playground = document.currentScript?.dataset.playground;
  define();
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", watchForBlocks);
  else watchForBlocks();
}
