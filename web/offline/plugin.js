import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** The scanner is large, and most visitors give no picture. */
const KEPT_ON_USE = /\/scan[^/]*\.wasm$/;

/** Writes the service worker, with the list of the site's files and a name that changes with them. */
export function offline() {
  return {
    name: "offline",
    apply: "build",
    writeBundle({ dir }) {
      const entries = readdirSync(dir, { recursive: true, withFileTypes: true });
      const paths = entries
        .filter((entry) => entry.isFile())
        .map((file) => join(file.parentPath, file.name))
        .sort();
      const hash = createHash("sha256");
      for (const path of paths) hash.update(readFileSync(path));
      const files = paths.map((path) => relative(dir, path).replaceAll(sep, "/"));
      const site = {
        version: hash.digest("hex").slice(0, 16),
        files: files.filter((file) => !KEPT_ON_USE.test(file)),
        keptOnUse: files.filter((file) => KEPT_ON_USE.test(file)),
      };
      const worker = readFileSync(join(import.meta.dirname, "service-worker.js"), "utf8");
      writeFileSync(
        join(dir, "service-worker.js"),
        `const SITE = ${JSON.stringify(site)};\n${worker}`,
      );
    },
  };
}
