/** The address of the playground, or of a file beside it. */
export const siteAddress = (file = ""): string =>
  file ? new URL(file, location.href).href : location.href.replace(/[?#].*/, "");
