// Compiles the three WebAssembly modules into wasm/, each with the JavaScript that loads it.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const folder = join(import.meta.dirname, "wasm");

/** Gives the path of each program that Cargo built. */
function build(...words) {
  const messages = execFileSync(
    "cargo",
    ["build", "--locked", "--message-format=json-render-diagnostics", ...words],
    {
      cwd: import.meta.dirname,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: Infinity,
    },
  );
  const programs = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((message) => message.executable);
  return new Map(programs.map(({ target, executable }) => [target.name, executable]));
}

const [glue] = build("--package", "ninefold-glue").values();
const flags = [
  "-Ctarget-feature=+simd128",
  // Optimising for size would leave even a slice's index as a call.
  "-Cllvm-args=--inline-threshold=25",
];
const wasm = ["--package", "ninefold-js", "--profile", "wasm", "--target", TARGET];
wasm.push("--config", `target.${TARGET}.rustflags = ${JSON.stringify(flags)}`);
const modules = [
  ...build(...wasm, "--bin", "engine"),
  ...build(...wasm, "--bin", "files", "--bin", "print", "--features", "documents"),
];
rmSync(folder, { recursive: true, force: true });
for (const [name, path] of modules) {
  execFileSync(glue, [path, folder, name], { stdio: "inherit" });
}

// Every page downloads the engine, so it is worth half a minute of shrinking.
const engine = join(folder, "engine_bg.wasm");
const shrinking = [
  // The stack lies first in memory and grows downwards, so nothing has a low address.
  "--low-memory-unused",
  "--zero-filled-memory",
  ...["-Os", "--flatten", "--rereloop", "-Os", "-Os"],
  // The forms of a generic function are alike, and compress well if they stay whole and side by side.
  "--one-caller-inline-max-function-size=0",
  "--reorder-functions-by-name",
];
const optimiser = fileURLToPath(import.meta.resolve("binaryen/bin/wasm-opt"));
execFileSync(process.execPath, [optimiser, engine, ...shrinking, "-o", engine], {
  stdio: "inherit",
});

// Each translation is a module of its own, so that a bundle fetches only the one in use.
const messages = join(import.meta.dirname, "../../crates/engine/src/messages");
const codes = readdirSync(messages).filter((name) => /^[a-z]{2}$/.test(name) && name !== "en");
for (const code of codes) {
  const text = readFileSync(join(messages, code, "steps.ftl"), "utf8");
  writeFileSync(join(folder, `language-${code}.js`), `export default ${JSON.stringify(text)};\n`);
}
const imports = codes.map((code) => `  ${code}: () => import("./language-${code}.js"),\n`);
writeFileSync(join(folder, "languages.js"), `export const files = {\n${imports.join("")}};\n`);
writeFileSync(
  join(folder, "languages.d.ts"),
  "export const files: Record<string, () => Promise<{ default: string }>>;\n",
);

// A package must carry its licences and its manual, and npm packs no links.
function carry(source, name = source) {
  copyFileSync(join(import.meta.dirname, "../..", source), join(import.meta.dirname, name));
}
for (const licence of ["LICENSE-APACHE", "LICENSE-FONT", "LICENSE-MIT"]) carry(licence);
carry("docs/javascript.md", "README.md");
