import { decode, ExtData, encode } from "@msgpack/msgpack";
import type { Block, Values } from "./contract.ts";

/** A value that is known only after the apply. */
export const UNKNOWN: unknown = new ExtData(0, new Uint8Array(1));

/** A block's values as they travel. */
export interface Packed {
  readonly msgpack?: Uint8Array;
  readonly json?: Uint8Array;
}

const EXACT_NUMBERS = { useBigInt64: true };

/** The values exactly as they were sent, which is how an input must be sent back. Null is a block that is not there. */
export function unpack(packed: Packed | null): Values | null {
  return packed?.msgpack?.length ? (decode(packed.msgpack, EXACT_NUMBERS) as Values | null) : null;
}

/** The reverse of `unpack`. */
export function pack(values: Values | null): Packed {
  return { msgpack: encode(values, EXACT_NUMBERS) };
}

/** Unpacked values as plain data: with one kind of unknown, without the types of dynamic values, and without BigInt. */
export function plain(value: unknown): unknown {
  if (value instanceof ExtData) return UNKNOWN;
  if (typeof value === "bigint") return String(value);
  // A dynamic value is a pair of its type and itself. No other value has bytes in it.
  if (Array.isArray(value)) return value[0] instanceof Uint8Array ? plain(value[1]) : value.map(plain);
  if (!isValues(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, plain(each)]));
}

/** Whether a plain value is known, with all that is in it. */
export function isKnown(value: unknown): boolean {
  if (value === UNKNOWN) return false;
  return typeof value !== "object" || value === null || Object.values(value).every(isKnown);
}

/** Whether this is a block, a map or an object, as opposed to a list, a scalar or an unknown. */
export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExtData);
}

/** The values with null for each secret. */
export function withoutSecrets(values: Values, { attributes, blocks = {} }: Block): Values {
  const kept = Object.entries(values).map(([name, value]) => {
    const inner = blocks[name];
    if (inner && isValues(value)) return [name, withoutSecrets(value, inner)];
    return [name, attributes[name]?.secret ? null : value];
  });
  return Object.fromEntries(kept);
}

/** The values with null at each of these paths. */
export function withNulls(values: Values, paths: readonly (readonly string[])[]): Values {
  const kept = Object.entries(values).map(([name, value]) => {
    const rests = paths.filter(([first]) => first === name).map((path) => path.slice(1));
    if (rests.some((rest) => rest.length === 0)) return [name, null];
    return [name, rests.length > 0 && isValues(value) ? withNulls(value, rests) : value];
  });
  return Object.fromEntries(kept);
}

/** The paths of the secrets that hold something, or may once they are known. */
export function secretsIn(values: Values, { attributes, blocks = {} }: Block): string[][] {
  return Object.entries(values).flatMap(([name, value]) => {
    const inner = blocks[name];
    if (inner) return isValues(value) ? secretsIn(value, inner).map((path) => [name, ...path]) : [];
    const isEmpty = value !== UNKNOWN && Object.keys(value ?? {}).length === 0;
    return attributes[name]?.secret && !isEmpty ? [[name]] : [];
  });
}
