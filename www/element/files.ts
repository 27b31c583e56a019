// Text to the clipboard, to a file, and from a file.

import type { Work } from "../model/work.js";

/** A few milliseconds of decoding. */
const BYTES_IN_PART = 2_000_000;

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

/** Reads UTF-8, UTF-16 with or without a byte order mark, or GBK. A long text comes in several parts. */
export function* decodeText(bytes: Uint8Array): Work<string[]> {
  const head = bytes.subarray(0, 1024);
  const zeros = (parity: number) => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const mark = ((head[0] ?? 0) << 8) | (head[1] ?? 0);
  // Digits in UTF-16 have a zero byte each, and no other encoding has any.
  if (mark === 0xfffe || (mark !== 0xfeff && zeros(1) > zeros(0))) return yield* decodeAs("utf-16le", bytes);
  if (mark === 0xfeff || zeros(0) > 0) return yield* decodeAs("utf-16be", bytes);
  try {
    return yield* decodeAs("utf-8", bytes, true);
  } catch {
    return yield* decodeAs("gb18030", bytes);
  }
}

function* decodeAs(encoding: string, bytes: Uint8Array, fatal = false): Work<string[]> {
  const [decoder, parts] = [new TextDecoder(encoding, { fatal }), [] as string[]];
  for (let end = BYTES_IN_PART; ; end += BYTES_IN_PART) {
    const stream = end < bytes.length;
    parts.push(decoder.decode(bytes.subarray(end - BYTES_IN_PART, end), { stream }));
    if (!stream) return parts;
    yield;
  }
}
