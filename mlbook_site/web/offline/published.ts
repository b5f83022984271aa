// What the host has to be saved. `exports/offline.py` writes it.

export interface ListedFile {
  path: string;
  size: number;
  sha256: string;
}

export interface Listing {
  version: string;
  language: string;
  files: ListedFile[];
  /** A page is its frame, as places in `lines`, around one of `files`. */
  pages: { path: string; article: string; frame: number[] }[];
  lines: string[];
}

/** The server sent something other than the file in the listing. */
export class WrongFile extends Error {}

export const root = new URL(document.documentElement.dataset.root ?? "", location.href).href;

const SECONDS_WITHOUT_DATA = 20;

/** Gives up on a host that stalls, however long a slow one takes. */
async function get(path: string, stop?: AbortSignal): Promise<Response> {
  const stalled = new AbortController();
  const countDown = () => setTimeout(() => stalled.abort(), SECONDS_WITHOUT_DATA * 1000);
  let timer = countDown();
  const signal = AbortSignal.any(stop ? [stop, stalled.signal] : [stalled.signal]);
  const response = await fetch(root + path, { cache: "no-store", signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const watch = new TransformStream({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = countDown();
      next.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(response.body?.pipeThrough(watch), { headers });
}

export async function listingOf(language: string): Promise<Listing> {
  return (await get(`offline/${language}.json`)).json();
}

/** A host that is out of reach, or no longer has the book, has nothing newer. */
export async function hasNewerThan(version: string): Promise<boolean> {
  const versions = await get("offline/version.txt")
    .then((response) => response.text())
    .catch(() => "");
  return /^[0-9a-f ]+$/.test(versions) && !versions.includes(version);
}

export async function download(file: ListedFile, stop: AbortSignal): Promise<Response> {
  // The query gets past any cache on the way that still holds an older edition's file.
  const response = await get(`${file.path}?saving=${file.sha256.slice(0, 12)}`, stop);
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (sha256 !== file.sha256) throw new WrongFile(file.path);
  return new Response(bytes, { headers: response.headers });
}
