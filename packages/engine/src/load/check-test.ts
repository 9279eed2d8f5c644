import { asList, isMap } from "@kready/basics";
import type { DocumentCheck } from "./document-check.ts";

/** Checks what the schema of a HealthPolicyTest cannot. */
export function checkTest(check: DocumentCheck): void {
  asList(check.at(["cases"])).forEach((item, index) => {
    if (!isMap(item)) return;
    check.remember(`cases.${index}`, ["cases", index]);
    if ("object" in item === "file" in item) {
      check.report("missing-key", 'a case needs either "object" or "file"', ["cases", index]);
    }
    if (typeof item.now === "string" && !(/(Z|[+-]\d\d:\d\d)$/.test(item.now) && Date.parse(item.now) >= 0)) {
      check.report("bad-value", "now must be a time such as 2026-01-01T12:00:00Z", ["cases", index, "now"]);
    }
  });
}
