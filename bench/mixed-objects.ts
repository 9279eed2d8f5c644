import { asMap, type JsonMap } from "@kready/basics";
import { AT, pod, widget } from "./samples.ts";

const isTrue = (type: string, reason: string, message: string): JsonMap => ({
  ...{ type, status: "True", reason, message },
  lastTransitionTime: AT,
});

/** Healthy objects of nine kinds, as `kubectl get -o json` prints them. Each ten are one application. */
export function mixedObjects(count: number): JsonMap[] {
  return Array.from({ length: count / 10 }, (_, index) => application(index)).flat();
}

function application(index: number): JsonMap[] {
  const [name, set] = [`web-${index}`, `web-${index}-5d9c7b6f4`];
  const labels = { app: name };
  const host = `${name}.example.com`;
  const object = (type: string, own: string, { metadata, ...fields }: JsonMap): JsonMap => {
    const [apiVersion, kind] = type.split(" ");
    const identity = { name: own, namespace: `team-${index % 50}`, uid: `${kind}-${own}`, labels };
    const versions = { resourceVersion: String(1000 + index), generation: 1, creationTimestamp: AT };
    return { ...fields, apiVersion, kind, metadata: { ...identity, ...versions, ...asMap(metadata) } };
  };
  const ownedBy = (kind: string, owner: string): JsonMap => ({
    ownerReferences: [{ apiVersion: "apps/v1", kind, name: owner, uid: `${kind}-${owner}`, controller: true }],
  });
  const template = { metadata: { labels }, spec: { ...asMap(pod(index).spec), nodeName: undefined } };
  const spec = { replicas: 2, selector: { matchLabels: labels }, template };
  const counts = { observedGeneration: 1, replicas: 2, readyReplicas: 2, availableReplicas: 2 };
  const annotations = { "deployment.kubernetes.io/revision": "1" };
  const backend = { service: { name, port: { number: 80 } } };
  return [
    object("apps/v1 Deployment", name, {
      metadata: { annotations },
      spec: { ...spec, progressDeadlineSeconds: 600, strategy: { type: "RollingUpdate" } },
      status: {
        ...counts,
        updatedReplicas: 2,
        conditions: [
          isTrue("Available", "MinimumReplicasAvailable", "Deployment has minimum availability."),
          isTrue("Progressing", "NewReplicaSetAvailable", `ReplicaSet "${set}" has successfully progressed.`),
        ],
      },
    }),
    object("apps/v1 ReplicaSet", set, {
      metadata: { annotations, ...ownedBy("Deployment", name) },
      spec,
      status: counts,
    }),
    ...[0, 1].map((each) =>
      object("v1 Pod", `${set}-${each}`, { ...pod(2 * index + each), metadata: ownedBy("ReplicaSet", set) }),
    ),
    object("v1 Service", name, {
      spec: { type: "ClusterIP", selector: labels, ports: [{ port: 80, targetPort: 8080, protocol: "TCP" }] },
      status: { loadBalancer: {} },
    }),
    object("v1 ConfigMap", name, { data: { LOG_LEVEL: "info", PUBLIC_URL: `https://${host}` } }),
    object("networking.k8s.io/v1 Ingress", name, {
      spec: {
        ingressClassName: "nginx",
        tls: [{ hosts: [host], secretName: name }],
        rules: [{ host, http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }],
      },
      status: { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } },
    }),
    object("batch/v1 Job", `${name}-migrate`, {
      spec: { completions: 1, backoffLimit: 6, template: { spec: { ...template.spec, restartPolicy: "Never" } } },
      status: { succeeded: 1, completionTime: AT, conditions: [isTrue("Complete", "CompletionsReached", "Done")] },
    }),
    object("cert-manager.io/v1 Certificate", name, {
      spec: { secretName: name, dnsNames: [host], issuerRef: { kind: "ClusterIssuer", name: "public" } },
      status: { notAfter: "2126-01-01T00:00:00Z", conditions: [isTrue("Ready", "Ready", "It is up to date")] },
    }),
    object("example.com/v1 Widget", name, { ...widget(index, true), metadata: {} }),
  ];
}
