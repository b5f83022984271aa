// The saved copy: one cache for an edition, and notes of the one that is whole and the one that
// is being saved. `offline.worker.ts` reads them too.

import { download, type ListedFile, type Listing, root } from "./published.ts";

interface Saved {
  version: string;
  /** A copy of both languages has none. */
  language?: string;
  files: { path: string }[];
}

const PARALLEL_DOWNLOADS = 4;
const DIGEST_HEADER = "X-Sha256";
// The same origin may hold other books, and other programs' caches.
const notes = `mlbook ${root} `;
const savedNote = `${root}offline/saved`;
const wantedNote = `${root}offline/wanted`;

const totalSize = (files: ListedFile[]) => files.reduce((sum, file) => sum + file.size, 0);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(notes));
const readNote = async (note: string) => (await caches.match(note, { cacheName: notes }))?.json();

/** The saved copy, if every file of it is there. */
export async function whole(): Promise<Saved | undefined> {
  const saved: Saved | undefined = await readNote(savedNote);
  const stored = saved && (await (await caches.open(notes + saved.version)).keys());
  return stored && stored.length >= saved.files.length ? saved : undefined;
}

/** The language of a save that began and has not ended. */
export function unfinished(): Promise<string | undefined> {
  return readNote(wantedNote);
}

/** Whether any space is taken, if only by a download that did not finish. */
export async function holdsAnything(): Promise<boolean> {
  return (await ourCaches()).length > 0;
}

/** What an older edition or an interrupted attempt already holds is not downloaded again. */
async function held(file: ListedFile, names: string[]): Promise<Response | undefined> {
  for (const cacheName of names) {
    const response = await caches.match(root + file.path, { cacheName });
    if (response?.headers.get(DIGEST_HEADER) === file.sha256) return response;
  }
}

/** The bytes that saving `listing` downloads, at most. */
export async function sizeToFetch({ files }: Listing): Promise<number> {
  const names = await ourCaches();
  const found = await Promise.all(files.map((file) => held(file, names)));
  return totalSize(files.filter((_file, place) => !found[place]));
}

async function fetchFiles(listing: Listing, cache: Cache, onProgress: (share: number) => void) {
  const names = await ourCaches();
  const waiting = [...listing.files];
  const stop = new AbortController();
  const fetched = async (file: ListedFile) => {
    const response = await download(file, stop.signal);
    response.headers.set(DIGEST_HEADER, file.sha256);
    return response;
  };
  let done = 0;
  const work = async () => {
    for (let file = waiting.pop(); file && !stop.signal.aborted; file = waiting.pop()) {
      await cache.put(root + file.path, (await held(file, names)) ?? (await fetched(file)));
      done += file.size;
      onProgress(done / totalSize(listing.files));
    }
  };
  const worker = () => work().catch((error) => stop.abort(error));
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, worker));
  stop.signal.throwIfAborted();
}

async function assemblePages({ pages, lines }: Listing, cache: Cache): Promise<void> {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  for (const { path, article, frame } of pages) {
    const zipped = (await cache.match(root + article))?.body;
    if (!zipped) throw new Error(`${article} has left the cache`);
    const text = await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).text();
    const empty = frame.map((place) => lines[place]).join("\n");
    const html = empty.replace("<article>", (start) => start + text);
    await cache.put(root + path, new Response(html, { headers }));
  }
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

/** The older copy stays in use until this one is whole. Only one tab changes it at a time. */
export async function save(listing: Listing, onProgress: (share: number) => void): Promise<void> {
  const { version, language } = listing;
  await navigator.locks.request(notes, async () => {
    const [noted, cache] = [await caches.open(notes), await caches.open(notes + version)];
    await noted.put(wantedNote, Response.json(language));
    await fetchFiles(listing, cache, onProgress);
    await assemblePages(listing, cache);
    await startWorker();
    const files = [...listing.files, ...listing.pages].map(({ path }) => ({ path }));
    await noted.put(savedNote, Response.json({ version, language, files } satisfies Saved));
    await deleteCaches(notes, notes + version);
    await noted.delete(wantedNote);
    navigator.storage.persist?.();
  });
}

export async function remove(): Promise<void> {
  await navigator.locks.request(notes, async () => {
    const registration = await navigator.serviceWorker.getRegistration(root);
    if (registration?.scope === root) await registration.unregister();
    await deleteCaches();
  });
}
