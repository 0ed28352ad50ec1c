// Joins the page's TypeScript, its styles and the WebAssembly module into one HTML file.
// `cargo xtask web` runs it as: node build/main.js BINDINGS_FOLDER PAGE_FILE

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.js";

const FOLDER = fileURLToPath(new URL("..", import.meta.url));
const [bindings, pageFile] = process.argv.slice(2).map((path) => resolve(path));

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: FOLDER,
    entryPoints: [entry],
    alias: { gridcade: join(bindings, "gridcade.js") },
    target: ["chrome111", "firefox115", "safari16.4"],
    bundle: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

function examples() {
  const folder = join(FOLDER, "../../species");
  const files = readdirSync(folder).filter((file) => file.endsWith(".txt"));
  return files.sort().map((file) => ({ file, text: readFileSync(join(folder, file), "utf8") }));
}

/** @type {import("esbuild").Plugin} */
const codeMirrorFromGlobal = {
  name: "CodeMirror from its global",
  setup({ onLoad, onResolve }) {
    const namespace = "global";
    onResolve({ filter: /^\.\/codemirror$/ }, () => ({ path: "CodeMirror", namespace }));
    onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: `module.exports = ${path}` }));
  },
};

/** @param {string | Buffer} contents */
const packed = (contents) => gzipSync(contents, { level: 9 }).toString("base64");

/** For the content security policy. @param {string} script */
const hash = (script) => createHash("sha256").update(script).digest("base64");

// A page that is opened from disk cannot load its neighbours, so all of these go inside it.
const worker = await bundle("page/contest/worker.ts");
const codeMirror = await bundle("page/lab/codemirror.ts", { globalName: "CodeMirror" });
const script = await bundle("page/main.tsx", {
  define: { WORKER_SOURCE: JSON.stringify(worker.text), EXAMPLES: JSON.stringify(examples()) },
  plugins: [codeMirrorFromGlobal],
});
const style = await bundle("page/styles/all.css");

/** @type {Record<string, string>} */
const parts = {
  SCRIPT: script.text,
  SCRIPT_HASH: hash(script.text),
  CODEMIRROR: packed(codeMirror.text),
  CODEMIRROR_HASH: hash(codeMirror.text),
  STYLE: style.text,
  MODULE: packed(readFileSync(join(bindings, "gridcade_bg.wasm"))),
  NOTICES: notices(FOLDER, [...script.inputs, ...codeMirror.inputs]),
};
const template = readFileSync(join(FOLDER, "page/index.html"), "utf8");
// A browser reads a file that is all ASCII faster. esbuild has seen to the scripts and styles.
const page = template
  .replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`)
  .replace(/%([A-Z_]+)%/g, (_, name) => parts[name]);

mkdirSync(dirname(pageFile), { recursive: true });
writeFileSync(pageFile, page);
const [plain, gzipped] = [Buffer.byteLength(page), gzipSync(page).length];
console.log(`${pageFile}: ${Math.ceil(plain / 1000)} kB, ${Math.ceil(gzipped / 1000)} kB gzipped`);
