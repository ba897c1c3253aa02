// The arithmetic of one edit in a textarea.

/** The lengths of the start and of the end that two texts share. */
export function sharedEnds(before: string, after: string): [start: number, end: number] {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, end];
}

/** How many characters an edit wrote over or removed. A key adds at most one, which spares a pass over the text. */
export function countReplaced(before: string, after: string, kind: string): number {
  if (/^(insertText|delete)/.test(kind)) return before.length - after.length + Number(kind === "insertText");
  const [start, end] = sharedEnds(before, after);
  return before.length - start - end;
}

/** An edit that ends at the caret, redone so that the rest of its line stays where it was. */
export function overtype(before: string, after: string, caret: number, isTiles: boolean): string {
  const growth = after.length - before.length;
  const [head, tail] = [after.slice(0, caret), after.slice(caret)];
  if (growth === -1 && before[caret] !== "\n" && /^[^\n]/.test(tail)) {
    const blank = isTiles ? ([..."-.0"].find((char) => before.includes(char)) ?? "-") : " ";
    return head + blank + tail;
  }
  const typed = head.slice(caret - growth);
  if (growth <= 0 || typed.includes("\n")) return after;
  return head + tail.replace(new RegExp(`^[^\\n]{0,${[...typed].length}}`, "u"), "");
}
