// The worker that runs Python. It cannot fetch, so the page sends it Pyodide's files.
import { loadPyodide } from "pyodide-loader";
import { hung, TOO_MUCH_OUTPUT, threw } from "../run.js";
import { errorText } from "../values.js";
import HARNESS from "./harness.py";
import type { Reply } from "./messages.js";
import { print, serve } from "./worker.js";

/** What it makes takes a request as JSON, and gives the reply. */
type Harness = (send: (text: string) => void, stopClock: () => void) => (request: string) => string;

let answer: ReturnType<Harness>;
let deadline = Number.POSITIVE_INFINITY;
let hasFlooded = false;

serve(async (request) => {
  try {
    if ("start" in request) return await start(request.start);
    [deadline, hasFlooded] = [performance.now() + request.limit, false];
    const reply = JSON.parse(answer(JSON.stringify(request)));
    if (hasFlooded) return { ...TOO_MUCH_OUTPUT, line: reply.line };
    if (reply.kind === "hung") return { ...hung(request.limit), line: reply.line };
    if (reply.kind !== "crashed") return reply;
    // Wasm gives back no memory, so only a new worker frees it.
    return { ...threw(reply.error), line: reply.line, isSpent: reply.error.startsWith("MemoryError") };
  } catch (error) {
    // The interpreter itself has fallen over, as when the browser's own stack runs out.
    const isTooDeep = /call stack|recursion/.test(String(error));
    return { ...threw(isTooDeep ? "RecursionError: Stack overflow in this browser" : errorText(error)), isSpent: true };
  }
});

function write(text: string): void {
  if (!print(text)) return;
  hasFlooded = true;
  // Once the clock has been stopped, only the last of the output is on its way.
  if (Number.isFinite(deadline)) deadline = 0;
}

async function start(files: Record<string, Blob>): Promise<Reply> {
  const indexURL = "https://pyodide.invalid/";
  globalThis.fetch = async (url) => new Response(files[String(url).slice(indexURL.length)]);
  const runtime = await import(
    `data:text/javascript,${encodeURIComponent((await files["pyodide.asm.mjs"]?.text()) ?? "")}`
  );
  const pyodide = await loadPyodide({ indexURL, createPyodideModule: runtime.default });
  pyodide.setStdin({ stdin: () => null });
  const harness = pyodide.runPython<Harness>(HARNESS, { filename: "harness.py" });
  answer = harness(write, () => {
    deadline = Number.POSITIVE_INFINITY;
  });
  // Python looks here for a signal now and then. Ctrl+C at the deadline spares starting it again,
  // and tells which line it was on.
  const SIGINT = 2;
  const signals = Object.defineProperty({}, 0, { get: () => (performance.now() > deadline ? SIGINT : 0), set() {} });
  pyodide.setInterruptBuffer(signals);
  return { kind: "ready", value: "" };
}
