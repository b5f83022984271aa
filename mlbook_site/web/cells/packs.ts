// The runtime's files, as a file system that fills itself on demand. `runtime/packs.py` makes them.

import { gunzipSync } from "fflate";
import { type Delivery, type Order, unzipped } from "./download.ts";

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

  stream(url: string): Promise<ReadableStream<Uint8Array>> {
    return unzipped(url, this.recheck, this.onBytes);
  }

  async script(download: Download) {
    if (this.recheck) await (await fetch(this.url(download), { cache: "no-cache" })).blob();
    return import(this.url(download));
  }

  async fetch(pack: Pack): Promise<void> {
    const bytes = await new Response(await this.stream(this.url(pack))).arrayBuffer();
    this.contents.set(pack, new Uint8Array(bytes));
  }

  /** Once `before` is done, fetch these one after another on another thread: a promise each. */
  fetchAside(packs: Pack[], before: Promise<unknown>): Map<string, Promise<void>> {
    const worker = new Worker(new URL("download.worker.js", import.meta.url), { type: "module" });
    const awaited: ((bytes: ArrayBuffer) => void)[] = [];
    worker.onerror = (event) => {
      event.preventDefault(); // or the page would take it for a crash of Python
      this.onFailure("the download did not start");
    };
    worker.onmessage = ({ data }: MessageEvent<Delivery>) => {
      if ("count" in data) this.onBytes(data.count);
      else if ("bytes" in data) awaited.shift()?.(data.bytes);
      else this.onFailure(data.error);
    };
    const order: Order = { urls: packs.map((pack) => this.url(pack)), recheck: this.recheck };
    before.then(() => worker.postMessage(order));
    const arrival = async (pack: Pack) => {
      const bytes = await new Promise<ArrayBuffer>((arrived) => awaited.push(arrived));
      this.contents.set(pack, new Uint8Array(bytes));
    };
    return new Map(packs.map((pack) => [pack.name, arrival(pack)]));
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
