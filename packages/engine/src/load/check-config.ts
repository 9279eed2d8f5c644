import { asList, asMap, asText, parseDuration } from "@kready/basics";
import { OBJECT_FUNCTIONS, OBJECT_VARIABLES } from "../expression/vocabulary.ts";
import type { DocumentCheck } from "./document-check.ts";

const DURATIONS = ["timeout", "requestTimeout", "settle", "stableFor", "degradedFor"];

/** What git would take for an option, or for a command to run. */
const NO_ADDRESS = /^\s*(-|(ext|fd)::)|\p{Cc}/iu;
const LEAVES_SOURCE = /^\/|(^|\/)\.\.(\/|$)|[\\\p{Cc}]/u;

/** Checks what a Config's schema cannot say. No message quotes `git`, which may hold a credential. */
export function checkConfig(check: DocumentCheck): void {
  check.remember("kind", ["kind"]);
  check.uniqueNames(["spec", "sources"], "source");
  asList(check.at(["spec", "sources"])).forEach((source, index) => {
    const { git, path } = asMap(source);
    const at = ["spec", "sources", index];
    check.remember(`sources.${index}`, at);
    if (NO_ADDRESS.test(asText(git)))
      check.report("bad-value", "git must be a repository's URL or path", [...at, "git"]);
    if (LEAVES_SOURCE.test(asText(path))) {
      check.report("bad-value", "path must be a folder inside the source, such as policies/prod", [...at, "path"]);
    }
  });
  for (const name of DURATIONS) {
    const path = ["spec", "defaults", name];
    const value = check.at(path);
    if (typeof value !== "string" && typeof value !== "number") continue;
    const milliseconds = parseDuration(String(value).trim());
    if (milliseconds === undefined || (milliseconds < 0 && name !== "timeout")) {
      check.report("bad-value", `${name} must be a duration with a unit, such as 90s or 5m, not "${value}"`, path);
    }
  }
  const words = { variables: OBJECT_VARIABLES, functions: OBJECT_FUNCTIONS, namespaces: {} };
  for (const index of asList(check.at(["spec", "defaults", "require"])).keys()) {
    check.cel(["spec", "defaults", "require", index], "expression", words);
  }
}
