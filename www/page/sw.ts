// The service worker. It asks the network first, so a new release shows at once, and keeps a copy
// of one whole release for when there is no network.

/** The build fills these in. */
declare const RELEASE: string;
declare const FILES: string[];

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
const OWN = new Set(FILES.map((file) => scope + file));

async function install(): Promise<void> {
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll([...OWN].map((url) => new Request(url, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all([...outdated.map((name) => caches.delete(name)), self.clients.claim()]);
}

async function answer(request: Request, url: string): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  if (response.type !== "error" && response.status < 500) return response;
  const kept = await caches.match(url, { cacheName: PREFIX + RELEASE });
  // Some hosts redirect index.html, and a browser refuses a redirected response for a page.
  return kept ? new Response(kept.body, kept) : response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && OWN.has(url)) event.respondWith(answer(event.request, url));
});

export {};
