// Fetches the runtime's gzipped files.

/** A file's bytes, unzipped as they arrive. The gzip checksum catches a damaged file. */
export async function unzipped(
  url: string,
  recheck: boolean,
  onBytes: (count: number) => void,
): Promise<ReadableStream<Uint8Array>> {
  // A name stands for one content for ever, so a cached copy is never stale.
  const response = await fetch(url, { cache: recheck ? "no-cache" : "force-cache" });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform: (chunk, next) => {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/** What `download.worker.ts` is asked for, and what it says back. */
export interface Order {
  urls: string[];
  recheck: boolean;
}
export type Delivery = { count: number } | { bytes: ArrayBuffer } | { error: string };
