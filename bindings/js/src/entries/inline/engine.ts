import bytes from "../../../wasm/engine-bytes.js";
import { initOf } from "../../load/init.js";
import { engine } from "../../modules/engine.js";

/** Await this before any other call. It starts the WebAssembly that is within, or that of `source`. */
export const init = initOf(engine, bytes);

export * from "../../index.js";
