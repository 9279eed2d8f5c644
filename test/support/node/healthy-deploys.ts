import type { Deploy } from "./deploy.ts";
import {
  asking,
  claiming,
  container,
  daemonSet,
  database,
  deployment,
  folder,
  job,
  mounting,
  NEEDS_DATABASE,
  object,
  PROBED,
  quota,
  SERVE,
  SERVER,
  service,
  statefulSet,
  template,
  volume,
} from "./manifests.ts";

const NEXT = container(`true; ${SERVE}`, PROBED);
const failing = (times: number, then: string): string =>
  `echo >>/files/runs; [ $(wc -l </files/runs) -gt ${times} ] || exit 1; ${then}`;
const [RETRYING, EMPTY] = mounting({ emptyDir: {} }, failing(2, "true"), { name: "migrate" });

/** Healthy deploys that come up as they should. */
export const PLAIN: readonly Deploy[] = [
  { name: "plain", what: "No probe", objects: [deployment(container(SERVE))] },
  { name: "probed", what: "A probe and a Service", objects: [deployment(SERVER), service()] },
  { name: "upgrade", what: "An upgrade", before: [deployment(SERVER)], objects: [deployment(NEXT)] },
  { name: "set", what: "StatefulSet", objects: [statefulSet(SERVER)] },
  { name: "daemon", what: "DaemonSet with no probe", objects: [daemonSet(container(SERVE))] },
  { name: "job", what: "Job", objects: [job(container("echo done"))] },
];

/** Healthy deploys that look broken, for a time or in some way. */
export const AWKWARD: readonly Deploy[] = [
  {
    name: "slow-database",
    what: "It restarts while its database takes 100 s",
    objects: [
      deployment(...mounting(folder("slow-database"), NEEDS_DATABASE, PROBED)),
      database(
        ...mounting(folder("slow-database"), `sleep 100; touch /files/up; ${SERVE}`, {
          ...PROBED,
          startupProbe: asking({}, { periodSeconds: 5, failureThreshold: 60 }),
        }),
      ),
    ],
    warns: true,
  },
  {
    name: "slow-start",
    what: "It starts in 120 s, as its startup probe allows",
    objects: [
      deployment(
        container(`sleep 120; ${SERVE}`, {
          ...PROBED,
          startupProbe: asking({}, { failureThreshold: 30 }),
          livenessProbe: asking(),
        }),
      ),
    ],
  },
  {
    name: "slow",
    what: "Its readiness probe fails for 60 s first",
    objects: [deployment(container(`sleep 60; ${SERVE}`, PROBED))],
  },
  {
    name: "slow-init",
    what: "An init container takes 100 s",
    objects: [deployment(SERVER, { initContainers: [container("sleep 100", { name: "migrate" })] })],
  },
  {
    name: "crashed-once",
    what: "It crashes once",
    objects: [deployment(...mounting({ emptyDir: {} }, failing(1, SERVE)))],
    warns: true,
  },
  {
    name: "crashed-thrice",
    what: "It crashes three times",
    objects: [deployment(...mounting({ emptyDir: {} }, failing(3, SERVE), PROBED))],
    warns: true,
  },
  {
    name: "init-retried",
    what: "An init container fails twice",
    objects: [deployment(SERVER, { initContainers: [RETRYING], ...EMPTY })],
    warns: true,
  },
  {
    name: "late-secret",
    what: "A variable's Secret comes 20 s late",
    objects: [deployment({ ...SERVER, envFrom: [{ secretRef: { name: "login" } }] })],
    late: [object("v1", "Secret", "login")],
  },
  {
    name: "late-config-map",
    what: "A volume's ConfigMap comes 20 s late",
    objects: [deployment(...mounting({ configMap: { name: "settings" } }))],
    late: [object("v1", "ConfigMap", "settings", { data: { mode: "live" } })],
  },
  {
    name: "late-volume",
    what: "A claim's volume comes 20 s late",
    objects: claiming("late-volume"),
    late: [volume("late-volume", "1Gi")],
  },
  {
    name: "late-quota",
    what: "The quota is raised 20 s late",
    before: [quota(0)],
    objects: [deployment(SERVER)],
    late: [quota(5)],
  },
  {
    name: "late-priority",
    what: "StatefulSet: its PriorityClass comes 20 s late",
    objects: [statefulSet(SERVER, { priorityClassName: "late-priority" })],
    late: [object("scheduling.k8s.io/v1", "PriorityClass", "late-priority", { value: 0 })],
  },
  {
    name: "live-late",
    what: "Its only probe is for liveness, after 20 s",
    objects: [deployment(container(SERVE, { livenessProbe: asking({}, { initialDelaySeconds: 20 }) }))],
  },
  {
    name: "recreate",
    what: "The old Pod takes 30 s to go first",
    before: [deployment(SERVER, { terminationGracePeriodSeconds: 30 }, { strategy: { type: "Recreate" } })],
    objects: [deployment(NEXT, {}, { strategy: { type: "Recreate" } })],
  },
  {
    name: "undeclared",
    what: "Its Service leads to a port that it does not declare",
    objects: [deployment(container(SERVE)), service({ targetPort: 8080 })],
  },
  {
    name: "idle",
    what: "It is scaled to zero, and has a Service",
    objects: [deployment(SERVER, {}, { replicas: 0 }), service()],
  },
  {
    name: "cron-service",
    what: "A Service is for a CronJob's Pods",
    objects: [
      object("batch/v1", "CronJob", "web", {
        spec: {
          schedule: "0 0 29 2 *",
          jobTemplate: { spec: { template: template(SERVER, { restartPolicy: "Never" }) } },
        },
      }),
      service(),
    ],
  },
  {
    name: "daemon-no-nodes",
    what: "DaemonSet: it selects no node",
    objects: [daemonSet(SERVER, { nodeSelector: { pool: "gpu" } })],
    warns: true,
  },
  {
    name: "job-retried",
    what: "Job: it fails once",
    objects: [job(...mounting(folder("job-retried"), failing(1, "echo done")), { backoffLimit: 2 })],
  },
  {
    name: "job-collected",
    what: "Job: it is deleted as soon as it is done",
    objects: [job(container("echo done"), {}, { ttlSecondsAfterFinished: 0 })],
  },
];
