/** Something was larger than its limit. */
export class TooLarge extends Error {
  constructor(what: string, maxBytes: number) {
    super(`${what} is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  }
}

/** Reads a stream of UTF-8 to its end. Past `maxBytes` it stops at once with a `TooLarge` that names `what`. */
export async function readBody(chunks: AsyncIterable<Uint8Array>, maxBytes: number, what: string): Promise<string> {
  const text = (await readBytes(chunks, maxBytes, what)).toString();
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** The same as bytes. */
export async function readBytes(chunks: AsyncIterable<Uint8Array>, maxBytes: number, what: string): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw new TooLarge(what, maxBytes);
    parts.push(chunk);
  }
  return Buffer.concat(parts, size);
}
