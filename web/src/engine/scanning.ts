// The grids in a picture.
import { type Description, describe } from "ninefold";
import type { Scanned } from "ninefold/scan";
import { scanner } from "./modules";

export interface Found extends Omit<Scanned, "view"> {
  description: Description;
  /** The grid straightened, as an image that the page can show. */
  photo: Blob;
}

function imageOf({ side, pixels }: Scanned["view"]): Promise<Blob> {
  const canvas = new OffscreenCanvas(side, side);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, side), 0, 0);
  return canvas.convertToBlob();
}

export async function scanPicture(picture: ArrayBuffer): Promise<Found[]> {
  const found = (await scanner()).scan(picture).map(async ({ view, ...read }) => ({
    ...read,
    description: describe(read.grid.rules),
    photo: await imageOf(view),
  }));
  return Promise.all(found);
}
