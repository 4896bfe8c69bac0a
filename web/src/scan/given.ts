// The picture that the user has given, and the ways in which one comes.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Upload, upload } from "../parts/files";
import { change } from "../rate/desk";

export const picture = signal<Upload | undefined>(undefined);

/**
 * True also for formats that the scanner refuses, since its message says what to do. The name
 * counts too, because some systems give HEIC no type.
 */
export function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.(jpe?g|png|webp|hei[cf]|avif)$/i.test(name);
}

export function givePicture(file: File): void {
  picture.value = upload(file);
  change({ source: "picture" });
}

/** A picture may be pasted anywhere on the page. */
export function usePastedPictures(): void {
  useEffect(() => {
    const take = (event: ClipboardEvent): void => {
      const { target, clipboardData: data } = event;
      const file = [...(data?.files ?? [])].find(isPicture);
      // A spreadsheet copies its cells both as text and as a picture.
      const isForField = target instanceof Element && target.matches("textarea, input:not([type])");
      if (!file || (isForField && data?.getData("text/plain"))) return;
      event.preventDefault();
      givePicture(file);
    };
    addEventListener("paste", take);
    return () => removeEventListener("paste", take);
  }, []);
}

/** Only a secure page has the clipboard at all. */
export function canReadClipboard(): boolean {
  return "clipboard" in navigator && "read" in navigator.clipboard;
}

/** Tells whether the clipboard had a picture. Rejects if the browser or the user refuses. */
export async function pasteFromClipboard(): Promise<boolean> {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((own) => own.startsWith("image/"));
    if (!type) continue;
    givePicture(new File([await item.getType(type)], "clipboard", { type }));
    return true;
  }
  return false;
}
