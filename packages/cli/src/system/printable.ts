/** Control characters, line separators, the marks that reorder text, and halves of a character. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Surrogate}]/gu;

/** Text from an object or a server as one line that a terminal or a CI runner will only show, never obey. */
export function printable(text: string): string {
  if (!/[^ -~]|##/.test(text)) return text;
  return (
    text
      .replace(/[\t\n\r]+/g, " ")
      .replace(UNSAFE, (character) => escapeCharacter(character))
      // GitHub's and Azure's runners take these as commands anywhere in a line.
      .replace(/##(?=(vso)?\[)/g, "# #")
  );
}

/** Output in which no line starts with `::`, which GitHub's runner takes as a command even after an indent. */
export function withoutCommands(output: string): string {
  return output.includes("::") ? output.replace(/^([^\S\n\r]*)::/gm, "$1: :") : output;
}

/** JSON text with the characters escaped that JSON allows and a terminal obeys. */
export function escapeInJson(json: string): string {
  return json.replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#(vso)?\[)/g, (found) =>
    escapeCharacter(found),
  );
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
