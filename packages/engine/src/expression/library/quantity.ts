import { NANO, parseQuantity } from "@kready/basics";
import { celError, isCelError, type Result } from "../cel.ts";
import { Opaque } from "../values.ts";
import {
  comparisons,
  global,
  INT,
  instanceOf,
  method,
  type Overload,
  order,
  type Parameter,
  parsers,
  quoted,
} from "./overload.ts";

class Quantity extends Opaque {
  readonly nanos: bigint;

  constructor(nanos: bigint, text = decimal(nanos)) {
    super("kubernetes.Quantity", text, nanos);
    this.nanos = nanos;
  }
}

const QUANTITY = instanceOf(Quantity);

/** Where a schema says "int or string", a quantity may be a bare number. */
const NUMBER: Parameter<string> = (value) =>
  typeof value === "bigint" || typeof value === "number" ? String(value) : undefined;

/** The nano-units of a quantity or an int. */
const AMOUNT: Parameter<bigint> = (value) => {
  const whole = INT(value);
  return whole === undefined ? QUANTITY(value)?.nanos : whole * NANO;
};

/** Kubernetes' library of resource quantities. */
export const QUANTITY_LIBRARY: readonly Overload[] = [
  ...parsers("quantity", "isQuantity", toQuantity),
  global("quantity", [NUMBER], ([text]) => toQuantity(text)),
  global("isQuantity", [NUMBER], ([text]) => !isCelError(toQuantity(text))),
  ...comparisons(QUANTITY, (a, b) => order(a.nanos, b.nanos)),
  ...[method, global].map((define) => define("sign", [QUANTITY], ([{ nanos }]) => BigInt(order(nanos, 0n)))),
  method("add", [QUANTITY, AMOUNT], ([{ nanos }, amount]) => new Quantity(nanos + amount)),
  method("sub", [QUANTITY, AMOUNT], ([{ nanos }, amount]) => new Quantity(nanos - amount)),
  method("isInteger", [QUANTITY], ([{ nanos }]) => isInt64(nanos)),
  method("asInteger", [QUANTITY], ([{ nanos, text }]) =>
    isInt64(nanos) ? nanos / NANO : celError(`the quantity ${quoted(text)} is not an int`),
  ),
  method("asApproximateFloat", [QUANTITY], ([{ nanos }]) => Number(decimal(nanos))),
];

function toQuantity(text: string): Result {
  const nanos = parseQuantity(text);
  return nanos === undefined ? celError(`${quoted(text)} is not a quantity`) : new Quantity(nanos, text);
}

function isInt64(nanos: bigint): boolean {
  return nanos % NANO === 0n && BigInt.asIntN(64, nanos / NANO) === nanos / NANO;
}

function decimal(nanos: bigint): string {
  if (nanos < 0n) return `-${decimal(-nanos)}`;
  const fraction = String(nanos % NANO)
    .padStart(9, "0")
    .replace(/0+$/, "");
  return `${nanos / NANO}${fraction && `.${fraction}`}`;
}
