// The engine is ready when the import is, so that every call can be synchronous.
import { load } from "#load";
import start from "../wasm/engine.js";

await start({ module_or_path: load(new URL("../wasm/engine_bg.wasm", import.meta.url)) });

export * from "../wasm/engine.js";
