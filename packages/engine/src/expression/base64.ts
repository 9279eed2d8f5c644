// Written out because the engine may use neither Node's nor the DOM's codecs.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Standard base64, padded. */
export function encodeBase64(bytes: Uint8Array): string {
  let text = "";
  for (let bit = 0; bit < 8 * bytes.length; bit += 6) {
    const pair = ((bytes[bit >> 3] as number) << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    text += ALPHABET.charAt((pair >> (10 - (bit % 8))) & 63);
  }
  return text.padEnd(Math.ceil(text.length / 4) * 4, "=");
}

/** Decodes standard base64, padded or not. Gives `undefined` for anything else. */
export function decodeBase64(text: string): Uint8Array | undefined {
  const digits = text.replace(/={1,2}$/, "");
  if (/[^A-Za-z0-9+/]/.test(digits) || digits.length % 4 === 1) return undefined;
  const digitAt = (index: number): number => ALPHABET.indexOf(digits.charAt(index));
  return new Uint8Array(Math.floor((digits.length * 6) / 8)).map((_, index) => {
    const first = Math.floor((8 * index) / 6);
    return ((digitAt(first) << 6) | digitAt(first + 1)) >> (4 - ((8 * index) % 6));
  });
}
