// The entries for `require`, in Node and in Jest.
import { cpSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { PACKAGE } from "./places.mjs";

const FOLDER = join(PACKAGE, "cjs");

/** Bundlers take the ES modules. So these can read their WebAssembly, and need no second copy of it. */
const bytesFromFiles = {
  name: "bytes-from-files",
  setup(bundle) {
    bundle.onLoad({ filter: /-bytes\.js$/ }, ({ path }) => ({
      contents: `import { readFileSync } from "node:fs";
        export default () => readFileSync(__dirname + "/../../wasm/${basename(path, "-bytes.js")}_bg.wasm");`,
    }));
  },
};

export async function writeCommonJs() {
  await build({
    absWorkingDir: PACKAGE,
    entryPoints: ["dist/entries/embedded/*.js", "dist/entries/inline/*.js"],
    outdir: FOLDER,
    bundle: true,
    platform: "node",
    target: "node20",
    // The browser that Jest imitates lacks these.
    banner: { js: '"use strict";\nconst { TextDecoder, TextEncoder } = require("node:util");' },
    plugins: [bytesFromFiles],
  });
  // TypeScript takes the same declarations for CommonJS only if they lie in such a package.
  writeFileSync(join(FOLDER, "package.json"), '{ "type": "commonjs" }\n');
  const filter = (path) => path.endsWith(".d.ts") || statSync(path).isDirectory();
  for (const name of ["dist", "wasm"]) {
    cpSync(join(PACKAGE, name), join(FOLDER, name), { recursive: true, filter });
  }
}
