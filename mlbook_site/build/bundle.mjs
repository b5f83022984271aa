// Usage: node bundle.mjs NODE_MODULES OUT ENTRY...
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, outdir, ...entryPoints] = process.argv.slice(2);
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

await esbuild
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
    plugins: [woff2Only],
    logLevel: "warning",
  })
  .catch(() => process.exit(1));
