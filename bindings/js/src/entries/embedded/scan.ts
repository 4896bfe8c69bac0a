import bytes from "../../../wasm/scan-bytes.js";
import { scanner } from "../../modules/scan.js";

scanner.startNow(bytes());

export * from "../../scan.js";
