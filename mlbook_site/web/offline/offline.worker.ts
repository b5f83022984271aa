// The service worker. The server's edition comes first, and the saved one when it fails or stalls.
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
// Python's files and the scripts' chunks, which can't be taken for another edition's.
const NAMED_AFTER_CONTENT = /-([0-9a-f]{12}\.(bin|js)|[0-9A-Z]{8}\.js)$/;
const root = worker.registration.scope;
const notes = `mlbook ${root} `;

const readNote = (name: string) => caches.match(`${root}offline/${name}`, { cacheName: notes });

async function savedCopy(): Promise<{ version: string; language?: string } | undefined> {
  return (await readNote("saved"))?.json();
}

/** The response, if all of it comes in time and is no error. */
function inTime(answer: Promise<Response>): Promise<Response | undefined> {
  const whole = answer.then(async (response) => {
    if (response.type === "opaqueredirect") return response;
    await response.clone().arrayBuffer();
    return response.ok ? response : undefined;
  });
  const late = new Promise<undefined>((end) => setTimeout(end, SECONDS_TO_ANSWER * 1000));
  return Promise.race([whole.catch(() => undefined), late]);
}

/** Each language's version. Undefined if the server is out of reach, or does not have the book. */
async function publishedVersions(): Promise<string | undefined> {
  const response = await inTime(fetch(`${root}offline/version.txt`, { cache: "no-store" }));
  return (await response?.text())?.match(/^[0-9a-f ]+$/)?.[0];
}

/** A browser stops an idle worker, so the tie is stored. */
async function tie(client: string, version: string): Promise<void> {
  const cache = await caches.open(notes);
  // With storage full the page still opens.
  await cache.put(`${root}offline/page/${client}`, new Response(version)).catch(() => {});
  const pages = (await cache.keys()).filter(({ url }) => url.startsWith(`${root}offline/page/`));
  for (const page of pages.slice(0, -PAGES_REMEMBERED)) await cache.delete(page);
}

function savedFile(url: string, version: string): Promise<Response | undefined> {
  return caches.match(url.replace(/[?#].*/, ""), { cacheName: notes + version });
}

/** Hosts know `x/index.html` as `x/`, `x` and `x/index` too. The page mends its own address. */
function fileOfPage(url: string): string {
  const path = url.replace(/[?#].*/, "").slice(root.length);
  return /\.\w+$/.test(path) ? path : `/${path}`.replace(/\/(index)?$|$/, "/index.html").slice(1);
}

/** The same page in the language that is saved. */
async function inSavedLanguage(url: string, version: string, language = "") {
  const path = fileOfPage(url).replace(/^[a-z]{2}\//, "");
  for (const address of [`${root}${language}/${path}`, root + path]) {
    if (await savedFile(address, version)) return Response.redirect(address + new URL(url).search);
  }
}

async function page({ request, resultingClientId }: WorkerEvent): Promise<Response> {
  const copy = await savedCopy();
  if (!copy) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" });
  const [published, online, saved] = await Promise.all([
    publishedVersions(),
    inTime(fresh),
    savedFile(root + fileOfPage(request.url), copy.version),
  ]);
  const fromServer = saved ? published && online : published || online;
  const newer = fromServer && published && !published.includes(copy.version);
  await tie(resultingClientId, newer ? published : copy.version);
  if (fromServer) return fresh;
  return saved ?? (await inSavedLanguage(request.url, copy.version, copy.language)) ?? fresh;
}

async function file({ request, clientId, resultingClientId }: WorkerEvent): Promise<Response> {
  const copy = await savedCopy();
  if (!copy) return fetch(request);
  if (NAMED_AFTER_CONTENT.test(request.url)) {
    return (await savedFile(request.url, copy.version)) ?? fetch(request);
  }
  const version = (await (await readNote(`page/${clientId}`))?.text()) ?? copy.version;
  if (resultingClientId) await tie(resultingClientId, version); // the page is starting a worker
  const saved = await savedFile(request.url, version);
  if (saved) return saved;
  const published = await publishedVersions();
  if (published && !published.includes(version)) return Response.error();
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
