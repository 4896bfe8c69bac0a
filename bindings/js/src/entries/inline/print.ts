import bytes from "../../../wasm/print-bytes.js";
import { initOf } from "../../load/init.js";
import { print } from "../../modules/print.js";

/** Await this before any other call. It starts the WebAssembly that is within, or that of `source`. */
export const init = initOf(print, bytes);

export * from "../../print.js";
