const QUANTITY = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const DECIMAL_EXPONENTS: Readonly<Record<string, number>> = {
  n: -9,
  u: -6,
  m: -3,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
  P: 15,
  E: 18,
};

/** The most characters in a quantity, and its greatest exponent. They keep the arithmetic on it quick. */
const MAX_DIGITS = 1000;

/** Nano-units in one unit. */
export const NANO = 1_000_000_000n;

/** Kubernetes caps a quantity that has a binary suffix at the largest int64. */
const LARGEST_BINARY = (2n ** 63n - 1n) * NANO;

/**
 * A Kubernetes quantity such as `500m`, `1.5Gi` or `1e3` in nano-units, or undefined if the text is not one.
 * As in Kubernetes, what is finer than a nano-unit is rounded away from zero.
 */
export function parseQuantity(text: string): bigint | undefined {
  const match = text.length <= MAX_DIGITS ? QUANTITY.exec(text) : null;
  if (match === null) return undefined;
  const [, sign, whole = "", fraction = "", binary, decimal = "", exponent = "0"] = match;
  if (whole + fraction === "" || Math.abs(Number(exponent)) > MAX_DIGITS) return undefined;

  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? "KMGTPE".indexOf(binary) + 1 : 0);
  const shift = 9 - fraction.length + (DECIMAL_EXPONENTS[decimal] ?? Number(exponent));
  const scale = 10n ** BigInt(Math.abs(shift));
  const size = shift >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  const capped = binary && size > LARGEST_BINARY ? LARGEST_BINARY : size;
  return sign === "-" ? -capped : capped;
}
