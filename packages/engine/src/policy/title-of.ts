/** A rule's name as a phrase: its message when nothing else gives one. */
export function titleOf(name: string): string {
  const phrase = name.split(/[-_.]+/).join(" ");
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
