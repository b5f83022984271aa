// Starts Pyodide off the page's thread, and hands the page's requests to `kernel/session.py`.

import { type FileSystem, type Manifest, Packs } from "./packs.ts";
import type { Fault, Job, Reply, Start } from "./protocol.ts";

// Past this Python raises MemoryError. With no limit a phone would kill the whole tab instead.
const MAX_MEMORY_BYTES = 2 ** 30;
const WASM_PAGE_BYTES = 2 ** 16;
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const PROGRESS_STEPS = 20; // each one repaints the page, while Python wants every core

const post = (reply: Reply) => self.postMessage(JSON.stringify(reply));
const report = (fault: Fault) => (error: unknown) =>
  post({ kind: "fault", fault, detail: `${error}` });

function downloading<T>(work: Promise<T>): Promise<T> {
  work.catch(report("download"));
  return work;
}

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const size = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    if (size > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Pyodide only logs it when WebAssembly fails to start, and then waits for ever. */
function watchInstantiation(downloaded: Promise<unknown>): void {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch((error) => downloaded.then(() => report("refused")(error)));
    return instance;
  };
}

/** Pyodide fetches two files by their fixed names. Answer for them, as ours are packed. */
function answerPyodide(wasm: Promise<ReadableStream>): void {
  const { fetch } = self;
  self.fetch = async (resource, options) => {
    const url = `${resource}`;
    if (url.endsWith("/python_stdlib.zip")) return new Response();
    if (!url.endsWith("/pyodide.asm.wasm")) return fetch(resource, options);
    return new Response(await wasm, { headers: { "Content-Type": "application/wasm" } });
  };
}

async function start(options: Start): Promise<(job: Job) => Promise<void>> {
  try {
    await WebAssembly.compile(EMPTY_MODULE); // so that nothing is downloaded in vain
  } catch (error) {
    report("refused")(error);
    throw error;
  }
  let loaded = 0;
  let total = 0;
  const step = () => Math.floor((PROGRESS_STEPS * loaded) / total);
  const count = (bytes: number) => {
    const before = step();
    loaded += bytes;
    if (total && step() > before) post({ kind: "progress", loaded, total });
  };
  const packs = new Packs(options.manifest, options.recheck, count, report("download"));
  const manifest: Manifest = await downloading(
    packs.stream(options.manifest).then((stream) => new Response(stream).json()),
  );
  const all = [...manifest.library, ...manifest.book];
  const named = (names: string[]) => names.flatMap((name) => all.filter((p) => p.name === name));
  const first = named(["python", "book"]);
  const later = named(options.packs);
  total = [manifest.wasm, ...first, ...later].reduce((sum, { size }) => sum + size, loaded);

  const wasm = downloading(packs.stream(packs.url(manifest.wasm))).then((stream) => stream.tee());
  const scripts = [manifest.loader, manifest.glue].map((script) => packs.script(script));
  const essentials = downloading(
    Promise.all([
      wasm.then(([, copy]) => copy.pipeTo(new WritableStream())),
      ...first.map((pack) => packs.fetch(pack)),
    ]),
  );
  // One after another, so that Python starts on each while the next is on its way.
  const arrivals = packs.fetchAside(later, essentials);

  limitMemory();
  watchInstantiation(essentials);
  answerPyodide(wasm.then(([stream]) => stream));
  const [loader, glue] = await downloading(Promise.all(scripts));
  const pyodide = await loader.loadPyodide({
    indexURL: packs.url({ file: "./" }),
    createPyodideModule: glue.default,
    lockFileContents: manifest.lock,
    env: { PYTHONPATH: "/book" },
    async fsInit(fs: FileSystem, { sitePackages }: { sitePackages: string }) {
      packs.mount(fs, sitePackages.replace("/site-packages", ""), manifest.library);
      packs.mount(fs, "/book", manifest.book);
      await essentials;
    },
  });
  const strings = named([`data-${options.language}`]).map(({ files }) => `/book/${files[0]?.[0]}`);
  const { Session } = pyodide.pyimport("mlbook_site.kernel.session");
  const session = Session(
    (reply: string) => self.postMessage(reply),
    strings[0] ?? "",
    options.page,
  );

  return async (job) => {
    for (const name of job.packs) {
      await arrivals.get(name);
      // Nearly every cell needs it, and matplotlib may still be on its way.
      if (name === "numpy") pyodide.runPython("import numpy");
    }
    session.handle(JSON.stringify(job));
    post({ kind: "finished" });
  };
}

let ready: ReturnType<typeof start>;
self.onmessage = ({ data }: MessageEvent<Start | Job>) => {
  if (data.kind === "start") ready = start(data);
  const done = data.kind === "start" ? ready : ready.then((serve) => serve(data));
  done.catch(report("crash"));
};
