import bytes from "../../../wasm/scan-bytes.js";
import { initOf } from "../../load/init.js";
import { scanner } from "../../modules/scan.js";

/** Await this before any other call. It starts the WebAssembly that is within, or that of `source`. */
export const init = initOf(scanner, bytes);

export * from "../../scan.js";
