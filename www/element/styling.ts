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
