// The service worker. The server's edition comes first, and the saved one when it can't be reached.
// Each open page is tied to the edition it came from, and is given no file of another.
// It imports nothing, because not every browser runs a service worker as a module.

interface WorkerEvent extends Event {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const SECONDS_TO_ANSWER = 3;
const PAGES_REMEMBERED = 200;
const root = worker.registration.scope;
const notes = `mlbook ${root} `;

const readNote = (name: string) => caches.match(`${root}offline/${name}`, { cacheName: notes });

async function savedVersion(): Promise<string | undefined> {
  return (await (await readNote("saved"))?.json())?.version;
}

/** Undefined if the server is out of reach, and empty if it has no book. */
async function publishedVersion(): Promise<string | undefined> {
  try {
    const signal = AbortSignal.timeout(SECONDS_TO_ANSWER * 1000);
    const response = await fetch(`${root}offline/version.txt`, { cache: "no-store", signal });
    return response.ok ? await response.text() : "";
  } catch {
    return undefined;
  }
}

/** A browser stops an idle worker, so the tie is stored. */
async function tie(client: string, version: string): Promise<void> {
  const cache = await caches.open(notes);
  await cache.put(`${root}offline/page/${client}`, new Response(version));
  const pages = (await cache.keys()).filter(({ url }) => url.startsWith(`${root}offline/page/`));
  for (const page of pages.slice(0, -PAGES_REMEMBERED)) await cache.delete(page);
}

function savedFile(request: Request, version: string): Promise<Response | undefined> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return caches.match(address, { cacheName: notes + version });
}

async function page({ request, resultingClientId }: WorkerEvent): Promise<Response> {
  const saved = await savedVersion();
  if (!saved) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const published = await publishedVersion();
  const online = published === undefined ? undefined : await fresh;
  // With storage full the page still opens.
  await tie(resultingClientId, online ? (published ?? "") : saved).catch(() => {});
  return online ?? (await savedFile(request, saved)) ?? (await fresh) ?? Response.error();
}

async function file({ request, clientId }: WorkerEvent): Promise<Response> {
  const tied = await (await readNote(`page/${clientId}`))?.text();
  const version = tied ?? (await savedVersion());
  if (!version) return fetch(request);
  const saved = await savedFile(request, version);
  if (saved) return saved;
  // Python's files are named after their content, so one can't be taken for another edition's.
  if (request.url.startsWith(`${root}runtime/`)) return fetch(request);
  const published = await publishedVersion();
  if (published !== undefined && published !== version) return Response.error();
  return fetch(request, { cache: "no-cache" });
}

function isOurs({ method, url, headers }: Request): boolean {
  const saving = url.startsWith(`${root}offline/`) || url.includes("?saving=");
  const reloads = headers.get("Accept") === "text/event-stream"; // of `mlbook serve`
  return method === "GET" && url.startsWith(root) && !saving && !reloads;
}

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (!isOurs(event.request)) return;
  event.respondWith(event.request.mode === "navigate" ? page(event) : file(event));
});
