// Each expression in cel-cases.txt is evaluated here, and the API server's own CEL must give the same value or fail too.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { isCelError, isCelList, isCelMap } from "../../packages/engine/src/expression/cel.ts";
import { checkNames } from "../../packages/engine/src/expression/check-names.ts";
import { Budget, compileExpression } from "../../packages/engine/src/expression/compile.ts";
import { canRunPlane, sharedPlane } from "../support/shared-plane.ts";

const CASES = readFileSync(new URL("cel-cases.txt", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => line !== "" && !line.startsWith("#"));

const evaluate = (source) =>
  compileExpression(source, { variable: () => undefined, function: () => undefined })(new Budget());

function literal(value) {
  if (isCelList(value)) return `[${Array.from(value, literal)}]`;
  if (isCelMap(value)) return `{${Array.from(value, (entry) => entry.map(literal).join(": "))}}`;
  if (typeof value === "number") return value.toExponential();
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** Holds for a ConfigMap of another name, or if the server's value is ours. Where ours is an error, it cannot hold. */
function validation(source, index) {
  const ours = evaluate(source);
  const agrees = isCelError(ours) ? `size([${source}]) == 0` : `dyn(${source}) == ${literal(ours)}`;
  return { expression: `object.metadata.name != 'case-${index}' || ${agrees}`, message: "another value" };
}

describe.skipIf(!canRunPlane())("beside the API server's own CEL", () => {
  const plane = sharedPlane();
  const serverSays = (index) =>
    plane.api("POST", "/api/v1/namespaces/default/configmaps?dryRun=All", { metadata: { name: `case-${index}` } }).then(
      () => "the same value",
      ({ message }) => (/resulted in error/.test(message) ? "an error" : message),
    );

  beforeAll(async () => {
    const head = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name: "cel" } };
    const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] }];
    const control = { expression: "object.metadata.name != 'case-control'", message: "another value" };
    const validations = [...CASES.map(validation), control];
    await plane.apply([
      { ...head, kind: "ValidatingAdmissionPolicy", spec: { matchConstraints: { resourceRules }, validations } },
      { ...head, kind: "ValidatingAdmissionPolicyBinding", spec: { policyName: "cel", validationActions: ["Deny"] } },
    ]);
    for (const deadline = Date.now() + 60_000; !(await serverSays("control")).includes("another value"); ) {
      if (Date.now() > deadline) throw new Error("the policy did not come into force");
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });

  test.each(CASES.map((source, index) => [source, index]))("%s", async (source, index) => {
    expect(checkNames(source, "expression", { variables: [], namespaces: {}, functions: {} }).problems).toEqual([]);
    const ours = evaluate(source);
    expect(await serverSays(index), String(ours?.message ?? literal(ours))).toBe(
      isCelError(ours) ? "an error" : "the same value",
    );
  });
});
