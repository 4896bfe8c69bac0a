/** A response is compiled while it downloads. */
export function load(place: string | URL): Promise<Uint8Array | Response> {
  return fetch(place);
}
