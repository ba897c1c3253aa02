// Fetches Python from the site, once, and says how far it is.
import { signal } from "@preact/signals";

/** The build fills this in: each file in `check/`, with its size. */
declare const PYTHON_FILES: Record<string, number>;

const WORKER = "python.js";
const TOTAL = Object.values(PYTHON_FILES).reduce((sum, size) => sum + size);

/** From 0 to 1. */
export const downloaded = signal(0);

let fetching: Promise<{ script: string; files: Record<string, Blob> }> | undefined;

export function fetchPython(): NonNullable<typeof fetching> {
  fetching ??= fetchAll().catch((cause) => {
    fetching = undefined;
    const advice =
      location.protocol === "file:"
        ? "Open this page from a web server, not as a file"
        : "Check your connection, and press Check to try again";
    throw new Error(`Python could not be fetched. ${advice}.`, { cause });
  });
  return fetching;
}

async function fetchAll(): NonNullable<typeof fetching> {
  downloaded.value = 0;
  const entries = await Promise.all(
    Object.keys(PYTHON_FILES).map(async (name) => [name, await fetchFile(name)] as const),
  );
  downloaded.value = 1;
  const { [WORKER]: script, ...files } = Object.fromEntries(entries);
  return { script: await (script as Blob).text(), files };
}

async function fetchFile(name: string): Promise<Blob> {
  const response = await fetch(`check/${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      downloaded.value += chunk.length / TOTAL;
      next.enqueue(chunk);
    },
  });
  // Wasm is compiled as it streams only under its own type, whatever the server calls it.
  const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
  return new Response(response.body?.pipeThrough(counter), { headers }).blob();
}
