import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run-kready.ts";

/** The tutorial's CRD, of Database in db.example.com. */
export const CRD = readFileSync(join(ROOT, "examples/tutorial/crd.yaml"), "utf8");

/** A Database. */
export const database = (status, metadata = {}) => ({
  apiVersion: "db.example.com/v1",
  kind: "Database",
  metadata: { name: "orders", ...metadata },
  status,
});

/** The text of a policy, by default for Database. */
export const policyOf = (name, spec) =>
  JSON.stringify({
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name },
    spec: { match: [{ group: "db.example.com", kind: "Database" }], ...spec },
  });

/** A policy whose rules stand on lines 7 and 8. */
export const POLICY = `apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: database}
spec:
  match: [{group: db.example.com, kind: Database}]
  rules:
    - {name: broken, when: "isTrue('Broken')", status: Degraded}
    - {name: serving, when: "status.?phase.orValue('') == 'Running' && !isFalse('Ready')", status: Ready}
`;

/** The text of a test whose cases stand one to a line, from line 4. */
export const testOf = (...cases) =>
  `apiVersion: kready/v1\nkind: HealthPolicyTest\ncases:\n${cases.map((each) => `  - ${JSON.stringify(each)}\n`).join("")}`;

/** Several objects as one YAML file. */
export const documents = (...objects) => objects.map((each) => JSON.stringify(each)).join("\n---\n");

/** The text of each file under a folder, by its path. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [path.slice(folder.length + 1).replaceAll("\\", "/"), readFileSync(path, "utf8")]),
  );
