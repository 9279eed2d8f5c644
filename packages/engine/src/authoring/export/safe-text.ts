/** Characters that could end a line or a comment, steer a terminal, or hide from a reviewer. */
export const UNSEEN = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** Text for a one-line comment. Flux would expand a `${`, even there. */
export function commentText(text: string): string {
  return text.replace(UNSEEN, " ").replaceAll("$", " ");
}

/** A macro's variable, under a name that is not `reserved` and that no other variable gets. */
export function localName(name: string, reserved: (name: string) => boolean): string {
  return reserved(name) || name.startsWith("my_") ? `my_${name}` : name;
}
