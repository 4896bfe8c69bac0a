import { fetchBeside } from "../../load/beside.js";
import { engine } from "../../modules/engine.js";

await engine.start(() => fetchBeside(new URL("../../../wasm/engine_bg.wasm", import.meta.url)));

export * from "../../index.js";
