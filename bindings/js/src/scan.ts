// Puzzles from photographs and screenshots.
import type { Reading } from "../wasm/types.js";
import { hasClass } from "./arguments.js";
import { scanner } from "./modules/scan.js";

/** One grid of a picture. */
export interface Scanned extends Reading {
  /** Exactly the grid's cells, straightened and upright, for `new ImageData(pixels, side)`. */
  view: { side: number; pixels: Uint8ClampedArray<ArrayBuffer> };
}

/**
 * The 4x4, 6x6 and 9x9 grids of a JPEG, PNG or WebP file, in reading order.
 * It throws if the file is damaged, of another format, or over 50 megapixels.
 */
export function scan(picture: Uint8Array | ArrayBuffer): Scanned[] {
  const bytes = hasClass(picture, ArrayBuffer) ? new Uint8Array(picture) : picture;
  if (!hasClass(bytes, Uint8Array)) throw new TypeError("the picture must be the bytes of a file");
  return scanner.calls.scan(bytes).map((found) => {
    const { json, side, pixels } = found;
    found.free();
    const view = { side, pixels: new Uint8ClampedArray(pixels) };
    return { ...(JSON.parse(json) as Reading), view };
  });
}
