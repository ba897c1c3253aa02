// The text that an author wrote inside an element.

/** The first `<pre>`'s text, or else the element's own. Indents and blank lines are kept. */
export function sourceText(element: Element): string {
  const pre = element.querySelector("pre");
  const text = textOf(pre?.querySelector("code") ?? pre ?? element);
  // Without a <pre>, the first and last line breaks belong to the markup around the text.
  return pre ? text.replace(/\n$/, "") : text.replace(/^[ \t]*\n|\n[ \t]*$/g, "");
}

/** Some highlighters end their lines with `<br>`. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  return node.nodeName === "BR" ? "\n" : Array.from(node.childNodes, textOf).join("");
}
