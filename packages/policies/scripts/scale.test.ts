import { cached } from "@kready/basics";
import { createEngine } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { expect, test } from "vitest";

const engine = createEngine({ layers: [builtinPolicies] });
const AT = "2026-01-01T00:00:00Z";
const LATER = "2026-01-01T00:30:00Z";
const GATEWAY_API = "gateway.networking.k8s.io/v1";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(`app-${index}`, index));
const conditions = (status, ...types) => types.map((type) => ({ type, status, lastTransitionTime: AT }));
const object = (apiVersion, kind, name, { metadata = {}, ...fields } = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "shop", uid: name, creationTimestamp: AT, ...metadata },
  ...fields,
});
const template = (app, ports = [{ containerPort: 80 }]) => ({
  metadata: { labels: { app } },
  spec: { containers: [{ name: "app", image: "shop/app:1", ports }] },
});
const pod = (name, app, { owner, ports } = {}) =>
  object("v1", "Pod", name, {
    metadata: { labels: { app }, ownerReferences: owner && [{ kind: owner, name: app, uid: app }] },
    spec: template(app, ports).spec,
    status: { phase: "Running", conditions: conditions("True", "Ready") },
  });
const service = (name, ports = [{ port: 80 }]) =>
  object("v1", "Service", name, { spec: { selector: { app: name }, ports } });
const slice = (name) =>
  object("discovery.k8s.io/v1", "EndpointSlice", name, {
    metadata: { labels: { "kubernetes.io/service-name": name } },
    endpoints: [{ conditions: { ready: true } }],
  });
const backends = (count) => times(count, (name) => [service(name), slice(name), pod(name, name)]).flat();
const manyPorts = (count, firstOfPod = 1000) => [
  service(
    "web",
    times(count, (name, index) => ({ name, port: 1000 + index })),
  ),
  slice("web"),
  pod("web", "web", { ports: times(count, (name, index) => ({ name, containerPort: firstOfPod + index })) }),
];
const toService = (name) => ({ name, port: 80 });
const toPort = (_, index) => ({ name: "web", port: 1000 + index });
const ingress = (count, backend = toService) =>
  object("networking.k8s.io/v1", "Ingress", "front", {
    spec: {
      tls: backend === toService ? times(count, (secretName) => ({ secretName })) : [],
      rules: times(count, backend).map(({ name, port }) => ({
        http: { paths: [{ backend: { service: { name, port: { number: port } } } }] },
      })),
    },
    status: { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } },
  });
const gateway = (name, listeners) =>
  object(GATEWAY_API, "Gateway", name, {
    spec: { gatewayClassName: "edge", listeners: times(listeners, (each) => ({ name: each, port: 80 })) },
    status: {
      conditions: conditions("True", "Accepted", "Programmed"),
      listeners: times(listeners, (each) => ({ name: each, conditions: conditions("True", "Accepted", "Programmed") })),
    },
  });
const route = (parentRefs, count, backend = toService) =>
  object(GATEWAY_API, "HTTPRoute", "front", {
    spec: { parentRefs, rules: times(count, backend).map((each) => ({ backendRefs: [each] })) },
    status: { parents: parentRefs.map((parentRef) => ({ parentRef, conditions: conditions("True", "Accepted") })) },
  });
const refusals = (count, kind) =>
  times(count, (name) =>
    object("v1", "Event", name, {
      ...{ type: "Warning", reason: "FailedCreate", message: "exceeded quota", lastTimestamp: LATER },
      involvedObject: { kind, name: "web" },
    }),
  );
const shortOfPods = (apiVersion, kind, status) => (count) => [
  object(apiVersion, kind, "web", {
    spec: {
      replicas: count + 1,
      parallelism: count + 1,
      completions: count + 1,
      selector: { matchLabels: { app: "web" } },
    },
    status: { observedGeneration: 1, ...status(count) },
  }),
  ...times(count, (name) => pod(name, "web", { owner: kind })),
  ...refusals(count, kind),
];

/** The verdict on the first object, and its own steps. The others are found by kind and name, as a store finds them. */
function judge([first, ...others]) {
  const index = new Map();
  for (const each of others) {
    const { name, labels = {} } = each.metadata;
    for (const key of ["", name, ...Object.entries(labels).map((pair) => pair.join("="))])
      cached(index, `${each.kind} ${key}`, () => []).push(each);
  }
  const related = ({ kind, name, selector = "" }) =>
    index.get(`${kind} ${name ?? (/^[^=,]+=[^,]+$/.test(selector) ? selector : "")}`) ?? [];
  let steps = 0;
  const charge = (spent) => {
    steps = spent;
  };
  const { status, reason, warnings = [] } = engine.evaluate(first, { related, charge, now: new Date(LATER) });
  return {
    steps,
    verdict: [status, ...(reason === "RuleError" ? [reason] : []), ...warnings.map((each) => each.reason)].join(" "),
  };
}

test.each([
  [
    "an Ingress's backends and Secrets",
    "Ready",
    (n) => [ingress(n), ...backends(n), ...times(n, (name) => object("v1", "Secret", name))],
  ],
  [
    "an Ingress's promised Secrets",
    "Ready",
    (n) => [
      ingress(n),
      ...backends(n),
      ...times(n, (secretName) => object("cert-manager.io/v1", "Certificate", secretName, { spec: { secretName } })),
    ],
  ],
  ["a route's backends", "Ready", (n) => [route([{ name: "edge" }], n), gateway("edge", 1), ...backends(n)]],
  ["an Ingress's ports of one Service", "Ready", (n) => [ingress(n, toPort), ...manyPorts(n)]],
  [
    "a route's ports of one Service",
    "Ready",
    (n) => [route([{ name: "edge" }], n, toPort), gateway("edge", 1), ...manyPorts(n)],
  ],
  [
    "a CronJob's Jobs",
    "Degraded",
    (n) => [
      object("batch/v1", "CronJob", "web", { status: { lastScheduleTime: AT } }),
      ...times(n, (name, index) =>
        object("batch/v1", "Job", name, {
          metadata: {
            ownerReferences: [{ name: "web", uid: "web" }],
            creationTimestamp: new Date(index * 1000).toISOString(),
          },
          status: { conditions: conditions("True", "Failed") },
        }),
      ),
    ],
  ],
  [
    "a configuration's webhooks",
    "Ready",
    (n) => [
      object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "checks", {
        webhooks: times(n, (name) => ({ name, clientConfig: { service: { namespace: "shop", name } } })),
      }),
      ...times(n, slice),
    ],
  ],
  ["a Service's ports", "Ready", (n) => manyPorts(n)],
  ["a Service's stray ports", "Degraded", (n) => manyPorts(n, 5000)],
  ["a Service's Pods", "Ready", (n) => [service("web"), ...times(n, (name) => pod(name, "web"))]],
  ["a Service's neighbours", "Ready NoPods", (n) => [service("web"), ...backends(n)]],
  [
    "a claim's volumes",
    "Progressing",
    (n) => [
      object("v1", "PersistentVolumeClaim", "data", {
        spec: { selector: { matchLabels: { disk: "fast" } }, resources: { requests: { storage: "1Gi" } } },
        status: { phase: "Pending" },
      }),
      ...times(n, (name) =>
        object("v1", "PersistentVolume", name, {
          metadata: { labels: { disk: "fast" } },
          spec: { capacity: { storage: "1Gi" } },
        }),
      ),
    ],
  ],
  [
    "a starting Pod's ConfigMaps and Secrets",
    "Progressing",
    (n) => [
      object("v1", "Pod", "web", {
        spec: {
          nodeName: "node",
          volumes: times(n, (name) => [{ configMap: { name } }, { secret: { secretName: name } }]).flat(),
        },
        status: { phase: "Pending" },
      }),
      ...times(n, (name) => [object("v1", "ConfigMap", name), object("v1", "Secret", name)]).flat(),
    ],
  ],
  [
    "an unscheduled Pod's claims",
    "Progressing",
    (n) => [
      object("v1", "Pod", "web", {
        spec: { volumes: times(n, (claimName) => ({ persistentVolumeClaim: { claimName } })) },
        status: {
          phase: "Pending",
          conditions: [
            { type: "PodScheduled", status: "False", message: "pod has unbound immediate PersistentVolumeClaims" },
          ],
        },
      }),
      ...times(n, (name) => object("v1", "PersistentVolumeClaim", name, { status: { phase: "Bound" } })),
    ],
  ],
  ["a StatefulSet's Pods and Events", "Degraded", shortOfPods("apps/v1", "StatefulSet", (replicas) => ({ replicas }))],
  [
    "a DaemonSet's Pods and Events",
    "Degraded",
    shortOfPods("apps/v1", "DaemonSet", (n) => ({ desiredNumberScheduled: n + 1 })),
  ],
  ["a Job's Pods and Events", "Degraded", shortOfPods("batch/v1", "Job", (active) => ({ active }))],
])("ten times %s take about ten times the steps", (_, verdict, make) => {
  const [few, many] = [judge(make(100)), judge(make(1000))];
  expect([few.verdict, many.verdict]).toEqual([verdict, verdict]);
  expect(few.steps).toBeGreaterThan(100);
  expect(many.steps / few.steps).toBeLessThan(12);
});

test("a route with the most parents, and a Gateway with the most listeners, that the API allows are judged", () => {
  const gateways = times(32, (name) => gateway(name, 64));
  const parents = times(32, (name) => ({ name, sectionName: "app-63" }));
  const edge = object(GATEWAY_API, "GatewayClass", "edge", { status: { conditions: conditions("True", "Accepted") } });
  expect(judge([route(parents, 256), ...gateways, edge, ...backends(256)]).verdict).toBe("Ready");
  expect(judge([gateways[0], edge]).verdict).toBe("Ready");
});
