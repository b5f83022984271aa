// Usage: node bundle.mjs NODE_MODULES OUT VERSION ENTRY...
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const [modules, outdir, version, ...entryPoints] = process.argv.slice(2);
const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));

// KaTeX lists each font in three formats, and every browser reads the first.
const woff2Only = {
  name: "woff2-only",
  setup(build) {
    build.onLoad({ filter: /katex\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/, url\([^)]+\) format\([^)]+\)/g, ""),
      loader: "css",
    }));
  },
};

// A worker's name is fixed, so its address carries the version, or a cache would serve an old one.
const versionedWorkers = {
  name: "versioned-workers",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        /\.worker\.js(?=",\s*import\.meta\.url)/g,
        `$&?v=${version}`,
      ),
      loader: "ts",
    }));
  },
};

const { metafile } = await esbuild
  .build({
    entryPoints,
    outdir,
    nodePaths: [modules],
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
    entryNames: "[name]",
    chunkNames: "[name]-[hash]",
    assetNames: "fonts/[name]",
    loader: { ".woff2": "file" },
    external: ["node:*"],
    metafile: true,
    plugins: [woff2Only, versionedWorkers],
    logLevel: "warning",
  })
  .catch(() => process.exit(1));

// Pages name the entry's own imports, so that the browser need not discover them one by one.
const [, main] = Object.entries(metafile.outputs).find(([file]) => basename(file) === "main.js");
const imports = main.imports.filter(({ kind }) => kind === "import-statement");
await writeFile(join(outdir, "imports.txt"), imports.map(({ path }) => basename(path)).join("\n"));

// The licence of every package that went into the bundle travels with it.
const licences = new Map();
for (const input of Object.keys(metafile.inputs).sort()) {
  const [folder, name] = input.match(/^.*node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
  if (!folder || licences.has(name)) continue;
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const { license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const text = file ? await readFile(join(folder, file), "utf8") : "";
  licences.set(name, `==== ${name} (${license}) ====\n\n${text}`);
}
// KaTeX's fonts are not under its code's licence. Each names its own, whose text Inter brings.
const openFontLicence = licences.get("@fontsource-variable/inter").match(/This Font Software.*/s);
const families = Object.keys(metafile.inputs).flatMap((file) => file.match(/KaTeX_[^-]+/) ?? []);
licences.set(
  "KaTeX fonts",
  `==== KaTeX fonts (OFL-1.1) ====

Copyright (c) 2009-2010, Design Science, Inc. (<www.mathjax.org>)
Copyright (c) 2014-2018 Khan Academy (<www.khanacademy.org>),
with Reserved Font Names ${[...new Set(families)].sort().join(", ")}.

${openFontLicence}`,
);
await writeFile(join(outdir, "licences.txt"), [...licences.values()].join("\n\n"));
