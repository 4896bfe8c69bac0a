import bytes from "../../../wasm/engine-bytes.js";
import { engine } from "../../modules/engine.js";

engine.startNow(bytes());

export * from "../../index.js";
