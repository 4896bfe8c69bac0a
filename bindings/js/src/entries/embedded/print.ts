import bytes from "../../../wasm/print-bytes.js";
import { print } from "../../modules/print.js";

print.startNow(bytes());

export * from "../../print.js";
