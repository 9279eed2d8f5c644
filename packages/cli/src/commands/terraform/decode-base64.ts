/** The text that `text` encodes, if it is base64 throughout, as providers hand over certificates and kubeconfigs. */
export function decodeBase64(text: string): string | undefined {
  return /^[A-Za-z0-9+/\r\n]+=*$/.test(text) ? Buffer.from(text, "base64").toString() : undefined;
}
