import { once } from "node:events";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { condition, crdOf, custom, jobNamed, workload } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { requireProgram } from "../../support/programs.ts";
import { folderWith } from "../../support/run-kready.ts";
import { outputOf } from "../../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const app = (container = {}, { pod, spec, annotations, labels } = {}) => ({
  ...workload("Deployment", undefined, "", {
    selector: { matchLabels: { app: "web" } },
    template: {
      metadata: { labels: { app: "web" }, annotations },
      spec: { containers: [{ name: "app", image: "shop/web:1", ...container }], ...pod },
    },
    ...spec,
  }),
  metadata: { labels },
});
const env = (values) => app({ env: Object.entries(values).map(([name, value]) => ({ name, value })) });
const volume = (source) => app({}, { pod: { volumes: [{ name: "files", ...source }] } });
const replicas = (count) => app({}, { spec: { replicas: count } });
const of = (apiVersion, kind, rest) => ({ apiVersion, kind, ...rest });
const netpol = (spec) => of("networking.k8s.io/v1", "NetworkPolicy", { spec: { podSelector: {}, ...spec } });
const settings = (data) => of("v1", "ConfigMap", { data });
const service = (spec) => of("v1", "Service", { spec: { ports: [{ port: 80 }], ...spec } });
const widget = (spec) => custom("Widget", undefined, "", { spec });
const cpu = (amount) => ({ resources: { requests: { cpu: amount } } });
const ADMITTED = { labels: { admit: "yes" } };

/** What was applied, and the manifest that has not been. */
const UNAPPLIED = {
  image: [app(), app({ image: "shop/web:2" })],
  "image-beside-admission": [app({}, ADMITTED), app({ image: "shop/web:2" }, ADMITTED)],
  "new-variable": [env({ A: "1" }), env({ A: "1", B: "2" })],
  "changed-variable": [env({ A: "1.1" }), env({ A: "1.10" })],
  "removed-variable": [env({ A: "1", B: "2" }), env({ A: "1" })],
  "all-variables-removed": [env({ A: "1" }), app()],
  "removed-argument": [app({ args: ["a", "b"] }), app({ args: ["a"] })],
  "reordered-arguments": [app({ args: ["a", "b"] }), app({ args: ["b", "a"] })],
  "removed-probe": [app({ livenessProbe: { tcpSocket: { port: 1 } } }), app()],
  replicas: [replicas(1), replicas(3)],
  "empty-dir": [volume({ hostPath: { path: "/x" } }), volume({ emptyDir: {} })],
  "empty-resources": [app(cpu("1")), app({ resources: {} })],
  "empty-selector": [netpol({ podSelector: { matchLabels: { a: "b" } } }), netpol({})],
  "empty-list": [netpol({ ingress: [{ ports: [{ port: 80 }] }] }), netpol({ ingress: [] })],
  "changed-key": [settings({ a: "1" }), settings({ a: "2" })],
  "new-key": [settings({ a: "1" }), settings({ a: "1", b: "" })],
  "removed-key": [settings({ a: "1", b: "2" }), settings({ a: "1" })],
  "target-port": [service({ ports: [{ port: 80, targetPort: 1 }] }), service({ ports: [{ port: 80, targetPort: 2 }] })],
  "custom-field": [widget({ size: 1 }), widget({ size: 2 })],
};

/** Manifests that have been applied, though the cluster has them otherwise. */
const APPLIED = {
  defaults: app({ readinessProbe: { tcpSocket: { port: 1 }, periodSeconds: 0 } }, { spec: { strategy: {} } }),
  zeros: app({ stdin: false, env: [{ name: "A", value: "" }] }, { pod: { volumes: [], nodeSelector: {} } }),
  nulls: app({ resources: null }, { spec: { replicas: null } }),
  quantities: app({ resources: { requests: { cpu: 0.0625, memory: "1.1Gi" }, limits: { memory: "2048Mi" } } }),
  "field-sources": app({
    env: [
      { name: "CORES", valueFrom: { resourceFieldRef: { resource: "limits.cpu", divisor: "1000m" } } },
      { name: "BYTES", valueFrom: { resourceFieldRef: { resource: "limits.memory", divisor: "0" } } },
      { name: "NODE", valueFrom: { fieldRef: { apiVersion: "", fieldPath: "spec.nodeName" } } },
    ],
  }),
  "two-protocols": app({ ports: [{ containerPort: 53, protocol: "UDP" }, { containerPort: 53 }] }),
  "left-to-the-cluster": service({ type: "NodePort", clusterIP: "", ports: [{ port: 80, nodePort: 0 }] }),
  dropped: service({ sessionAffinity: "None", sessionAffinityConfig: { clientIP: { timeoutSeconds: 60 } } }),
  alias: of("v1", "Service", {
    spec: { type: "ExternalName", externalName: "localhost", internalTrafficPolicy: "Cluster" },
  }),
  "managed-by": app({}, { labels: { "app.kubernetes.io/managed-by": "helm" } }),
  admitted: app(cpu("10m"), { ...ADMITTED, pod: { tolerations: [{ key: "own", operator: "Exists" }] } }),
  scaled: replicas(1),
  "taken-over": app({}, { spec: { paused: true, minReadySeconds: 1 } }),
  secret: of("v1", "Secret", { stringData: { password: "hunter2" } }),
};

/** What was applied, and what the same source gives the next time. */
const RENDERED_AGAIN = {
  checksum: ["1", "2"].map((sum) => app({}, { annotations: { "checksum/secret": sum } })),
  placeholder: [app(), app({ image: ["shop/web:$", "{TAG}"].join("") })],
};

const named = (cases, version) =>
  Object.entries(cases).map(([name, versions]) => {
    const object = [versions].flat().at(version);
    return { ...object, metadata: { ...object.metadata, name } };
  });
const yamlOf = (objects) => objects.map((object) => `---\n${JSON.stringify(object)}\n`).join("");
const chartOf = (text) =>
  folderWith({ "Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}", "templates/all.yaml": text });

describe.skipIf(!canRunPlane("helm"))("manifests beside the cluster", () => {
  const plane = sharedPlane();
  const helm = (...args) =>
    outputOf(requireProgram("helm"), args, { env: { HOME: plane.dir, KUBECONFIG: plane.kubeconfig } });
  const kubectl = (verb) => async (text, namespace) =>
    expect(await plane.kubectl([...verb.split(" "), "-n", namespace, "-f", "-"], text)).toMatchObject({ code: 0 });
  const install = (flag) => (text, namespace) => helm("install", "shop", chartOf(text), "-n", namespace, flag);

  /** A webhook that does to workloads what registries' mirrors, meshes and Autopilot do. */
  beforeAll(async () => {
    const server = createServer(plane.authority.server(), async (request, response) => {
      const { uid, object } = (await json(request)).request;
      const { spec } = object.spec.template;
      const [first] = spec.containers;
      const image = `mirror.example.com/${first.image}@sha256:${"a".repeat(64)}`;
      const changed = {
        containers: [
          { ...first, image, ...cpu("250m") },
          { name: "proxy", image: "proxy:1" },
        ],
        tolerations: [{ key: "arch", operator: "Exists" }, ...(spec.tolerations ?? [])],
      };
      const annotations = { ...object.metadata.annotations, "autopilot.gke.io/resource-adjustment": "{}" };
      const patch = [
        { op: "add", path: "/spec/template/spec", value: { ...spec, ...changed } },
        { op: "add", path: "/metadata/annotations", value: annotations },
      ];
      const answer = { uid, allowed: true, patchType: "JSONPatch", patch: btoa(JSON.stringify(patch)) };
      response.end(JSON.stringify({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response: answer }));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    const webhook = {
      ...{ name: "rewrite.example.com", admissionReviewVersions: ["v1"], sideEffects: "None" },
      clientConfig: { url: `https://127.0.0.1:${port}/`, caBundle: btoa(plane.authority.cert) },
      objectSelector: { matchLabels: ADMITTED.labels },
      rules: [{ apiGroups: ["apps"], apiVersions: ["v1"], resources: ["deployments"], operations: ["CREATE"] }],
    };
    await plane.apply([
      crdOf("Widget"),
      of("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", {
        metadata: { name: "rewrite" },
        webhooks: [webhook],
      }),
    ]);
    const trial = { ...app({}, ADMITTED), metadata: { ...ADMITTED, name: "trial" } };
    const admit = () => plane.api("POST", "/apis/apps/v1/namespaces/default/deployments?dryRun=All", trial);
    await vi.waitFor(async () => expect(JSON.stringify(await admit())).toContain("mirror.example.com"), 30_000);
    return () => server.close();
  });

  const findingsIn = ({ resources }) =>
    Object.fromEntries(
      resources.flatMap(({ name, reason, warnings = [] }) => {
        if (reason === "OutOfDate") return [[name, "held"]];
        return warnings.some((warning) => warning.reason === "OutOfDate") ? [[name, "warned"]] : [];
      }),
    );
  const all = (cases, finding) => Object.fromEntries(Object.keys(cases).map((name) => [name, finding]));

  it.each([
    ["kubectl apply", kubectl("apply")],
    ["a server-side apply", kubectl("apply --server-side --field-manager=deployer")],
    ["kubectl create", kubectl("create")],
    ["helm", install("--server-side=true")],
    ["helm on the client's side", install("--server-side=false")],
  ])("after %s, what is new is held and nothing else is", async (_, apply) => {
    const ns = await inNamespace(plane);
    const cases = { ...UNAPPLIED, ...APPLIED, ...RENDERED_AGAIN };
    await apply(yamlOf(named(cases, 0)), ns.name);
    await plane.kubectl(["scale", "-n", ns.name, "deploy/scaled", "--replicas=5"]);
    await plane.kubectl(["patch", "-n", ns.name, "deploy/taken-over", "-p", '{"spec":{"minReadySeconds":9}}']);
    const check = (version) => ns.report("check -f -", { input: yamlOf(named(cases, version)) });
    expect(findingsIn(await check(0))).toEqual({});
    expect(findingsIn(await check(-1))).toEqual({ ...all(UNAPPLIED, "held"), ...all(RENDERED_AGAIN, "warned") });
  });

  it("a wait holds until the manifest is applied, unless OutOfDate is silenced or --for asks something else", async () => {
    const ns = await inNamespace(plane);
    const [before, input] = [0, 1].map((version) => yamlOf(named({ web: UNAPPLIED["changed-key"] }, version)));
    await kubectl("apply")(before, ns.name);
    expect((await ns.run("check -f - --strict --ignore-warning OutOfDate", { input })).code).toBe(0);
    expect(findingsIn(await ns.report("check -f - --for create", { input }))).toEqual({ web: "warned" });
    const waiting = ns.start("wait -f -", { input });
    await waiting.says(/web Progressing.*Not applied yet: data.a differs from the manifest/);
    await kubectl("apply")(input, ns.name);
    expect((await waiting.done).code).toBe(0);
  });

  it("an image that another writer has set is a warning once the manifest is known to be applied, and held if not", async () => {
    const ns = await inNamespace(plane);
    const [before, next] = [0, 1].map((version) => yamlOf(named({ web: UNAPPLIED.image }, version)));
    await install("--server-side=true")(before, ns.name);
    await plane.kubectl(["set", "image", "-n", ns.name, "deploy/web", "app=shop/web:0"]);
    expect(findingsIn(await ns.report("check --helm-release shop"))).toEqual({ web: "warned" });
    expect((await ns.report("check -f -", { input: next })).resources[0].message).toBe(
      "Not applied yet: spec.template.spec.containers[app].image is shop/web:0 in the cluster, but shop/web:2 in the manifest",
    );
  });

  it("what a controller switches or fills in after the apply is its own", async () => {
    const ns = await inNamespace(plane);
    const metadata = { name: ns.name };
    const job = jobNamed(undefined, "queued");
    const webhook = {
      ...{ name: "idle.example.com", admissionReviewVersions: ["v1"], sideEffects: "None" },
      ...{ clientConfig: { url: "https://127.0.0.1:1/" }, failurePolicy: "Ignore" },
    };
    const input = yamlOf([
      { ...job, spec: { ...job.spec, suspend: true, manualSelector: false } },
      of("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", { metadata, webhooks: [webhook] }),
      of("rbac.authorization.k8s.io/v1", "ClusterRole", { metadata, rules: [] }),
    ]);
    await kubectl("apply")(input, ns.name);
    for (const [target, path, value] of [
      ["job/queued", "/spec/suspend", false],
      [`validatingwebhookconfiguration/${ns.name}`, "/webhooks/0/failurePolicy", "Fail"],
      [`clusterrole/${ns.name}`, "/rules", [{ apiGroups: [""], resources: ["pods"], verbs: ["get"] }]],
    ]) {
      const patch = ["--field-manager=operator", "--type=json", "-p", JSON.stringify([{ op: "add", path, value }])];
      expect(await plane.kubectl(["patch", "-n", ns.name, target, ...patch])).toMatchObject({ code: 0 });
    }
    const report = await ns.report("check -f -", { input });
    expect(report.resources).toHaveLength(3);
    expect(findingsIn(report)).toEqual({});
  });

  it("what the cluster assigned is not missed in a chart that copies it back only when it can look it up", async () => {
    const ns = await inNamespace(plane);
    const chart = chartOf(`
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  {{- with (lookup "v1" "PersistentVolumeClaim" .Release.Namespace "data").spec }}
  volumeName: {{ .volumeName }}
  storageClassName: {{ .storageClassName }}
  {{- end }}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  ports:
    - port: 80
  {{- with (lookup "v1" "Service" .Release.Namespace "web").spec }}
      nodePort: {{ (first .ports).nodePort }}
  healthCheckNodePort: {{ .healthCheckNodePort }}
  clusterIP: {{ .clusterIP }}
  clusterIPs: {{ toJson .clusterIPs }}
  {{- end }}
`);
    await helm("install", "shop", chart, "-n", ns.name, "--server-side=true");
    const bound = { spec: { volumeName: "disk-1", storageClassName: "fast" } };
    await plane.api("PATCH", ns.pathOf("", "persistentvolumeclaims/data"), bound);
    await helm("upgrade", "shop", chart, "-n", ns.name);
    const input = await helm("template", "shop", chart);
    const report = await ns.report("check -f -", { input });
    expect(report.resources).toHaveLength(2);
    expect(findingsIn(report)).toEqual({});
    const another = input.replace("accessModes:", "volumeName: disk-2\n  accessModes:");
    expect(findingsIn(await ns.report("check -f -", { input: another }))).toEqual({ data: "held" });
  });

  it("kubectl's record no longer counts once another tool applies the object", async () => {
    const ns = await inNamespace(plane);
    const [before, input] = [0, 1].map((version) => yamlOf(named({ web: UNAPPLIED["removed-key"] }, version)));
    await kubectl("apply")(before, ns.name);
    await kubectl("apply --server-side --field-manager=deployer")(input, ns.name);
    expect(findingsIn(await ns.report("check -f -", { input }))).toEqual({});
  });

  it("-n is the default for objects that name no namespace, and means nothing to one that has none", async () => {
    const [ns, other] = [await inNamespace(plane), await inNamespace(plane)];
    const role = of("rbac.authorization.k8s.io/v1", "ClusterRole", { metadata: { name: ns.name, namespace: "x" } });
    const here = { ...settings({}), metadata: { name: "here" } };
    const there = { ...settings({}), metadata: { name: "there", namespace: other.name } };
    await kubectl("apply")(yamlOf([here]), ns.name);
    await kubectl("apply")(yamlOf([there, role]), other.name);
    expect(await ns.report("check -f -", { input: yamlOf([here, there, role]) })).toMatchObject({
      code: 0,
      resources: [{ namespace: ns.name }, { namespace: other.name }, { kind: "ClusterRole" }],
    });
  });

  it("hooks may be gone, but not the object that has a hook's name", async () => {
    const ns = await inNamespace(plane);
    const annotations = { "helm.sh/hook": "pre-install", "helm.sh/hook-delete-policy": "hook-succeeded" };
    const map = (name, more) => ({ ...settings({ a: "b" }), metadata: { name, ...more } });
    const objects = [
      map("both", { annotations }),
      map("both"),
      of("v1", "List", { metadata: { annotations }, items: [map("listed")] }),
    ];
    const quoted = String.raw`{apiVersion: v1, kind: ConfigMap, metadata: {name: quoted}, data: {a: "it\'s", b: 'c:\'}}`;
    const chart = chartOf(`${yamlOf(objects)}\n---\n${quoted}`);
    await helm("install", "shop", chart, "-n", ns.name);
    const argo = {
      ...jobNamed(undefined, "sync"),
      metadata: { name: "sync", annotations: { "argocd.argoproj.io/hook": "PreSync" } },
    };
    const input = `${await helm("template", "shop", chart)}\n---\n${yamlOf([argo])}`;
    const codes = async () => [
      (await ns.run("check --helm-release shop --strict")).code,
      (await ns.run("check -f - --strict", { input })).code,
    ];
    expect(await codes()).toEqual([0, 0]);
    await plane.api("DELETE", ns.pathOf("", "configmaps/both"));
    expect(await codes()).toEqual([1, 1]);
  });

  it("a release's objects are looked for where it is installed, though its record is elsewhere", async () => {
    const [home, storage] = [await inNamespace(plane), await inNamespace(plane)];
    const text = yamlOf(named({ web: settings({}) }, 0));
    await install("--server-side=true")(text, home.name);
    const { metadata, ...record } = await plane.api("GET", home.pathOf("", "secrets/sh.helm.release.v1.shop.v1"));
    await plane.apply({
      ...record,
      metadata: { name: metadata.name, labels: metadata.labels, namespace: storage.name },
    });
    expect((await storage.run("check --helm-release shop")).code).toBe(0);
    await kubectl("apply")(text, storage.name);
    await plane.api("DELETE", home.pathOf("", "configmaps/web"));
    expect((await storage.run("check --helm-release shop")).code).toBe(1);
  });

  it("a Ready with no generation is held after an edit, and not once that is long past", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(custom("Widget", ns.name, "w", { spec: { size: 1 } }));
    const path = ns.pathOf("example.com", "widgets/w");
    await plane.patchStatus(path, condition("Ready", "True"));
    const messageOf = async (flags) => (await ns.report(`wait widget/w ${flags}`)).message;
    expect(await messageOf("--settle=1h --timeout=4s")).toBe("1 of 1 ready");
    await plane.api("PATCH", path, { spec: { size: 2 } });
    expect(await messageOf("--settle=1h --timeout=4s")).toBe("1 of 1 ready, 1 settling");
    expect(await messageOf("--settle=3s --timeout=4s")).toBe("1 of 1 ready");
  });

  it("an aggregated API that is down leaves a namespace unread, unless it is of metrics or is ignored", async () => {
    const ns = await inNamespace(plane);
    const register = (group) =>
      plane.apply(
        of("apiregistration.k8s.io/v1", "APIService", {
          metadata: { name: `v1.${group}` },
          spec: {
            group,
            version: "v1",
            groupPriorityMinimum: 1,
            versionPriority: 1,
            service: { namespace: ns.name, name: "absent" },
          },
        }),
      );
    const check = (flags = "") => ns.report(`check --allow-empty --strict${flags}`);
    await register("custom.metrics.k8s.io");
    await expect.poll(check).toMatchObject({ code: 0, errors: [expect.stringContaining("custom.metrics.k8s.io")] });
    await register("down.example.org");
    await expect.poll(check).toMatchObject({ code: 4, resources: [{ reason: "Unreachable" }] });
    expect((await check(" --ignore *.down.example.org")).code).toBe(0);
    const waiting = ns.start("wait --allow-empty");
    for (const group of ["down.example.org", "custom.metrics.k8s.io"]) {
      await plane.api("DELETE", `/apis/apiregistration.k8s.io/v1/apiservices/v1.${group}`);
    }
    expect((await waiting.done).code).toBe(0);
  });
});
