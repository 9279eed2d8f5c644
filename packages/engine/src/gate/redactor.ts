/** A shorter piece of a secret would match ordinary words. A longer one is taken in parts, to keep its pattern small. */
const PIECE = /[^\t\r\n?#\p{Surrogate}]{4,500}/gu;

/** What stands in place of a secret. */
export const HIDDEN = "<redacted>";

/** The fields of reports and changes whose words are our own, and which programs go by. */
const OUR_WORDS = new Set(["type", "status", "state", "outcome", "previous", "time", "since"]);

/** A function that hides these secrets in every text of a JSON value. Using it again changes nothing. */
export function redactor(secrets: readonly string[]): <T>(value: T) => T {
  const pattern = patternOf(secrets);
  if (!pattern) return (value) => value;
  return <T>(value: T): T => {
    function hide(this: unknown, key: string, item: unknown): unknown {
      const ours = OUR_WORDS.has(key) || (this === value && (key === "apiVersion" || key === "kind"));
      return typeof item === "string" && !ours ? item.replace(pattern as RegExp, HIDDEN) : item;
    }
    return JSON.parse(JSON.stringify(value, hide));
  };
}

/** Finds the secrets whole, as JSON spells them, and in the pieces that a URL or a line keeps. */
function patternOf(secrets: readonly string[]): RegExp | undefined {
  const spellings = secrets
    .flatMap((secret) => [secret, secret.trim(), secret.toLowerCase(), JSON.stringify(secret).slice(1, -1)])
    .concat(secrets.flatMap(partsOfUrl))
    .filter(Boolean)
    .map((text) => ({ text, pattern: literally(text) }));
  const pieces = secrets
    .flatMap((secret) => (secret.length <= 500 ? [secret] : []).concat(secret.match(PIECE) ?? []))
    .filter((text) => text.trim() !== "")
    .map((text) => ({ text, pattern: Array.from(text, inUrl).join("") }));
  const longestFirst = [...spellings, ...pieces].sort((a, b) => b.text.length - a.text.length);
  if (longestFirst.length === 0) return undefined;
  return new RegExp([HIDDEN, ...longestFirst.map((each) => each.pattern)].join("|"), "g");
}

function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Each part of a URL escapes other characters, and a path turns a backslash round. */
function inUrl(character: string): string {
  if (/\w|\p{Surrogate}/u.test(character)) return character;
  const code = character.charCodeAt(0);
  const escaped = code < 128 ? `%${code.toString(16).toUpperCase().padStart(2, "0")}` : encodeURIComponent(character);
  return `(?:${escaped}|${literally(character)}${character === "\\" ? "|/" : ""})`;
}

/** When a secret is a URL, the parts of it that a message would show. */
function partsOfUrl(secret: string): string[] {
  const [, ...parts] = /^(\w+:\/\/(?:[^/@]*@)?([^/?#]*))([^?#]{2,})?/.exec(secret) ?? [];
  return parts;
}
