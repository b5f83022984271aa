// The saved copy of the site: one cache for an edition, and a note of the one that is whole.
// `offline.worker.ts` reads both, and `exports/offline.py` lists the files.

interface ListedFile {
  path: string;
  size: number;
  sha256: string;
}

export interface Listing {
  version: string;
  files: ListedFile[];
}

/** The server sent something other than the file in the listing. */
export class WrongFile extends Error {}

const PARALLEL_DOWNLOADS = 4;
const SECONDS_WITHOUT_DATA = 60;
const DIGEST_HEADER = "X-Sha256";
const root = new URL(document.documentElement.dataset.root ?? "", location.href).href;
// The same origin may hold other books, and other programs' caches.
const notes = `mlbook ${root} `;
const savedNote = `${root}offline/saved`;

const totalSize = (files: ListedFile[]) => files.reduce((sum, file) => sum + file.size, 0);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(notes));

export async function savedListing(): Promise<Listing | undefined> {
  return (await caches.match(savedNote, { cacheName: notes }))?.json();
}

export async function publishedListing(): Promise<Listing> {
  return (await fetch(`${root}offline/files.json`, { cache: "no-store" })).json();
}

export async function isOutdated(): Promise<boolean> {
  const saved = await savedListing();
  if (!saved) return false;
  const published = await publishedListing().catch(() => saved);
  return published.version !== saved.version;
}

/** The bytes that saving `listing` downloads, at most. */
export function sizeToFetch(listing: Listing, saved?: Listing): number {
  const held = new Set(saved?.files.map(({ path, sha256 }) => path + sha256));
  return totalSize(listing.files.filter(({ path, sha256 }) => !held.has(path + sha256)));
}

async function download(file: ListedFile, stop: AbortSignal): Promise<Response> {
  const stalled = new AbortController();
  const countDown = () => setTimeout(() => stalled.abort(), SECONDS_WITHOUT_DATA * 1000);
  let timer = countDown();
  // The query gets past any cache on the way that still holds an older edition's file.
  const response = await fetch(`${root}${file.path}?saving=${file.sha256.slice(0, 12)}`, {
    cache: "no-store",
    signal: AbortSignal.any([stop, stalled.signal]),
  });
  if (!response.ok) throw new Error(`${file.path}: ${response.status}`);
  const watch = new TransformStream({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = countDown();
      next.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
  clearTimeout(timer);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.slice(0, file.size)));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (sha256 !== file.sha256) throw new WrongFile(file.path);
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(bytes, { headers: { "Content-Type": type, [DIGEST_HEADER]: sha256 } });
}

/** What an older edition or an interrupted attempt already holds is not downloaded again. */
async function held(file: ListedFile, names: string[]): Promise<Response | undefined> {
  for (const cacheName of names) {
    const response = await caches.match(root + file.path, { cacheName });
    if (response?.headers.get(DIGEST_HEADER) === file.sha256) return response;
  }
}

async function fill(listing: Listing, onProgress: (share: number) => void): Promise<void> {
  const cache = await caches.open(notes + listing.version);
  const names = await ourCaches();
  const waiting = [...listing.files];
  const stop = new AbortController();
  let done = 0;
  const work = async () => {
    for (let file = waiting.pop(); file && !stop.signal.aborted; file = waiting.pop()) {
      const response = (await held(file, names)) ?? (await download(file, stop.signal));
      await cache.put(root + file.path, response);
      done += file.size;
      onProgress(done / totalSize(listing.files));
    }
  };
  const worker = () => work().catch((error) => stop.abort(error));
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, worker));
  stop.signal.throwIfAborted();
}

async function startWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register(`${root}offline.worker.js`);
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not start");
    await new Promise((next) => worker.addEventListener("statechange", next, { once: true }));
  }
}

async function deleteCaches(...kept: string[]): Promise<void> {
  for (const name of await ourCaches()) if (!kept.includes(name)) await caches.delete(name);
}

/** Only one tab changes the copy at a time. */
async function changing(change: () => Promise<void>): Promise<void> {
  await navigator.locks.request(notes, change);
  dispatchEvent(new Event("mlbook:copy-changed"));
}

/** The older edition stays in use until the last file of this one is stored. */
export function save(listing: Listing, onProgress: (share: number) => void): Promise<void> {
  return changing(async () => {
    await fill(listing, onProgress);
    await startWorker();
    await (await caches.open(notes)).put(savedNote, new Response(JSON.stringify(listing)));
    await deleteCaches(notes, notes + listing.version);
    navigator.storage.persist?.();
  });
}

export function remove(): Promise<void> {
  return changing(async () => {
    const registration = await navigator.serviceWorker.getRegistration(root);
    if (registration?.scope === root) await registration.unregister();
    await deleteCaches();
  });
}

/** Whether any space is taken, if only by a download that did not finish. */
export async function holdsAnything(): Promise<boolean> {
  return (await ourCaches()).length > 0;
}
