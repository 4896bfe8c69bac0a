/** A response is compiled while it downloads. */
export function load(url: URL): Promise<BufferSource | Response> {
  return fetch(url);
}
