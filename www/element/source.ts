// The text that an author wrote inside an element. Indents and blank lines are kept.

/** The first `<pre>`'s text, or else the element's own. */
export function sourceText(element: Element): string {
  const pre = element.querySelector("pre");
  // Without a <pre>, the first and last line breaks belong to the markup around the text.
  return pre ? blockText(pre) : textOf(element).replace(/^[ \t]*\n|\n[ \t]*$/g, "");
}

export function blockText(pre: Element): string {
  return textOf(pre.querySelector("code") ?? pre).replace(/\n$/, "");
}

/** Highlighters end their lines with `<br>` or put each in a `<div>`, and add Copy buttons. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeName === "BUTTON") return "";
  const text = Array.from(node.childNodes, textOf).join("");
  const endsLine = node.nodeName === "BR" || (node.nodeName === "DIV" && !text.endsWith("\n"));
  return endsLine ? `${text}\n` : text;
}
