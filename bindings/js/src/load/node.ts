import { readFile } from "node:fs/promises";

/** Node cannot fetch a file. */
export function load(place: string | URL): Promise<Uint8Array | Response> {
  const text = String(place);
  if (/^(https?|data|blob):/.test(text)) return fetch(text);
  return readFile(text.startsWith("file:") ? new URL(text) : text);
}
