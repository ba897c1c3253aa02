// The service worker. It asks the network first, so a new release shows at once, and keeps a copy
// of one release for when the server is out of reach or does not answer.

/** The build fills these in. */
declare const RELEASE: string;
/** What is kept at once, and what only once it has been used. */
declare const FILES: { atOnce: string[]; onceUsed: string[] };

/** The milliseconds to wait for a file of which there is a copy. */
const PATIENCE = 3000;
/** After a wait in vain, copies answer at once for this long, so that a page does not wait for each file. */
const RESPITE = 10_000;

/** The little that is used of a worker's scope, whose full types clash with the DOM's. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Several copies of the playground may share an origin.
const { scope } = self.registration;
const PREFIX = `tileglass ${scope} `;
const CACHE = PREFIX + RELEASE;
let hungAt = -Infinity;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.atOnce.map((file) => new Request(scope + file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([...outdated.map((name) => caches.delete(name)), self.clients.claim()]);
}

/** The server's answer, unless it fails or has not come whole in time. */
async function fetchInTime(request: Request): Promise<Response | undefined> {
  if (Date.now() - hungAt < RESPITE) return undefined;
  const signal = AbortSignal.timeout(PATIENCE);
  try {
    const response = await fetch(request, { cache: "no-cache", signal });
    if (response.ok) return new Response(await response.blob(), response);
    return response.status < 500 ? response : undefined;
  } catch {
    if (signal.aborted) hungAt = Date.now();
    return undefined;
  }
}

async function answer(event: WorkerEvent, file: string): Promise<Response> {
  const kept = await caches.match(scope + file, { cacheName: CACHE });
  // Some hosts redirect index.html, and a browser refuses a redirected response for a page.
  if (kept) return (await fetchInTime(event.request)) ?? new Response(kept.body, kept);
  const response = await fetch(event.request, { cache: "no-cache" });
  if (response.status === 200) event.waitUntil(keep(file, response.clone()));
  return response;
}

async function keep(file: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(scope + file, response);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const file = [...FILES.atOnce, ...FILES.onceUsed].find((file) => scope + file === url);
  if (event.request.method === "GET" && file) event.respondWith(answer(event, file));
});

export {};
