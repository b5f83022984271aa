// Usage: node katex.mjs NODE_MODULES. Answers each line of JSON on stdin with one on stdout.
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";

const katex = createRequire(import.meta.url)(join(process.argv[2], "katex"));
// Chinese inside \text{} is set in the page's own fonts.
const strict = (code) => (code === "unknownSymbol" ? "ignore" : "error");

function answer({ tex, displayMode }) {
  try {
    return { html: katex.renderToString(tex, { displayMode, strict }) };
  } catch (error) {
    return { error: error.rawMessage ?? error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
