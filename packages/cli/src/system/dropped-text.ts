/** What a reader is told in place of the changes or lines that it was too slow for. */
export function droppedText(count: number, what: "change" | "line"): string {
  return `${count === 1 ? `1 ${what} was` : `${count} ${what}s were`} dropped, as the output was not read in time`;
}
