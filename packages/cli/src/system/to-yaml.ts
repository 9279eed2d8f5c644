import { dump } from "js-yaml";
import { escapeInJson } from "./printable.ts";

/** A value as YAML. Where its text could steer a terminal or a CI runner, strings are quoted and escaped as in JSON. */
export function toYaml(value: unknown): string {
  const options = { lineWidth: -1, noRefs: true, skipInvalid: true };
  const plain = dump(value, options);
  if (escapeInJson(plain) === plain && !/^\s*::/m.test(plain)) return plain;
  return escapeInJson(dump(value, { ...options, forceQuotes: true, quotingType: '"' }));
}
