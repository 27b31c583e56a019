// Text to the clipboard, to a file, and from a file.

/** Whether it worked: a sandboxed frame or an insecure page has no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reads UTF-8, UTF-16 with or without a byte order mark, or GBK. */
export function decodeText(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 1024);
  const zeros = (parity: number) => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const mark = ((head[0] ?? 0) << 8) | (head[1] ?? 0);
  // Digits in UTF-16 have a zero byte each, and no other encoding has any.
  if (mark === 0xfffe || (mark !== 0xfeff && zeros(1) > zeros(0)))
    return new TextDecoder("utf-16le").decode(bytes);
  if (mark === 0xfeff || zeros(0) > 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}
