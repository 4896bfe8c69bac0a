// Everything that the page asks of the library. This runs in a worker.
export * from "./documents";
export * from "./drafting";
export * from "./playing";
export * from "./rating";
export * from "./scanning";
export * from "./surveying";
