const UNITS: Readonly<Record<string, number>> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ms: 1,
  s: 1e3,
  m: 6e4,
  h: 36e5,
};
// Escaped, since one character beyond ASCII makes V8 hold the whole bundle in two bytes a character.
const PART = /(\d+(?:\.\d*)?|\.\d+)(ns|us|\u00b5s|\u03bcs|ms|s|m|h)/gy;

/** Milliseconds from a Go duration such as `90s` or `1h30m`. Gives `undefined` when it is malformed. */
export function parseDuration(text: string): number | undefined {
  const unsigned = text.replace(/^[-+]/, "");
  if (unsigned === "0") return 0;
  const parts = [...unsigned.matchAll(PART)];
  if (unsigned === "" || parts.map(([all]) => all).join("") !== unsigned) return undefined;
  const total = parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * (UNITS[unit as string] as number), 0);
  return text.startsWith("-") ? -total : total;
}

/** Milliseconds as a short Go duration. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds > 0 && milliseconds < 1000) return `${Math.round(milliseconds)}ms`;
  const total = Math.floor(milliseconds / 1000);
  const parts = { h: Math.floor(total / 3600), m: Math.floor(total / 60) % 60, s: total % 60 };
  const written = Object.entries(parts).map(([unit, amount]) => (amount > 0 ? `${amount}${unit}` : ""));
  return written.join("") || "0s";
}
