// Runs Python scripts in Pyodide, and prints the files that each one opened.
// Usage: node pyodide.mjs PYODIDE LIBRARY [FOLDER] < {"name": "script", ...}
// LIBRARY stands in for the standard library and its packages. FOLDER is seen as /book.
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, library, book] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));

let opened = [];
const pyodide = await loadPyodide({
  stdLibURL: devNull,
  stdout: console.error,
  env: { MPLBACKEND: "svg" },
  async fsInit(FS, { sitePackages }) {
    const root = sitePackages.replace("/site-packages", "");
    FS.mount(FS.filesystems.NODEFS, { root: library }, root);
    if (book) FS.mount(FS.filesystems.NODEFS, { root: book }, FS.mkdir("/book") && "/book");
    const open = FS.open;
    FS.open = (path, ...rest) => {
      const stream = open(path, ...rest);
      if (stream.path.startsWith(`${root}/`)) opened.push(stream.path.slice(root.length + 1));
      return stream;
    };
  },
});

const report = {};
for (const [name, script] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  try {
    pyodide.runPython(script);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  report[name] = opened;
  opened = [];
}
console.log(JSON.stringify(report));
