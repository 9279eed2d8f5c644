// The pieces that the deploys are made of. The node has one image, and no DNS.

/** A script that serves port 8080. */
export const SERVE = "echo ok >/tmp/index.html; exec httpd -f -p 8080 -h /tmp";

/** A probe that asks the server, with time enough for an emulated processor. */
export const asking = (request: object = {}, settings: object = { periodSeconds: 3 }): object => ({
  httpGet: { path: "/", port: 8080, ...request },
  timeoutSeconds: 5,
  ...settings,
});

/** What a container that serves declares. */
export const PROBED = { readinessProbe: asking(), ports: [{ name: "http", containerPort: 8080 }] };

/** A container that runs a script. */
export const container = (script: string, more: object = {}): object => ({
  name: "app",
  image: "lab.invalid/busybox:1",
  command: ["sh", "-c", script],
  ...more,
});

/** A container that serves, and has a probe. */
export const SERVER = container(SERVE, PROBED);

/** The template of a Pod with one container. */
export const template = (app: object, pod: object = {}, labels: object = { app: "web" }): object => ({
  metadata: { labels },
  spec: { terminationGracePeriodSeconds: 1, dnsPolicy: "Default", containers: [app], ...pod },
});

/** Any object. */
export const object = (apiVersion: string, kind: string, name: string, rest: object = {}): object => ({
  apiVersion,
  kind,
  metadata: { name },
  ...rest,
});

const workload =
  (kind: string, name: string) =>
  (app: object, pod: object = {}, spec: object = {}): object =>
    object("apps/v1", kind, name, {
      spec: { selector: { matchLabels: { app: name } }, template: template(app, pod, { app: name }), ...spec },
    });

/** Workloads of one container, with more for the Pod's spec and for their own. */
export const [deployment, statefulSet, daemonSet, database] = [
  workload("Deployment", "web"),
  workload("StatefulSet", "web"),
  workload("DaemonSet", "web"),
  workload("StatefulSet", "db"),
];

/** A Job that tries once, unless its spec says otherwise. */
export const job = (app: object, pod: object = {}, spec: object = {}): object =>
  object("batch/v1", "Job", "web", {
    spec: { backoffLimit: 0, template: template(app, { restartPolicy: "Never", ...pod }), ...spec },
  });

/** A Service whose port 80 leads to the server, but for what is given. */
export const service = (port: object = {}, selector: object = { app: "web" }): object =>
  object("v1", "Service", "web", { spec: { selector, ports: [{ port: 80, targetPort: "http", ...port }] } });

/** A container with a volume at `/files`, and the Pod's part of that. */
export const mounting = (volume: object, script = SERVE, more: object = {}): [object, object] => [
  container(script, { volumeMounts: [{ name: "files", mountPath: "/files" }], ...more }),
  { volumes: [{ name: "files", ...volume }] },
];

/** A folder of the node's, by which Pods tell each other how far they are. */
export const folder = (name: string): object => ({ hostPath: { path: `/tmp/${name}`, type: "DirectoryOrCreate" } });

/** A script that crashes until a database has left its mark in the folder. */
export const NEEDS_DATABASE = `[ -f /files/up ] || { echo the database refuses connections; exit 1; }; ${SERVE}`;

/** A quota of so many Pods. */
export const quota = (pods: number): object =>
  object("v1", "ResourceQuota", "few", { spec: { hard: { pods: `${pods}` } } });

/** The spec of a claim for 1 GiB. */
export const claimOf = (storageClassName: string): object => ({
  accessModes: ["ReadWriteOnce"],
  storageClassName,
  resources: { requests: { storage: "1Gi" } },
});

/** A claim with no class, which only the volume of that name can meet, and a Deployment that mounts it. */
export const claiming = (volume: string): object[] => [
  object("v1", "PersistentVolumeClaim", "data", { spec: { ...claimOf(""), selector: { matchLabels: { volume } } } }),
  deployment(...mounting({ persistentVolumeClaim: { claimName: "data" } })),
];

/** A volume made by hand. Like all that has no namespace, it must have its deploy's name to be recorded. */
export const volume = (name: string, storage: string): object =>
  object("v1", "PersistentVolume", name, {
    metadata: { name, labels: { volume: name } },
    spec: { accessModes: ["ReadWriteOnce"], capacity: { storage }, ...folder(name) },
  });
