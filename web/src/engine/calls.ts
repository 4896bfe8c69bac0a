// Everything that the page asks of the library. This runs in a worker.
export { describe } from "ninefold";
export * from "./documents";
export * from "./playing";
export * from "./rating";
