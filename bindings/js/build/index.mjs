// Builds the package: the WebAssembly into wasm/, ES modules into dist/, and CommonJS into cjs/.
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeCommonJs } from "./commonjs.mjs";
import { writeBytes, writeLanguages, writeTypes } from "./generated.mjs";
import { MODULES, PACKAGE, REPOSITORY, runScript } from "./places.mjs";
import { compile } from "./wasm.mjs";

for (const folder of ["wasm", "dist", "cjs"]) {
  rmSync(join(PACKAGE, folder), { recursive: true, force: true });
}
await writeTypes(compile());
MODULES.forEach(writeBytes);
writeLanguages();
runScript("typescript/bin/tsc");
await writeCommonJs();

// A package must carry its licences and its manual, and npm packs no links.
for (const licence of ["LICENSE-APACHE", "LICENSE-FONT", "LICENSE-MIT"]) {
  copyFileSync(join(REPOSITORY, licence), join(PACKAGE, licence));
}
copyFileSync(join(REPOSITORY, "docs/javascript.md"), join(PACKAGE, "README.md"));
