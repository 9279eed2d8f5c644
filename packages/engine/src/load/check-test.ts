import { asList, asMap, isMap, type JsonMap } from "@kready/basics";
import type { DocumentCheck } from "./document-check.ts";
import type { Path } from "./locator.ts";

/** Checks that each case of a HealthPolicyTest has an object, a real time and something to expect. */
export function checkTest(check: DocumentCheck): void {
  // Places are numbered as `singleCases` gives the cases.
  let count = 0;
  asList(check.at(["cases"])).forEach((item, index) => {
    if (!isMap(item)) return;
    const path = ["cases", index];
    const steps = asList(item.steps).map(asMap);
    const places = "steps" in item ? steps.map((_, place) => [...path, "steps", place]) : [path];
    for (const place of places) check.remember(`cases.${count++}`, place);
    checkTime(check, item, path);
    if ("expect" in item === "steps" in item)
      check.report("missing-key", 'a case needs either "expect" or "steps"', path);
    if ("steps" in item) checkSteps(check, item, path);
    else if ("object" in item === "file" in item)
      check.report("missing-key", 'a case needs either "object" or "file"', path);
  });
}

function checkSteps(check: DocumentCheck, item: JsonMap, path: Path): void {
  if ("file" in item) check.report("bad-value", 'a case with "steps" holds its object, and takes no "file"', path);
  let latest = Date.parse(String(item.now));
  asList(item.steps).forEach((given, index) => {
    const [step, at] = [asMap(given), [...path, "steps", index]];
    checkTime(check, step, at);
    if (index === 0 && !("object" in step || "object" in item))
      check.report("missing-key", 'the first step needs an "object", unless its case has one', at);
    if (step.now === undefined) return;
    const time = Date.parse(String(step.now));
    if (time < latest) check.report("bad-value", "now is earlier than in the step before", [...at, "now"]);
    latest = time;
  });
}

function checkTime(check: DocumentCheck, { now }: JsonMap, path: Path): void {
  if (typeof now === "string" && !(/(Z|[+-]\d\d:\d\d)$/.test(now) && Date.parse(now) >= 0)) {
    check.report("bad-value", "now must be a time such as 2026-01-01T12:00:00Z", [...path, "now"]);
  }
}
