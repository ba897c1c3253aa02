// A shadow root that goes on working when its element is moved into another document.

/** Chromium would keep the first document's registry, and then refuse to make elements with it. None is needed here. */
export const SHADOW = { mode: "open", customElementRegistry: null } as unknown as ShadowRootInit;

/** A constructed sheet works under a strict CSP, but only in the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

export function adoptStyles(root: ShadowRoot, styles: string): void {
  const { ownerDocument } = root;
  const made = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  const sheet = made.get(styles) ?? new (ownerDocument.defaultView ?? window).CSSStyleSheet();
  if (!made.has(styles)) sheet.replaceSync(styles);
  sheets.set(ownerDocument, made.set(styles, sheet));
  root.adoptedStyleSheets = [sheet];
}
