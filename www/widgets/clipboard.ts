/**
 * Copies, and says whether it could. Call it before a click's first `await`: Safari allows copying
 * only until then, which is why the content may be a promise. If that is rejected, so is this.
 */
export async function copy(content: BlobPart | Promise<BlobPart>, type = "text/plain"): Promise<boolean> {
  const blob = Promise.resolve(content).then((part) => new Blob([part], { type }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    const made = await blob;
    return type === "text/plain" && copyByCommand(await made.text());
  }
}

/** A sandboxed or insecure page has only the old way. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener("copy", supply, { capture: true });
  document.execCommand("copy");
  document.removeEventListener("copy", supply, { capture: true });
  return isCopied;
}
