import type { JsonMap } from "@kready/basics";

/** When everything in the samples happened. */
export const AT = "2026-01-01T00:00:00Z";

/** A running Pod of about 2 kB, as `kubectl get -o json` prints it. */
export function pod(index: number): JsonMap {
  const name = `web-5d9c7b6f4-${index.toString(36)}`;
  const image = "images.example.com/shop/web:1.42.0";
  const mounts = [{ name: "token", mountPath: "/var/run/secrets/kubernetes.io/serviceaccount", readOnly: true }];
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: {
      name,
      namespace: `team-${index % 50}`,
      uid: `00000000-0000-4000-8000-${String(index).padStart(12, "0")}`,
      resourceVersion: String(1000 + index),
      creationTimestamp: AT,
      labels: { app: "web", "pod-template-hash": "5d9c7b6f4" },
      ownerReferences: [
        { apiVersion: "apps/v1", kind: "ReplicaSet", name: "web-5d9c7b6f4", uid: "set", controller: true },
      ],
    },
    spec: {
      nodeName: `node-${index % 5000}`,
      restartPolicy: "Always",
      dnsPolicy: "ClusterFirst",
      serviceAccountName: "default",
      containers: [
        {
          name: "web",
          image,
          ports: [{ containerPort: 8080, protocol: "TCP" }],
          env: [{ name: "LOG_LEVEL", value: "info" }],
          resources: { requests: { cpu: "100m", memory: "128Mi" }, limits: { memory: "256Mi" } },
          readinessProbe: { httpGet: { path: "/healthz", port: 8080 }, periodSeconds: 10 },
          volumeMounts: mounts,
        },
      ],
      volumes: [{ name: "token", projected: { sources: [{ serviceAccountToken: { path: "token" } }] } }],
    },
    status: {
      phase: "Running",
      podIP: `10.${index >> 16}.${(index >> 8) & 255}.${index & 255}`,
      startTime: AT,
      conditions: ["PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"].map(
        (type) => ({
          type,
          status: "True",
          lastProbeTime: null,
          lastTransitionTime: AT,
        }),
      ),
      containerStatuses: [
        {
          name: "web",
          image,
          imageID: image,
          ready: true,
          started: true,
          restartCount: 0,
          state: { running: { startedAt: AT } },
        },
      ],
    },
  };
}

/** The definition of `widget`'s kind. It has no status subresource, so that one request makes a ready object. */
export const WIDGET_CRD = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.example.com" },
  spec: {
    group: "example.com",
    names: { kind: "Widget", plural: "widgets" },
    scope: "Namespaced",
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
};

/** The status of a widget. */
export function widgetStatus(ready: boolean, message = "Reconciled"): JsonMap {
  return {
    conditions: [
      { type: "Ready", status: ready ? "True" : "Unknown", reason: "Reconciled", message, lastTransitionTime: AT },
    ],
  };
}

/** A custom resource of about 1 kB once it is stored. */
export function widget(index: number, ready: boolean): JsonMap {
  return {
    apiVersion: "example.com/v1",
    kind: "Widget",
    metadata: { name: `widget-${index}`, labels: { app: "bench" } },
    spec: { size: index, note: "x".repeat(400) },
    status: widgetStatus(ready),
  };
}
