import type { Deploy } from "./deploy.ts";
import {
  asking,
  container,
  daemonSet,
  database,
  deployment,
  folder,
  job,
  mounting,
  NEEDS_DATABASE,
  PROBED,
  SERVE,
  SERVER,
  statefulSet,
} from "./manifests.ts";

const LATE_CRASH = deployment(container("sleep 5; echo the licence has expired; exit 2"));
const SET_CRASH = statefulSet(container("sleep 3; echo the journal is corrupt; exit 5"));

/** Broken deploys whose containers end, or fail their probes. */
export const CRASHING: readonly Deploy[] = [
  {
    name: "exit-1",
    what: "It exits at once with code 1",
    objects: [deployment(container("echo cannot reach the database; exit 1"))],
    fault: { cause: /exited with code 1/, log: /cannot reach the database/ },
  },
  {
    name: "exit-0",
    what: "It exits at once with code 0",
    objects: [deployment(container("echo nothing to serve"))],
    fault: { cause: /exited with code 0/, log: /nothing to serve/ },
  },
  {
    name: "late-crash",
    what: "It crashes after 5 s",
    objects: [LATE_CRASH],
    fault: { cause: /exited with code 2/, log: /the licence has expired/ },
  },
  {
    name: "probed-crash",
    what: "It passes its probe, and crashes after 7 s",
    objects: [deployment(container(`(${SERVE}) & sleep 7; echo lost the lease; exit 8`, PROBED))],
    fault: { cause: /exited with code 8/, log: /lost the lease/, passesWait: true },
  },
  {
    name: "bad-upgrade",
    what: "An upgrade crashes",
    before: [deployment(container(SERVE))],
    objects: [deployment(container("sleep 2; echo unknown column; exit 3"))],
    fault: { cause: /exited with code 3/, log: /unknown column/ },
  },
  {
    name: "no-program",
    what: "The command is not in the image",
    objects: [deployment({ ...SERVER, command: ["/app/server"] })],
    fault: { cause: /\/app\/server/ },
  },
  {
    name: "no-memory",
    what: "It outgrows its memory limit",
    objects: [deployment(container("sleep 1; exec tail /dev/zero", { resources: { limits: { memory: "32Mi" } } }))],
    fault: { cause: /memory|code 137/ },
  },
  {
    name: "bad-init",
    what: "An init container fails",
    objects: [
      deployment(SERVER, { initContainers: [container("echo migration 12 failed; exit 4", { name: "migrate" })] }),
    ],
    fault: { cause: /migrate.*exited with code 4/, log: /migration 12 failed/ },
  },
  {
    name: "bad-sidecar",
    what: "A second container crashes",
    objects: [
      deployment(SERVER, { containers: [SERVER, container("sleep 4; echo no upstream; exit 9", { name: "proxy" })] }),
    ],
    fault: { cause: /proxy.*exited with code 9/, log: /no upstream/ },
  },
  {
    name: "bad-database",
    what: "It crashes because its database does",
    objects: [
      deployment(...mounting(folder("bad-database"), NEEDS_DATABASE, PROBED)),
      database(container("echo no space left; exit 10", PROBED)),
    ],
    fault: { cause: /exited with code 10/, log: /no space left/ },
  },
  {
    name: "bad-probe",
    what: "The readiness probe gets a 404",
    objects: [deployment(container(SERVE, { readinessProbe: asking({ path: "/healthz" }) }))],
    fault: { cause: /statuscode: 404/ },
  },
  {
    name: "bad-startup",
    what: "The startup probe has a wrong port",
    objects: [deployment({ ...SERVER, startupProbe: asking({ port: 8081 }, { periodSeconds: 5 }) })],
    fault: { cause: /8081.*refused/ },
  },
  {
    name: "live-port",
    what: "The liveness probe has a wrong port",
    objects: [deployment({ ...SERVER, livenessProbe: asking({ port: 8081 }, { initialDelaySeconds: 15 }) })],
    fault: { cause: /8081.*refused/ },
  },
  {
    name: "live-path",
    what: "The liveness probe has a wrong path",
    objects: [deployment(container(SERVE, { livenessProbe: asking({ path: "/livez" }, {}) }))],
    fault: { cause: /statuscode: 404/ },
  },
  {
    name: "live-scheme",
    what: "The liveness probe has a wrong scheme",
    objects: [deployment({ ...SERVER, livenessProbe: asking({ scheme: "HTTPS" }, { initialDelaySeconds: 5 }) })],
    fault: { cause: /https:/ },
  },
  {
    name: "live-too-soon",
    what: "The liveness probe kills it while it starts",
    objects: [
      deployment(container(`sleep 45; ${SERVE}`, { ...PROBED, livenessProbe: asking({}, { periodSeconds: 5 }) })),
    ],
    fault: { cause: /initialDelaySeconds|startupProbe/ },
  },
  {
    name: "set-crash",
    what: "StatefulSet: it crashes after 3 s",
    objects: [SET_CRASH],
    fault: { cause: /exited with code 5/, log: /the journal is corrupt/ },
  },
  {
    name: "daemon-crash",
    what: "DaemonSet: it exits after 1 s",
    objects: [daemonSet(container("sleep 1; echo no such device; exit 6"))],
    fault: { cause: /exited with code 6/, log: /no such device/ },
  },
  {
    name: "job-fails",
    what: "Job: it fails",
    objects: [job(container("echo duplicate key; exit 7"))],
    fault: { cause: /exited with code 7/, log: /duplicate key/ },
  },
  {
    name: "job-too-slow",
    what: "Job: it runs past its deadline",
    objects: [job(container("exec sleep 999"), {}, { activeDeadlineSeconds: 20 })],
    fault: { cause: /deadline/i },
  },
];

/** So many Pods at once that the kubelet reports late. */
const CROWD = [deployment(container("exit 1"), {}, { replicas: 12 })];

/** Crashes that an overloaded kubelet reports only after the settling time. */
export const STARVED: readonly Deploy[] = [
  {
    name: "starved-crash",
    what: "It crashes after 5 s, on an overloaded node",
    objects: [LATE_CRASH],
    neighbours: CROWD,
    fault: { cause: /exited with code 2/ },
  },
  {
    name: "starved-set",
    what: "StatefulSet: it crashes after 3 s, on an overloaded node",
    objects: [SET_CRASH],
    neighbours: CROWD,
    fault: { cause: /exited with code 5/ },
  },
];
