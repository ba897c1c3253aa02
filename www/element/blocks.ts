// Shows a figure in place of each code block marked `tiles` or `pieces`.
//
// A framework may own the block, and fails if its nodes are not where it left them. So a block is
// only hidden, and its figure follows it when it changes, moves or goes.
import { STATE_NAMES } from "../api/state.js";
import { h } from "./dom.js";
import { blockText } from "./source.js";

const ATTRIBUTES = [...STATE_NAMES, "panels", "readonly", "theme"];

/** Generators name a block's language on the code, on the pre, or on a wrapper. */
const marks = (puzzle: string): string =>
  `.language-${puzzle},.lang-${puzzle},pre.${puzzle},pre[lang=${puzzle}],.highlight-${puzzle},[data-language=${puzzle}],[data-lang=${puzzle}]`;

interface Block {
  /** The pre, or the wrapper that draws a box and a Copy button around it. */
  box: HTMLElement;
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

function attributesOf(marked: Element, pre: Element): Record<string, string> {
  // Words after the language become classes in some generators and data attributes in others.
  const words = new Map([...marked.classList].map((word) => word.split("=") as [string, string | undefined]));
  const entries = ATTRIBUTES.map((name) => [
    name,
    words.has(name)
      ? (words.get(name) ?? "")
      : (marked.getAttribute(`data-${name}`) ?? pre.getAttribute(`data-${name}`)),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

/** The marked blocks, by their pre. */
function findBlocks(): Map<HTMLElement, Block> {
  const blocks = new Map<HTMLElement, Block>();
  for (const puzzle of ["tiles", "pieces"]) {
    for (const marked of document.querySelectorAll<HTMLElement>(marks(puzzle))) {
      const pre = marked.closest("pre") ?? marked.querySelector("pre");
      if (!pre || blocks.has(pre) || pre.closest("tile-glass")) continue;
      const attributes = { ...attributesOf(marked, pre), puzzle, "data-block": "" };
      blocks.set(pre, { box: marked.contains(pre) ? marked : pre, attributes, text: blockText(pre) });
    }
  }
  return blocks;
}

function place(pre: HTMLElement, { box }: Block, { figure, displays }: Upgrade): void {
  const display = (element: HTMLElement, value: string): void => {
    if (!displays.has(element)) displays.set(element, element.style.display);
    element.style.setProperty("display", value, "important");
  };
  if (box === pre) {
    display(pre, "none");
    if (pre.nextSibling !== figure) pre.after(figure);
  } else {
    display(box, "contents");
    for (const child of box.children) if (child !== figure) display(child as HTMLElement, "none");
    if (figure.parentNode !== box) box.append(figure);
  }
}

function followBlocks(): void {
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
      figure: Object.assign(h("tile-glass", block.attributes), { value: block.text }),
      source: sourceOf(block),
      displays: new Map(),
    };
    upgrades.set(pre, upgrade);
    place(pre, block, upgrade);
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

export function watchBlocks(): void {
  followBlocks();
  const observer = new MutationObserver((records) => {
    if (records.some(concernsBlock)) followBlocks();
    // Those are the changes just made here.
    observer.takeRecords();
  });
  observer.observe(document, { childList: true, characterData: true, attributeFilter: ["class"], subtree: true });
}
