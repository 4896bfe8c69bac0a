import { fetchBeside } from "../../load/beside.js";
import { print } from "../../modules/print.js";

await print.start(() => fetchBeside(new URL("../../../wasm/print_bg.wasm", import.meta.url)));

export * from "../../print.js";
