// Compiles the three WebAssembly modules into wasm/, each with the JavaScript that loads it.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";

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

// A package must carry its licences and its manual, and npm packs no links.
function carry(source, name = source) {
  copyFileSync(join(import.meta.dirname, "../..", source), join(import.meta.dirname, name));
}
for (const licence of ["LICENSE-APACHE", "LICENSE-FONT", "LICENSE-MIT"]) carry(licence);
carry("docs/javascript.md", "README.md");
