// What our values and the CEL library's have in common. Its version is pinned, and the conformance tests hold what we
// assume of it: that it knows values by these brands.
import { findStock, stockTypeNamed } from "./stock.ts";

const LIST = Symbol.for("@bufbuild/cel/list");
const MAP = Symbol.for("@bufbuild/cel/map");
const TYPE = Symbol.for("@bufbuild/cel/type");
const UINT = Symbol.for("@bufbuild/cel/uint");

/** Any CEL value: the library's own, or one of those in `values.ts`. */
export type Value = string | bigint | number | boolean | null | object;

/** A value, or the error that stands in its place. */
export type Result = Value | CelError;

/** A function of the library over its arguments, a method's receiver first. `undefined` means that no overload fits. */
export type StockFunction = (args: readonly Value[]) => Result | undefined;

/** A list of any making. */
export interface CelList extends Iterable<Value> {
  readonly size: number;
  get(index: number): Value | undefined;
}

/** A map of any making. */
export interface CelMap extends Iterable<[Value, Value]> {
  readonly size: number;
  get(key: Value): Value | undefined;
  keys(): Iterable<Value>;
}

/** Why an expression has no value. It is no `Error`, since noting the stack would cost more than most judgements. */
export class CelError {
  readonly message: string;
  declare private readonly isNominal: true;

  constructor(message: string) {
    this.message = message;
  }
}

/** The error with this text, or for something that was thrown. */
export function celError(cause: unknown): CelError {
  return new CelError(cause instanceof Error ? cause.message : String(cause));
}

export const isCelError = (result: unknown): result is CelError => result instanceof CelError;
export const isCelList = (value: unknown): value is CelList => typeof value === "object" && !!value && LIST in value;
export const isCelMap = (value: unknown): value is CelMap => typeof value === "object" && !!value && MAP in value;
export const isCelType = (value: unknown): value is TypeValue => typeof value === "object" && !!value && TYPE in value;
export const isCelUint = (value: unknown): value is { readonly value: bigint } =>
  typeof value === "object" && !!value && UINT in value;

/** Makes the library take instances of a class for maps, lists or opaque values. */
export function brand(type: { prototype: object }, as: "map" | "list" | "opaque"): void {
  Object.defineProperty(type.prototype, { map: MAP, list: LIST, opaque: TYPE }[as], { value: {} });
}

/** A type. Two are equal when their names are. */
export class TypeValue {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}
brand(TypeValue, "opaque");

const PLAIN_TYPES = ["bool", "bytes", "double", "int", "list", "map", "null_type", "optional_type", "string", "type"];

/** The type that a name such as `int` or `google.protobuf.Duration` stands for, or an error. */
export function typeNamed(name: string): Result {
  return PLAIN_TYPES.includes(name) ? new TypeValue(name) : (fromStock(stockTypeNamed(name)) as Result);
}

/** An operator, or a standard or strings function. */
export function stockFunction(name: string, method = false): StockFunction {
  let call: ReturnType<typeof findStock> | undefined;
  return (args) => {
    call ??= findStock(name, method);
    return fromStock(call(args));
  };
}

function fromStock(result: unknown): Result | undefined {
  return result instanceof Error ? celError(result) : (result as Value | undefined);
}
