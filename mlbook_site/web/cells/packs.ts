// The runtime's files, as a file system that fills itself on demand. `runtime/packs.py` makes them.

import { gunzipSync } from "fflate";

export interface Download {
  file: string;
  size: number;
}

export interface Pack extends Download {
  name: string;
  files: [path: string, length: number][];
}

export interface Manifest {
  loader: Download;
  glue: Download;
  wasm: Download;
  lock: object;
  library: Pack[];
  book: Pack[];
}

export interface FileSystem {
  mkdirTree(path: string): void;
  lookupPath(path: string): { node: FileNode };
}

interface FileNode {
  usedBytes: number;
  node_ops: { mknod(parent: FileNode, name: string, mode: number, device: number): FileNode };
}

const READ_ONLY_FILE = 0o100444;

export class Packs {
  private readonly contents = new Map<Pack, Uint8Array>();

  constructor(
    private readonly base: string,
    private readonly recheck: boolean,
    private readonly onBytes: (count: number) => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  url(download: Pick<Download, "file">): string {
    return new URL(download.file, this.base).href;
  }

  /** A file's bytes, unzipped as they arrive. The gzip checksum catches a damaged file. */
  async stream(url: string): Promise<ReadableStream<Uint8Array>> {
    // A name stands for one content for ever, so a cached copy is never stale.
    const response = await fetch(url, { cache: this.recheck ? "no-cache" : "force-cache" });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform: (chunk, next) => {
        this.onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  }

  async script(download: Download) {
    if (this.recheck) await (await fetch(this.url(download), { cache: "no-cache" })).blob();
    return import(this.url(download));
  }

  async fetch(pack: Pack): Promise<void> {
    if (this.contents.has(pack)) return;
    const bytes = await new Response(await this.stream(this.url(pack))).arrayBuffer();
    this.contents.set(pack, new Uint8Array(bytes));
  }

  /** List the packs' files under `root`. Each is read from its pack when first opened. */
  mount(fs: FileSystem, root: string, packs: Pack[]): void {
    const folders = new Map<string, FileNode>();
    for (const pack of packs) {
      let offset = 0;
      for (const [path, length] of pack.files) {
        const start = offset;
        offset += length;
        const slash = path.lastIndexOf("/");
        const folder = `${root}/${path.slice(0, slash + 1)}`;
        let parent = folders.get(folder);
        if (!parent) {
          fs.mkdirTree(folder);
          parent = fs.lookupPath(folder).node;
          folders.set(folder, parent);
        }
        const node = parent.node_ops.mknod(parent, path.slice(slash + 1), READ_ONLY_FILE, 0);
        node.usedBytes = length;
        Object.defineProperty(node, "contents", {
          get: () => this.bytes(pack).subarray(start, start + length),
        });
      }
    }
  }

  /** Python cannot wait for a promise in the middle of an import, so this request blocks. */
  private bytes(pack: Pack): Uint8Array {
    let bytes = this.contents.get(pack);
    if (bytes) return bytes;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.url(pack), false);
      request.responseType = "arraybuffer";
      if (this.recheck) request.setRequestHeader("Cache-Control", "no-cache");
      request.send();
      const whole = request.status === 200 && request.response.byteLength === pack.size;
      if (!whole) throw new Error(`${this.url(pack)}: ${request.status}, or cut short`);
      bytes = gunzipSync(new Uint8Array(request.response));
    } catch (error) {
      this.onFailure(error);
      throw error;
    }
    this.contents.set(pack, bytes);
    return bytes;
  }
}
