import { fetchBeside } from "../../load/beside.js";
import { scanner } from "../../modules/scan.js";

await scanner.start(() => fetchBeside(new URL("../../../wasm/scan_bg.wasm", import.meta.url)));

export * from "../../scan.js";
