// Shows a figure in place of each code block marked `tiles` or `pieces`.
//
// A framework may own the block, and fails if its nodes are not where it left them. So a block is
// only hidden, and its figure follows it when it changes, moves or goes.
import { settingsOf } from "./block-settings.js";
import { blockText, preIn, reclaimEjected } from "./source.js";

/** Generators name a block's language on the code, on the pre, or on a wrapper. */
const marks = (puzzle: string): string =>
  `.language-${puzzle},[class*="language-${puzzle},"],.lang-${puzzle},pre.${puzzle},pre[lang=${puzzle}],.highlight-${puzzle},[data-language=${puzzle}],[data-lang=${puzzle}]`;

interface Block {
  /** The pre, or what draws a box, line numbers and a Copy button around it. */
  box: HTMLElement;
  /** Whether the box is a marked wrapper, which then holds the figure in place of its own children. */
  isWrapper: boolean;
  attributes: Record<string, string>;
  text: string;
}

interface Upgrade {
  figure: HTMLElement;
  source: string;
  /** The inline `display` of each element before it was changed. */
  displays: Map<HTMLElement, string>;
}

const upgrades = new Map<HTMLElement, Upgrade>();

/** The pre, with the column of line numbers if there is one beside it. */
function withLineNumbers(pre: HTMLElement): HTMLElement {
  const numbers = pre.closest("td")?.previousElementSibling?.querySelector("pre");
  const isNumbered = numbers?.textContent?.trim() && !blockText(numbers).trim();
  return (isNumbered && (pre.closest<HTMLElement>(".highlight") ?? pre.closest("table"))) || pre;
}

/** The marked blocks, by their pre. */
function findBlocks(): Map<HTMLElement, Block> {
  const blocks = new Map<HTMLElement, Block>();
  for (const puzzle of ["tiles", "pieces"]) {
    for (const marked of document.querySelectorAll<HTMLElement>(marks(puzzle))) {
      const pre = marked.closest("pre") ?? preIn(marked);
      if (!pre || blocks.has(pre) || pre.closest("tile-glass")) continue;
      const attributes = { ...settingsOf(marked, pre), puzzle, "data-block": "" };
      const isWrapper = marked !== pre && marked.contains(pre);
      blocks.set(pre, { box: isWrapper ? marked : withLineNumbers(pre), isWrapper, attributes, text: blockText(pre) });
    }
  }
  return blocks;
}

function figureFor({ attributes, text }: Block): HTMLElement {
  const figure = document.createElement("tile-glass");
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  return Object.assign(figure, { value: text });
}

function place({ box, isWrapper }: Block, { figure, displays }: Upgrade): void {
  const display = (element: HTMLElement, value: string): void => {
    if (!displays.has(element)) displays.set(element, element.style.display);
    element.style.setProperty("display", value, "important");
  };
  if (!isWrapper) {
    display(box, "none");
    if (box.nextSibling !== figure) box.after(figure);
  } else {
    display(box, "contents");
    for (const child of box.children) if (child !== figure) display(child as HTMLElement, "none");
    if (figure.parentNode !== box) box.append(figure);
  }
}

function followBlocks(): void {
  reclaimEjected();
  const blocks = findBlocks();
  const sourceOf = (block?: Block): string => JSON.stringify([block?.attributes, block?.text]);
  for (const [pre, { figure, source, displays }] of upgrades) {
    if (source === sourceOf(blocks.get(pre))) continue;
    figure.remove();
    for (const [element, display] of displays) element.style.display = display;
    upgrades.delete(pre);
  }
  for (const [pre, block] of blocks) {
    const upgrade = upgrades.get(pre) ?? {
      figure: figureFor(block),
      source: sourceOf(block),
      displays: new Map(),
    };
    upgrades.set(pre, upgrade);
    place(block, upgrade);
  }
  // A page that restores itself from a copy of its HTML brings back figures with no text.
  const own = new Set<Element>([...upgrades.values()].map(({ figure }) => figure));
  for (const figure of document.querySelectorAll("tile-glass[data-block]")) if (!own.has(figure)) figure.remove();
}

function concernsBlock({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
  const holdsBlock = (node: Node): boolean =>
    node instanceof Element && (node.matches("pre, tile-glass") || !!node.querySelector("pre"));
  const isInBlock = (target instanceof Element ? target : target.parentElement)?.closest("pre");
  return !!isInBlock || (type === "attributes" ? [target] : [...addedNodes, ...removedNodes]).some(holdsBlock);
}

/**
 * Waits for the page's own scripts, and for the tasks that they posted. React hydrates in one of
 * those, and reports an error if it finds a figure that it did not render.
 */
async function pageScripts(): Promise<void> {
  const [loading] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (document.readyState !== "complete" && loading?.domContentLoadedEventStart === 0) {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

export async function watchBlocks(): Promise<void> {
  reclaimEjected();
  await pageScripts();
  followBlocks();
  const observer = new MutationObserver((records) => {
    if (records.some(concernsBlock)) followBlocks();
    // Those are the changes just made here.
    observer.takeRecords();
  });
  observer.observe(document, { childList: true, characterData: true, attributeFilter: ["class"], subtree: true });
}
