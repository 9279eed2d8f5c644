import { FAILSAFE_SCHEMA, type Schema, Type } from "js-yaml";

const NULLS = new Set(["~", "null", "Null", "NULL"]);
const TRUTHS = new Set("y Y yes Yes YES on On ON true True TRUE".split(" "));
const BOOLEANS = new Set([...TRUTHS, ..."n N no No NO off Off OFF false False FALSE".split(" ")]);
const NUMBER_START = /^(?:[-+\d]|\.\d)/;
const RADIX_INTEGER = /^([-+]?)(?:(0x[\da-f]+|0o[0-7]+|0b[01]+)|0([0-7]+))$/i;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;

/** Every key and plain value is asked about, and few are short enough to be one of those words. */
const isAmong = (words: ReadonlySet<string>, text: string | null): boolean =>
  text !== null && text.length <= "false".length && words.has(text);

const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);

/**
 * YAML as kubectl types it: YAML 1.1's booleans and octals, timestamps left as text, and unknown tags ignored.
 * Each plain `<<` becomes what `mergeKey` returns, since the library's own merging has another order of precedence.
 */
export function kubectlSchema(mergeKey: () => string): Schema {
  const isNumber = (text: string | null): boolean => text !== null && toNumber(text) !== undefined;
  return FAILSAFE_SCHEMA.extend({
    implicit: [
      scalar(
        "null",
        (text) => !text || isAmong(NULLS, text),
        () => null,
      ),
      scalar(
        "bool",
        (text) => isAmong(BOOLEANS, text),
        (text) => TRUTHS.has(text),
      ),
      scalar("float", isNumber, toNumber),
      scalar("merge-key", (text) => text === "<<", mergeKey),
    ],
    explicit: [
      scalar("int", isNumber, toNumber),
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

/** Undefined for what kubectl leaves as text, which includes numbers too large for Go. */
function toNumber(text: string): number | undefined {
  if (text.charAt(0) > "9" || !NUMBER_START.test(text)) return undefined;
  const digits = text.replaceAll("_", "");
  const [, sign, prefixed, octal] = RADIX_INTEGER.exec(digits) ?? [];
  const magnitude = sign === undefined ? Number.NaN : Number(prefixed ?? `0o${octal}`);
  if (magnitude <= 2 ** 64) return sign === "-" ? -magnitude : magnitude;
  return DECIMAL.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}
