import bytes from "../../../wasm/files-bytes.js";
import { initOf } from "../../load/init.js";
import { files } from "../../modules/files.js";

/** Await this before any other call. It starts the WebAssembly that is within, or that of `source`. */
export const init = initOf(files, bytes);

export * from "../../drafts.js";
