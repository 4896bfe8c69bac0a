// Files that the user gives and gets.

/** A byte past the library's limit is enough for a huge file to be refused. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/** A file as it was when it was chosen. A browser cannot read it again once it has been edited. */
export interface Upload {
  name: string;
  bytes: Promise<ArrayBuffer>;
  /** It tells one choice from another of the same name. */
  key: string;
}

let uploads = 0;

export function upload(file: File): Upload {
  return {
    name: file.name,
    bytes: file.slice(0, MOST_BYTES).arrayBuffer(),
    key: `file ${++uploads}`,
  };
}

/** Whether the bytes of an upload are only the start of a file that is too large. */
export function isCutShort(bytes: ArrayBuffer): boolean {
  return bytes.byteLength === MOST_BYTES;
}

export function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement("a");
  [link.href, link.download] = [URL.createObjectURL(new Blob([content], { type })), name];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
