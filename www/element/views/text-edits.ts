// The arithmetic of one edit in a textarea.

/** The lengths of the start and of the end that two texts share. */
export function sharedEnds(before: string, after: string): [start: number, end: number] {
  const shorter = Math.min(before.length, after.length);
  // Comparing whole strings is far faster than a loop over their characters.
  const longest = (most: number, isShared: (length: number) => boolean): number => {
    let least = 0;
    while (least < most) {
      const middle = Math.ceil((least + most) / 2);
      [least, most] = isShared(middle) ? [middle, most] : [least, middle - 1];
    }
    return least;
  };
  const start = longest(shorter, (length) => before.slice(0, length) === after.slice(0, length));
  const rest = shorter - start;
  const sharesEnd = (length: number): boolean =>
    before.slice(before.length - length) === after.slice(after.length - length);
  return [start, sharesEnd(rest) ? rest : longest(rest, sharesEnd)];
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
