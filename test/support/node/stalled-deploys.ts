import type { Deploy } from "./deploy.ts";
import {
  claiming,
  claimOf,
  container,
  daemonSet,
  deployment,
  job,
  mounting,
  object,
  quota,
  SERVE,
  SERVER,
  statefulSet,
  volume,
} from "./manifests.ts";

const APART = {
  podAntiAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: [
      { labelSelector: { matchLabels: { app: "web" } }, topologyKey: "kubernetes.io/hostname" },
    ],
  },
};
const SETTINGS = object("v1", "ConfigMap", "settings", { data: { mode: "live" } });
const FROM_KEY = { name: "URL", valueFrom: { configMapKeyRef: { name: "settings", key: "url" } } };

const DEPLOYS: readonly Deploy[] = [
  {
    name: "not-applied",
    what: "A new image was never applied",
    before: [deployment(SERVER)],
    objects: [deployment({ ...SERVER, image: "lab.invalid/busybox:2" })],
    unapplied: true,
    fault: { cause: /busybox:1 in the cluster, but .*busybox:2/, lasts: true },
  },
  {
    name: "not-removed",
    what: "A variable's removal was never applied",
    before: [deployment({ ...SERVER, env: [{ name: "DEBUG", value: "1" }] })],
    objects: [deployment(SERVER)],
    unapplied: true,
    fault: { cause: /env/, lasts: true },
  },
  {
    name: "init-hangs",
    what: "An init container never ends",
    objects: [deployment(SERVER, { initContainers: [container("echo waiting; exec sleep 9999", { name: "await" })] })],
    fault: { cause: /await/, lasts: true },
  },
  {
    name: "bad-image",
    what: "An upgrade's image is not there",
    before: [deployment(SERVER)],
    objects: [deployment({ ...SERVER, image: "lab.invalid/busybox:2" })],
    fault: { cause: /busybox:2.*pull.*the old version still serves/ },
  },
  {
    name: "bad-image-name",
    what: "The image's name is malformed",
    objects: [deployment({ ...SERVER, image: "lab.invalid/BusyBox:1" })],
    fault: { cause: /BusyBox/ },
  },
  {
    name: "no-config-map",
    what: "A volume's ConfigMap is missing",
    objects: [deployment(...mounting({ configMap: { name: "settings" } }))],
    fault: { cause: /ConfigMap settings/ },
  },
  {
    name: "no-secret",
    what: "A variable's Secret is missing",
    objects: [deployment(container(SERVE, { envFrom: [{ secretRef: { name: "login" } }] }))],
    fault: { cause: /secret "login" not found/ },
  },
  {
    name: "no-key",
    what: "A ConfigMap lacks a variable's key",
    objects: [SETTINGS, deployment(container(SERVE, { env: [FROM_KEY] }))],
    fault: { cause: /key url/ },
  },
  {
    name: "as-root",
    what: "The image runs as root, which the Pod forbids",
    objects: [deployment(SERVER, { securityContext: { runAsNonRoot: true } })],
    fault: { cause: /runAsNonRoot/ },
  },
  {
    name: "over-limit",
    what: "A LimitRange refuses the Pod",
    before: [
      object("v1", "LimitRange", "small", { spec: { limits: [{ type: "Container", max: { memory: "64Mi" } }] } }),
    ],
    objects: [deployment({ ...SERVER, resources: { limits: { memory: "1Gi" } } })],
    fault: { cause: /maximum memory usage/ },
  },
  {
    name: "too-large",
    what: "No node is large enough",
    objects: [deployment(container(SERVE, { resources: { requests: { cpu: "64" } } }))],
    fault: { cause: /Insufficient cpu/ },
  },
  {
    name: "no-pool",
    what: "No node has the label",
    objects: [deployment(SERVER, { nodeSelector: { pool: "web" } })],
    fault: { cause: /affinity\/selector/ },
  },
  {
    name: "too-few-nodes",
    what: "Two replicas must not share the one node",
    objects: [deployment(container(SERVE), { affinity: APART }, { replicas: 2 })],
    fault: { cause: /anti-affinity/ },
  },
  {
    name: "small-volume",
    what: "The only volume is too small for the claim",
    objects: [volume("small-volume", "100Mi"), ...claiming("small-volume")],
    fault: { cause: /100Mi/ },
  },
  {
    name: "set-no-class",
    what: "StatefulSet: its StorageClass is missing",
    objects: [
      statefulSet(SERVER, {}, { volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claimOf("fast-ssd") }] }),
    ],
    fault: { cause: /StorageClass fast-ssd does not exist/ },
  },
  {
    name: "set-quota",
    what: "StatefulSet: a quota refuses its Pod",
    before: [quota(0)],
    objects: [statefulSet(SERVER)],
    fault: { cause: /exceeded quota: few/ },
  },
  {
    name: "daemon-no-secret",
    what: "DaemonSet: a volume's Secret is missing",
    objects: [daemonSet(...mounting({ secret: { secretName: "tls" } }))],
    fault: { cause: /Secret tls/ },
  },
  {
    name: "job-quota",
    what: "Job: a quota refuses its Pod",
    before: [quota(0)],
    objects: [job(container("true"))],
    fault: { cause: /exceeded quota: few/ },
  },
];

/** Broken deploys whose new containers never come to run. */
export const STALLED: readonly Deploy[] = DEPLOYS.map((deploy) => ({ ...deploy, idle: true }));
