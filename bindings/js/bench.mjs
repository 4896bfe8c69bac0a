// The package's speed as a share of the command's, on one thread, and the size of its modules.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Generator, solve } from "ninefold";

const ROUNDS = 5;
const PROGRAM = process.env.NINEFOLD ?? "ninefold";

function bestSeconds(work) {
  const times = Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    work();
    return (performance.now() - began) / 1000;
  });
  return Math.min(...times);
}

for (const [count, options] of [
  [20_000, {}],
  [2000, { level: "hard" }],
  [200, { level: "hard", variant: "killer" }],
]) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const words = ["generate", "--seed=1", "--threads=1", "--quiet", `--count=${count}`, ...flags];
  const native = bestSeconds(() => execFileSync(PROGRAM, words, { maxBuffer: Infinity }));
  const own = bestSeconds(() => new Generator({ seed: 1, ...options }).puzzles(0, count));
  const each = ((own / count) * 1e6).toFixed(0);
  console.log(`${flags.join(" ") || "any"}: ${each} µs a puzzle, ${(native / own).toFixed(2)}`);
}

// Only the first call for a puzzle reads and solves it.
const killers = new Generator({ seed: 1, variant: "killer", level: "hard" }).puzzles(0, 100);
for (const calls of [1, 3]) {
  const seconds = bestSeconds(() => {
    for (const killer of killers) for (let call = 0; call < calls; call++) solve(killer);
  });
  console.log(`${calls} of solve for one hard killer: ${((seconds / 100) * 1e6).toFixed(0)} µs`);
}

for (const name of ["engine", "files", "print"]) {
  const bytes = readFileSync(new URL(`wasm/${name}_bg.wasm`, import.meta.url));
  console.log(`${name}: ${Math.round(gzipSync(bytes, { level: 9 }).length / 1024)} KiB gzipped`);
}
