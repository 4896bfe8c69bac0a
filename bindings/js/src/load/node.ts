import { readFile } from "node:fs/promises";

/** Node cannot fetch a file. */
export function load(url: URL): Promise<BufferSource | Response> {
  return readFile(url);
}
