// What the steps of the build share.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const PACKAGE = join(import.meta.dirname, "..");
export const REPOSITORY = join(PACKAGE, "../..");
export const WASM = join(PACKAGE, "wasm");

/** The WebAssembly modules that are shipped. */
export const MODULES = ["engine", "files", "print", "scan"];

/** A program that fails has said why, so the build ends with no more words. */
function run(program, words, stdout) {
  const options = { cwd: PACKAGE, encoding: "utf8", maxBuffer: Infinity };
  const done = spawnSync(program, words, { ...options, stdio: ["ignore", stdout, "inherit"] });
  if (done.error) throw done.error;
  if (done.status !== 0) process.exit(done.status ?? 1);
  return done.stdout;
}

export function output(program, ...words) {
  return run(program, words, "pipe");
}

/** Runs a program of one of the development dependencies. */
export function runScript(path, ...words) {
  run(process.execPath, [join(PACKAGE, "node_modules", path), ...words], "inherit");
}
