import { fetchBeside } from "../../load/beside.js";
import { files } from "../../modules/files.js";

await files.start(() => fetchBeside(new URL("../../../wasm/files_bg.wasm", import.meta.url)));

export * from "../../drafts.js";
