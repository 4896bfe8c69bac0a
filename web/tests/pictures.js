// Pictures for the scanner, which the tests render themselves.
import { Generator } from "ninefold";
import { png } from "ninefold/print";
import { field } from "./support.js";

export const PUZZLE = new Generator({ seed: 1, level: "easy" }).puzzle(0);

/** With too few clues for one solution, so that no reading of it is sure. */
export function unsound({ clues, rules }) {
  return { clues: clues.slice(0, -18).padEnd(clues.length, "."), rules };
}

export function printed(grid) {
  return Buffer.from(png(grid, { dpi: 100, draft: true }));
}

/** A JPEG of grids side by side, a little askew on a table. */
export async function photograph(page, grids) {
  const shoot = async (files) => {
    const canvas = new OffscreenCanvas(100 + 600 * files.length, 700);
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#cfc8b8";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.rotate(0.03);
    for (const [index, bytes] of files.entries()) {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      pen.drawImage(image, 90 + 600 * index, 50, 540, 540);
    }
    const blob = await canvas.convertToBlob({ type: "image/jpeg" });
    return [...new Uint8Array(await blob.arrayBuffer())];
  };
  return Buffer.from(
    await page.evaluate(
      shoot,
      grids.map((grid) => [...printed(grid)]),
    ),
  );
}

export async function choosePicture(page, buffer) {
  await field(page, "Picture").check();
  await field(page, "Choose a picture").setInputFiles({
    name: "grid",
    mimeType: "image/png",
    buffer,
  });
}
