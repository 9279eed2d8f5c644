import { createServer, type RequestListener } from "node:http";
import { join } from "node:path";
import { expect } from "vitest";
import { listen } from "./ask-once.ts";
import type { ControlPlane } from "./control-plane.ts";
import { nodeWithPorts, type Route } from "./kubelet-stand-in.ts";
import { inNamespace } from "./on-plane.ts";
import { folderWith } from "./run-kready.ts";

/** The path of a gate with these checks. */
export function gateFile(checks: readonly object[], params?: object): string {
  const gate = { apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "g" }, spec: { params, checks } };
  return join(folderWith({ "g.json": JSON.stringify(gate) }), "g.json");
}

/**
 * A namespace with a node of its own, and a Service `web` whose port 80 leads to the port `http` of Pods with `app=web`.
 * In every Pod `handler` listens on that port, 8080, and `routes` says what is behind any other.
 */
export async function servedNamespace(plane: ControlPlane, handler: RequestListener = (_, response) => response.end()) {
  const space = await inNamespace(plane);
  const { name: namespace, pathOf } = space;
  const routes: Record<number, Route> = { 8080: (await listen(createServer(handler))).port };
  /** The Pod of each port-forward so far. */
  const asked: string[] = [];
  const tunnels = await nodeWithPorts(plane, namespace, (pod, port) => {
    asked.push(pod);
    return routes[port] ?? "refuse";
  });
  const apply = (apiVersion: string, kind: string, name: string, rest: object, metadata: object = {}) =>
    plane.apply({ apiVersion, kind, metadata: { name, namespace, ...metadata }, ...rest });
  const podSpec = (image: string) => ({
    nodeName: namespace,
    tolerations: [{ operator: "Exists" }],
    terminationGracePeriodSeconds: 0,
    containers: [
      {
        name: "app",
        image,
        ports: [{ name: "http", containerPort: 8080 }],
        readinessProbe: { tcpSocket: { port: 8080 } },
      },
    ],
  });
  const service = (name: string, ports: object[], selector: object = { app: "web" }) =>
    apply("v1", "Service", name, { spec: { selector, ports } });
  const setReady = (pod: string, ready = true) =>
    plane.patchStatus(pathOf("", `pods/${pod}`), {
      phase: "Running",
      conditions: [{ type: "Ready", status: ready ? "True" : "False", lastTransitionTime: "2020-01-01T00:00:00Z" }],
    });
  await service("web", [{ name: "http", port: 80, targetPort: "http" }]);

  return {
    ...space,
    ...{ routes, asked, tunnels, apply, service, setReady },
    /** A ready Pod that no workload owns. It stays, terminating, once it is deleted. */
    async addPod(name: string, labels: object = {}, ready = true) {
      const spec = { ...podSpec("web:1"), terminationGracePeriodSeconds: 300 };
      await apply("v1", "Pod", name, { spec }, { labels: { app: "web", ...labels } });
      await setReady(name, ready);
    },
    /** Applies a workload whose Pods run `web:VERSION`. */
    deploy(kind: string, version: number, spec: object = {}, name = "web") {
      const labels = { app: "web", of: name };
      const template = { metadata: { labels: { ...labels, version: `${version}` } }, spec: podSpec(`web:${version}`) };
      return apply("apps/v1", kind, name, { spec: { selector: { matchLabels: labels }, template, ...spec } });
    },
    /** Waits for so many Pods of a version, and gives their names. */
    async podsOf(version: number, count = 1): Promise<string[]> {
      return (await space.pods(`version=${version}`, count)).map((path) => path.split("/").at(-1) as string);
    },
    /** The exit code of a check, and the message of each of its checks. */
    async look(words: string, env?: Record<string, string>): Promise<unknown[]> {
      const { code, checks } = await space.report(`check ${words}`, { env });
      expect(checks).not.toEqual([]);
      return [code, ...checks.map(({ message }: { message: string }) => message)];
    },
    /** Gives the user `limited` a role here, in place of the one before. */
    async grant(...rules: [verbs: string, resources: string][]) {
      const [apiVersion, apiGroup] = ["rbac.authorization.k8s.io/v1", "rbac.authorization.k8s.io"];
      await apply(apiVersion, "Role", "limited", {
        rules: rules.map(([verbs, kinds]) => ({
          apiGroups: ["", "apps"],
          verbs: verbs.split(" "),
          resources: kinds.split(" "),
        })),
      });
      await apply(apiVersion, "RoleBinding", "limited", {
        roleRef: { apiGroup, kind: "Role", name: "limited" },
        subjects: [{ apiGroup, kind: "User", name: "limited" }],
      });
    },
  };
}
