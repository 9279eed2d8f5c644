import { FAILSAFE_SCHEMA, type Schema, Type } from "js-yaml";

const wordsFor = <T>(value: T, words: string): [string, T][] => words.split(" ").map((word) => [word, value]);

const WORDS = new Map<string, boolean | null>([
  ...wordsFor(null, "~ null Null NULL"),
  ...wordsFor(true, "y Y yes Yes YES on On ON true True TRUE"),
  ...wordsFor(false, "n N no No NO off Off OFF false False FALSE"),
]);
const NINE = "9".charCodeAt(0);
const NUMBER_START = /^(?:[-+\d]|\.\d)/;
const RADIX_INTEGER = /^([-+]?)(?:(0x[\da-f]+|0o[0-7]+|0b[01]+)|0([0-7]+))$/i;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;

const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);

/**
 * YAML as kubectl types it: YAML 1.1's booleans and octals, timestamps left as text, and unknown tags ignored.
 * Each plain `<<` becomes what `mergeKey` returns, since the library's own merging has another order of precedence.
 */
export function kubectlSchema(mergeKey: () => string): Schema {
  const tagged = (name: string, fits: (value: unknown) => boolean): Type =>
    scalar(name, (text) => fits(plainValue(text)), plainValue);
  return FAILSAFE_SCHEMA.extend({
    // The library asks each of these about every key and plain value, so there is only one.
    implicit: [
      scalar(
        "plain",
        (text) => text === "<<" || plainValue(text) !== undefined,
        (text) => (text === "<<" ? mergeKey() : plainValue(text)),
      ),
    ],
    explicit: [
      tagged("null", (value) => value === null),
      tagged("bool", (value) => typeof value === "boolean"),
      ...["int", "float"].map((name) => tagged(name, (value) => typeof value === "number")),
      scalar(
        "binary",
        (text) => text !== null && isBase64(text.replace(/\s/g, "")),
        (text) => new TextDecoder().decode(Uint8Array.from(atob(text), (char) => char.charCodeAt(0))),
      ),
      ...(["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
    ],
  });
}

function scalar(name: string, resolve: (text: string) => boolean, construct: (text: string) => unknown): Type {
  return new Type(`tag:yaml.org,2002:${name}`, { kind: "scalar", resolve, construct });
}

/** What a value without quotes stands for. Undefined for what kubectl leaves as text. */
function plainValue(text: string | null): number | boolean | null | undefined {
  if (!text) return null;
  if (text.charCodeAt(0) <= NINE) return toNumber(text);
  return text.length <= "false".length ? WORDS.get(text) : undefined;
}

/** Undefined for what is no number, or is too large for Go. */
function toNumber(text: string): number | undefined {
  if (!NUMBER_START.test(text)) return undefined;
  const digits = text.replaceAll("_", "");
  const [, sign, prefixed, octal] = RADIX_INTEGER.exec(digits) ?? [];
  const magnitude = sign === undefined ? Number.NaN : Number(prefixed ?? `0o${octal}`);
  if (magnitude <= 2 ** 64) return sign === "-" ? -magnitude : magnitude;
  return DECIMAL.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}
