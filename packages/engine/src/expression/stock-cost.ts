import { isCelList, type Value } from "./cel.ts";
import { chargeForText, type Meter, stepsToRead, toJson } from "./values.ts";

type Charge = (args: readonly Value[], meter: Meter) => void;

/** What one use of `Intl` costs, for a time zone or a number's format. */
const INTL_STEPS = 50;

/** What the CEL library's slower functions cost, beyond reading their arguments. */
const CHARGES: Readonly<Record<string, Charge>> = {
  "strings.quote": ([text], meter) => meter.spend(16 * stepsToRead(text)),
  bytes: ([text], meter) => meter.spend(2 * stepsToRead(text)),
  format([text, values], meter) {
    meter.spend(16 * stepsToRead(text) + INTL_STEPS * (isCelList(values) ? values.size : 0));
    // `%x` takes a text apart byte by byte.
    chargeForText(toJson(values, meter), { spend: (steps) => meter.spend(16 * steps) });
  },
};

/** Charges beforehand for a call of the CEL library. */
export function stockCost(name: string): Charge {
  const extra = Object.hasOwn(CHARGES, name) ? CHARGES[name] : undefined;
  const makesTime = name === "timestamp" || name === "duration";
  return (args, meter) => {
    if (makesTime || typeof args[0] === "object") meter.spend(2);
    const namesTimeZone = name.startsWith("get") && args.length > 1;
    if (namesTimeZone) meter.spend(INTL_STEPS);
    extra?.(args, meter);
  };
}
