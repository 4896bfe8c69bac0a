// Compiles the WebAssembly modules, each with the JavaScript that calls it.
import { homedir } from "node:os";
import { join } from "node:path";
import { MODULES, WASM, output, runScript } from "./places.mjs";

const TARGET = "wasm32-unknown-unknown";

/** The path of each of these programs, by its name. */
function cargoBuild(names, ...words) {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const flags = [
    "-Ctarget-feature=+simd128",
    // A module holds the names of its sources, which must not tell whose machine built it.
    `--remap-path-prefix=${registry}=`,
    // These passes make code larger for the sake of a processor. The browser's compiler does their work.
    ...["lsr", "machine-licm", "machine-sink", "machine-cse"].map(
      (pass) => `-Cllvm-args=--disable-${pass}`,
    ),
  ];
  const messages = output(
    "cargo",
    ...["build", "--locked", "--message-format=json-render-diagnostics", ...words],
    ...["--package", "ninefold-js", "--profile", "wasm", "--target", TARGET],
    ...["--config", `target.${TARGET}.rustflags = ${JSON.stringify(flags)}`],
    ...names.flatMap((name) => ["--bin", name]),
  );
  const programs = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((message) => message.executable);
  return Object.fromEntries(programs.map(({ target, executable }) => [target.name, executable]));
}

/** The tool must have exactly the version of its library, so it is installed beside the build, once. */
function installBindgen(home) {
  const version = output("cargo", "pkgid", "--locked", "wasm-bindgen").trim().split("@").at(-1);
  output(
    "cargo",
    ...["install", "wasm-bindgen-cli", "--version", `=${version}`, "--bin", "wasm-bindgen"],
    ...[
      "--root",
      home,
      "--no-default-features",
      "--debug",
      "--config",
      "profile.dev.debug = false",
    ],
  );
  return join(home, "bin", "wasm-bindgen");
}

/** Every page downloads the engine, so it is worth half a minute of shrinking. */
function shrink(path) {
  runScript(
    "binaryen/bin/wasm-opt",
    ...[path, "-o", path],
    // The stack lies first in memory and grows downwards, so nothing has a low address.
    ...["--low-memory-unused", "--zero-filled-memory"],
    ...["--strip-producers", "--strip-target-features"],
    ...["-Os", "--flatten", "--rereloop", "-Os", "-Os"],
    // The forms of a generic function are alike, and compress well if they stay whole and side by side.
    "--one-caller-inline-max-function-size=0",
    "--reorder-functions-by-name",
    // What these save, they lose again in compression.
    ...["local-cse", "merge-locals", "merge-similar-functions", "ssa-nomerge"].map(
      (pass) => `--skip-pass=${pass}`,
    ),
  );
}

/** Writes the modules that are shipped, and gives the folder of the one that declares their types. */
export function compile() {
  const metadata = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1"));
  const scratch = join(metadata.target_directory, "wasm-bindgen");
  const bindgen = installBindgen(scratch);
  const programs = {
    ...cargoBuild(["engine"]),
    ...cargoBuild(["files", "print", "scan", "types"], "--features", "documents"),
  };
  for (const [name, path] of Object.entries(programs)) {
    output(
      bindgen,
      ...[path, "--target", "web", "--omit-default-module-path"],
      ...["--out-dir", MODULES.includes(name) ? WASM : scratch],
      // `wasm-opt` needs the names of the engine's functions, and then drops them.
      ...(name === "engine" ? [] : ["--remove-name-section"]),
    );
  }
  shrink(join(WASM, "engine_bg.wasm"));
  return scratch;
}
