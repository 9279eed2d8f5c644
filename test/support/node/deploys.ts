/** A deploy to try on the real node. */
export interface Deploy {
  /** Also the name of its namespace. */
  readonly name: string;
  readonly what: string;
  /** Applied and ready beforehand. */
  readonly before?: readonly object[];
  readonly objects: readonly object[];
  /** The objects are waited for, but never reach the cluster. */
  readonly unapplied?: boolean;
  /** How it is broken. A healthy deploy has none. */
  readonly fault?: {
    /** What the progress must say. */
    readonly progress: RegExp;
    /** What the first write to the cluster that shows it has in its JSON. */
    readonly evidence: RegExp;
    /** What the whole output must say too, where that is more. */
    readonly log?: RegExp;
    /** It is only a warning, so it passes without `--strict`. */
    readonly warning?: boolean;
  };
  /** It is healthy now, but has a warning to show for how it got there. */
  readonly warns?: boolean;
  /** Made at the same moment in another namespace, to overload the node. No other deploy can share the node with them. */
  readonly neighbours?: readonly object[];
}

const IMAGE = "lab.invalid/busybox:1";
const SERVE = "echo ok >/tmp/index.html; exec httpd -f -p 8080 -h /tmp";
const probeOf = (path: string): object => ({
  readinessProbe: { httpGet: { path, port: 8080 }, periodSeconds: 3, timeoutSeconds: 5 },
});
const PROBED = { ...probeOf("/"), ports: [{ name: "http", containerPort: 8080 }] };

const container = (script: string, more: object = {}): object => ({
  name: "app",
  image: IMAGE,
  command: ["sh", "-c", script],
  ...more,
});
const template = (app: object, more: object = {}): object => ({
  metadata: { labels: { app: "web" } },
  spec: { terminationGracePeriodSeconds: 1, dnsPolicy: "Default", containers: [app], ...more },
});
const object = (apiVersion: string, kind: string, name: string, rest: object): object => ({
  apiVersion,
  kind,
  metadata: { name },
  ...rest,
});
const workload =
  (kind: string) =>
  (app: object, pod: object = {}, spec: object = {}): object =>
    object("apps/v1", kind, "web", {
      spec: { selector: { matchLabels: { app: "web" } }, template: template(app, pod), ...spec },
    });
const [deployment, statefulSet, daemonSet] = [workload("Deployment"), workload("StatefulSet"), workload("DaemonSet")];
const job = (script: string): object =>
  object("batch/v1", "Job", "web", {
    spec: { backoffLimit: 0, template: template(container(script), { restartPolicy: "Never" }) },
  });
const service = (app: string, targetPort: string): object =>
  object("v1", "Service", "web", { spec: { selector: { app }, ports: [{ port: 80, targetPort }] } });
const mounting = (volume: object, script = SERVE): [object, object] => [
  container(script, { volumeMounts: [{ name: "files", mountPath: "/files" }] }),
  { volumes: [{ name: "files", ...volume }] },
];
const NO_PODS = object("v1", "ResourceQuota", "none", { spec: { hard: { pods: "0" } } });
const SERVER = container(SERVE, PROBED);

/** A server, and a Service whose port 80 leads to it and whose port 81 leads nowhere. */
export const SERVED: readonly object[] = [
  deployment(SERVER),
  object("v1", "Service", "web", {
    spec: {
      selector: { app: "web" },
      ports: [
        { name: "right", port: 80, targetPort: "http" },
        { name: "wrong", port: 81, targetPort: 8081 },
      ],
    },
  }),
];

const CLAIM = {
  accessModes: ["ReadWriteOnce"],
  storageClassName: "fast-ssd",
  resources: { requests: { storage: "1Gi" } },
};

const BROKEN: readonly Deploy[] = [
  {
    name: "exit-1",
    what: "Deployment: exits at once with code 1",
    objects: [deployment(container("echo cannot reach the database; exit 1"))],
    fault: { progress: /exited with code 1/, evidence: /"exitCode":1/, log: /cannot reach the database/ },
  },
  {
    name: "exit-0",
    what: "Deployment: exits at once with code 0",
    objects: [deployment(container("echo nothing to serve"))],
    fault: { progress: /exited with code 0/, evidence: /"exitCode":0/, log: /nothing to serve/ },
  },
  {
    name: "late-crash",
    what: "Deployment: crashes after 5 s",
    objects: [deployment(container("sleep 5; echo the licence has expired; exit 2"))],
    fault: { progress: /exited with code 2/, evidence: /"exitCode":2/, log: /the licence has expired/ },
  },
  {
    name: "bad-upgrade",
    what: "Deployment: an upgrade that crashes",
    before: [deployment(container(SERVE))],
    objects: [deployment(container("sleep 2; echo unknown column; exit 3"))],
    fault: { progress: /exited with code 3/, evidence: /"exitCode":3/, log: /unknown column/ },
  },
  {
    name: "bad-image",
    what: "Deployment: an upgrade to an image that is not there",
    before: [deployment(SERVER)],
    objects: [deployment({ ...SERVER, image: "lab.invalid/busybox:2" })],
    fault: { progress: /busybox:2.*pull.*the old version still serves/, evidence: /ErrImagePull/ },
  },
  {
    name: "bad-probe",
    what: "Deployment: the probe gets a 404",
    objects: [deployment(container(SERVE, probeOf("/healthz")))],
    fault: { progress: /statuscode: 404/, evidence: /statuscode: 404/ },
  },
  {
    name: "no-config-map",
    what: "Deployment: a volume's ConfigMap is missing",
    objects: [deployment(...mounting({ configMap: { name: "settings" } }))],
    fault: { progress: /ConfigMap settings/, evidence: /FailedMount/ },
  },
  {
    name: "no-secret",
    what: "Deployment: a variable's Secret is missing",
    objects: [deployment(container(SERVE, { envFrom: [{ secretRef: { name: "login" } }] }))],
    fault: { progress: /secret "login" not found/, evidence: /CreateContainerConfigError/ },
  },
  {
    name: "bad-init",
    what: "Deployment: an init container fails",
    objects: [
      deployment(SERVER, { initContainers: [container("echo migration 12 failed; exit 4", { name: "migrate" })] }),
    ],
    fault: { progress: /migrate.*exited with code 4/, evidence: /"exitCode":4/, log: /migration 12 failed/ },
  },
  {
    name: "too-large",
    what: "Deployment: no node is large enough",
    objects: [deployment(container(SERVE, { resources: { requests: { cpu: "64" } } }))],
    fault: { progress: /Insufficient cpu/, evidence: /Insufficient cpu/ },
  },
  {
    name: "bad-selector",
    what: "Deployment: its Service selects no Pod",
    objects: [deployment(SERVER), service("wbe", "http")],
    fault: { progress: /No Pod has the labels app=wbe; Deployment web has app=web/, evidence: /"kind":"Deployment"/ },
  },
  {
    name: "bad-port",
    what: "Deployment: its Service names a port that no Pod has",
    objects: [deployment(SERVER), service("web", "htpp")],
    fault: { progress: /port named htpp/, evidence: /"containerPort":8080/ },
  },
  {
    name: "not-applied",
    what: "Deployment: the new version was never applied",
    before: [deployment(SERVER)],
    objects: [deployment({ ...SERVER, image: "lab.invalid/busybox:2" })],
    unapplied: true,
    fault: {
      progress: /busybox:1 in the cluster, but .*busybox:2/,
      evidence: /"Ready","status":"True"|"availableReplicas":1/,
    },
  },
  {
    name: "set-crash",
    what: "StatefulSet: crashes after 3 s",
    objects: [statefulSet(container("sleep 3; echo the journal is corrupt; exit 5"))],
    fault: { progress: /exited with code 5/, evidence: /"exitCode":5/, log: /the journal is corrupt/ },
  },
  {
    name: "set-no-class",
    what: "StatefulSet: its StorageClass is missing",
    objects: [statefulSet(SERVER, {}, { volumeClaimTemplates: [{ metadata: { name: "data" }, spec: CLAIM }] })],
    fault: { progress: /StorageClass fast-ssd does not exist/, evidence: /ProvisioningFailed/ },
  },
  {
    name: "set-quota",
    what: "StatefulSet: a quota refuses its Pod",
    before: [NO_PODS],
    objects: [statefulSet(SERVER)],
    fault: { progress: /exceeded quota: none/, evidence: /exceeded quota/ },
  },
  {
    name: "daemon-crash",
    what: "DaemonSet: exits after 1 s",
    objects: [daemonSet(container("sleep 1; echo no such device; exit 6"))],
    fault: { progress: /exited with code 6/, evidence: /"exitCode":6/, log: /no such device/ },
  },
  {
    name: "daemon-no-secret",
    what: "DaemonSet: a volume's Secret is missing",
    objects: [daemonSet(...mounting({ secret: { secretName: "tls" } }))],
    fault: { progress: /Secret tls/, evidence: /FailedMount/ },
  },
  {
    name: "daemon-no-nodes",
    what: "DaemonSet: selects no node",
    objects: [daemonSet(SERVER, { nodeSelector: { pool: "gpu" } })],
    fault: { progress: /No node matches/, evidence: /"observedGeneration":1/, warning: true },
  },
  {
    name: "job-fails",
    what: "Job: fails",
    objects: [job("echo duplicate key; exit 7")],
    fault: { progress: /exited with code 7/, evidence: /"exitCode":7/, log: /duplicate key/ },
  },
  {
    name: "job-quota",
    what: "Job: a quota refuses its Pod",
    before: [NO_PODS],
    objects: [job("true")],
    fault: { progress: /exceeded quota: none/, evidence: /exceeded quota/ },
  },
];

const HEALTHY: readonly Deploy[] = [
  { name: "plain", what: "Deployment: no probe", objects: [deployment(container(SERVE))] },
  { name: "probed", what: "Deployment: a probe and a Service", objects: [deployment(SERVER), service("web", "http")] },
  {
    name: "slow",
    what: "Deployment: its probe fails for 8 s first",
    objects: [deployment(container(`sleep 8; ${SERVE}`, PROBED))],
  },
  {
    name: "upgrade",
    what: "Deployment: an upgrade",
    before: [deployment(SERVER)],
    objects: [deployment(container(`true; ${SERVE}`, PROBED))],
  },
  {
    name: "configured",
    what: "Deployment: a volume from a ConfigMap",
    objects: [
      object("v1", "ConfigMap", "settings", { data: { mode: "live" } }),
      deployment(...mounting({ configMap: { name: "settings" } })),
    ],
  },
  {
    name: "idle",
    what: "Deployment: scaled to zero, with a Service",
    objects: [deployment(SERVER, {}, { replicas: 0 }), service("web", "http")],
  },
  { name: "set", what: "StatefulSet", objects: [statefulSet(SERVER)] },
  { name: "daemon", what: "DaemonSet: no probe", objects: [daemonSet(container(SERVE))] },
  { name: "job", what: "Job", objects: [job("echo done")] },
  {
    name: "crashed-once",
    what: "Deployment: crashes once, and then serves",
    objects: [
      deployment(...mounting({ emptyDir: {} }, `[ -f /files/ran ] || { touch /files/ran; exit 1; }; ${SERVE}`)),
    ],
    warns: true,
  },
];

/** Every deploy, the broken ones first. */
export const DEPLOYS: readonly Deploy[] = [...BROKEN, ...HEALTHY];

/** So many Pods at once that the kubelet reports late. */
const CROWD = [deployment(container("exit 1"), {}, { replicas: 12 })];

/** Crashes that an overloaded kubelet reports only after the settling time. */
export const STARVED: readonly Deploy[] = [
  {
    name: "starved-crash",
    what: "Deployment: crashes after 5 s, on an overloaded node",
    objects: [deployment(container("sleep 5; echo the licence has expired; exit 2"))],
    neighbours: CROWD,
    fault: { progress: /exited with code 2/, evidence: /"exitCode":2/ },
  },
  {
    name: "starved-set",
    what: "StatefulSet: crashes after 3 s, on an overloaded node",
    objects: [statefulSet(container("sleep 3; echo the journal is corrupt; exit 5"))],
    neighbours: CROWD,
    fault: { progress: /exited with code 5/, evidence: /"exitCode":5/ },
  },
];
