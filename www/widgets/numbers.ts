/** With commas between thousands. The first `toLocaleString` loads locale data, which would hold up a figure. */
export const grouped = (number: number): string => (number < 1000 ? `${number}` : number.toLocaleString("en"));
