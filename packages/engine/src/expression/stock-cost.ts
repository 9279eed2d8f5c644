import { isCelList, type Value } from "./cel.ts";
import { chargeForText, type Meter, stepsToRead, toJson } from "./values.ts";

type Charge = (args: readonly Value[], meter: Meter) => void;

/** What any call costs, since the library finds its overload by a search. */
const CALL_STEPS = 1;

/** What a call costs that takes or makes a time or a duration, or takes another object. */
const OBJECT_STEPS = 16;

/** What one use of `Intl` costs, for a number's format and for a time zone. */
const FORMAT_STEPS = 75;
const TIME_ZONE_STEPS = 600;

/** What the CEL library's slower functions cost, beyond reading their arguments. */
const CHARGES: Readonly<Record<string, Charge>> = {
  "strings.quote": ([text], meter) => meter.spend(16 * stepsToRead(text)),
  bytes: ([text], meter) => meter.spend(2 * stepsToRead(text)),
  trim: ([text], meter) => meter.spend(2 * stepsToRead(text)),
  format([text, values], meter) {
    meter.spend(16 * stepsToRead(text) + FORMAT_STEPS * (1 + (isCelList(values) ? values.size : 0)));
    // `%x` takes a text apart byte by byte.
    chargeForText(toJson(values, meter), { spend: (steps) => meter.spend(16 * steps) });
  },
};

/** Charges beforehand for a call of the CEL library. */
export function stockCost(name: string): Charge {
  const extra = Object.hasOwn(CHARGES, name) ? CHARGES[name] : undefined;
  const makesTime = name === "timestamp" || name === "duration";
  return (args, meter) => {
    meter.spend(makesTime || typeof args[0] === "object" ? OBJECT_STEPS : CALL_STEPS);
    const namesTimeZone = name.startsWith("get") && args.length > 1;
    if (namesTimeZone) meter.spend(TIME_ZONE_STEPS);
    extra?.(args, meter);
  };
}
