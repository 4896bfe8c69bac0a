// Runs a test program that was built for wasm32-unknown-unknown: node wasm.mjs FILE
//
// That target cannot print. A test that fails traps, and the stack then names it.
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 50;
const file = process.argv[2];
const bytes = readFileSync(file);
// The test harness keeps each test's name, so a program with no such text would pass idly.
if (!/cases_of_|back_end/.test(bytes.toString("latin1"))) throw new Error(`${file} holds no tests`);
const { instance } = await WebAssembly.instantiate(bytes);
process.exitCode = instance.exports.main(0, 0);
console.log(`test result in Node: ${process.exitCode === 0 ? "ok" : "FAILED"}`);
