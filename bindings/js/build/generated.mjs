// The modules in wasm/ that are made from Rust's types, from its translations and from its WebAssembly.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { REPOSITORY, WASM } from "./places.mjs";

function write(name, text) {
  writeFileSync(join(WASM, name), text);
}

/** The folder has the module `types`. */
export async function writeTypes(folder) {
  // Outside a package, Node would take a file whose name ends in .js for CommonJS.
  const source = encodeURIComponent(readFileSync(join(folder, "types.js"), "utf8"));
  const { initSync, declarations } = await import(`data:text/javascript,${source}`);
  initSync({ module: readFileSync(join(folder, "types_bg.wasm")) });
  write("types.d.ts", await format(declarations(), { parser: "typescript", printWidth: 100 }));
}

/** A module's WebAssembly as JavaScript, which needs no path and so survives any bundler. */
export function writeBytes(name) {
  const base64 = readFileSync(join(WASM, `${name}_bg.wasm`), "base64");
  write(
    `${name}-bytes.js`,
    `export default function bytes() {
  const text = atob("${base64}");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}\n`,
  );
  write(`${name}-bytes.d.ts`, "export default function bytes(): Uint8Array<ArrayBuffer>;\n");
}

/** Each translation is a module of its own, so that a bundle fetches only the one in use. */
export function writeLanguages() {
  const messages = join(REPOSITORY, "crates/engine/src/messages");
  const codes = readdirSync(messages).filter((name) => /^[a-z]{2}$/.test(name) && name !== "en");
  for (const code of codes) {
    const text = readFileSync(join(messages, code, "steps.ftl"), "utf8");
    write(`language-${code}.js`, `export default ${JSON.stringify(text)};\n`);
  }
  const imports = codes.map((code) => `  ${code}: () => import("./language-${code}.js"),\n`);
  write("languages.js", `export const files = {\n${imports.join("")}};\n`);
  write(
    "languages.d.ts",
    "export const files: Record<string, () => Promise<{ default: string }>>;\n",
  );
}
