// Prints results as Markdown, ready for docs/performance.md.

/** @param {string} title @param {string[]} columns */
export function heading(title, columns) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {number} value */
export const figure = (value, digits = 1) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** A figure, marked if it is over its target. @param {number} value @param {number} most */
export const against = (value, most, digits = 1) => figure(value, digits) + (value > most ? " (missed)" : "");
