/** Compares an `observedGeneration` with the object's generation. Gives `undefined` when either is not a number. */
export function freshnessOf(observed: unknown, generation: unknown): "stale" | "current" | undefined {
  const seen = numberOf(observed);
  const wanted = seen === undefined ? undefined : numberOf(generation);
  if (seen === undefined || wanted === undefined) return undefined;
  return seen < wanted ? "stale" : "current";
}

function numberOf(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "bigint" || (typeof value === "string" && /^\d+$/.test(value)) ? Number(value) : undefined;
}
