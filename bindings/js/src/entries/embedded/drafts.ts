import bytes from "../../../wasm/files-bytes.js";
import { files } from "../../modules/files.js";

files.startNow(bytes());

export * from "../../drafts.js";
