import { expect, test } from "vitest";
import { outOfDate } from "./out-of-date.ts";

const of = (spec, rest = {}) => ({ apiVersion: "v1", kind: "Pod", spec, ...rest });
const app = (fields) => ({ containers: [{ name: "app", ...fields }] });
const messages = (declared, live) => outOfDate(declared, live).map(({ message }) => message);

test.each([
  ["a default", app({}), app({ imagePullPolicy: "Always" })],
  ["an added list item", app({}), { containers: [{ name: "proxy" }, { name: "app" }] }],
  [
    "another spelling of a quantity",
    app({ resources: { limits: { cpu: 0.5, memory: "1024Mi" } } }),
    app({ resources: { limits: { cpu: "500m", memory: "1Gi" } } }),
  ],
  ["another spelling of a duration", { renewBefore: "1h" }, { renewBefore: "1h0m0s" }],
  ["a probe's zero", app({ readinessProbe: { periodSeconds: 0 } }), app({ readinessProbe: { periodSeconds: 10 } })],
  ["a bare quantity", app({ resources: { limits: { cpu: "1.0" } } }), app({ resources: { limits: { cpu: "1" } } })],
  ["replicas", { replicas: 1 }, { replicas: 5 }],
  ["a zero that the server leaves out", { paused: false, volumes: [], selector: {}, x: null }, {}],
  [
    "what is left to the cluster",
    { clusterIP: "", ports: [{ nodePort: 0 }] },
    { clusterIP: "10.96.0.9", ports: [{ nodePort: 30001 }] },
  ],
])("%s does not count", (_, declared, live) => {
  expect(messages(of(declared, { status: { phase: "New" } }), of(live))).toEqual([]);
});

test.each([
  [
    app({ image: "web:2" }),
    app({ image: "web:1" }),
    "spec.containers[app].image is web:1 in the cluster, but web:2 in the manifest",
  ],
  [
    app({ env: [{ name: "KEY", value: "1.10" }] }),
    app({ env: [{ name: "KEY", value: "1.1" }] }),
    "spec.containers[app].env[KEY].value differs from the manifest",
  ],
  [
    app({ env: [{ name: "NEW", value: "x" }] }),
    app({}),
    "spec.containers[app].env[NEW] is in the manifest, but not in the cluster",
  ],
  [app({ args: ["a", "b"] }), app({ args: ["b", "a"] }), "spec.containers[app].args[1] differs from the manifest"],
  [{ suspend: false }, { suspend: true }, "spec.suspend is true in the cluster, but false in the manifest"],
  [{ release: "1.10" }, { release: "1.1" }, "spec.release differs from the manifest"],
  [
    app({ securityContext: { allowPrivilegeEscalation: false } }),
    app({}),
    "spec.containers[app].securityContext.allowPrivilegeEscalation is in the manifest, but not in the cluster",
  ],
  [{ version: "1.10" }, { version: "1.1" }, "spec.version differs from the manifest"],
])("%j is out of date against %j", (declared, live, message) => {
  expect(messages(of(declared), of(live))).toEqual([message]);
});

test("under another version, only the fields that both have count", () => {
  const declared = of({ max: 5, oldName: 1 }, { apiVersion: "v1beta1" });
  expect(messages(declared, of({ max: 5, newName: 1 }))).toEqual([]);
  expect(messages(declared, of({ max: 3, newName: 1 }))).toEqual(["spec.max differs from the manifest"]);
});

test("a ConfigMap's data counts, and a Secret's does not", () => {
  const holding = (kind, value) => ({ apiVersion: "v1", kind, data: { key: value } });
  expect(messages(holding("ConfigMap", "new"), holding("ConfigMap", "old"))).toEqual([
    "data.key differs from the manifest",
  ]);
  expect(messages({ ...holding("Secret", "new"), stringData: { a: "b" } }, holding("Secret", "old"))).toEqual([]);
});
