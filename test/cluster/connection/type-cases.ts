import type { ResourceType, TypeRef } from "@kready/engine";
import { beforeAll, expect, it } from "vitest";
import { definition } from "../../support/connection-fixtures.ts";
import type { ControlPlane } from "../../support/control-plane.ts";
import {
  eventually,
  lossesOf,
  observe,
  openForTest,
  outline,
  serveOnce,
  typeOf,
} from "../../support/observe-cluster.ts";

/** Discovery, with kubectl as the judge of what a name means. */
export function typeCases(plane: () => ControlPlane): void {
  const ask = (type: TypeRef, kubeconfig = plane().kubeconfig) => serveOnce(openForTest({ kubeconfig }), typeOf(type));
  const resolve = async (type: TypeRef, kubeconfig?: string): Promise<readonly ResourceType[]> =>
    (await ask(type, kubeconfig)).flatMap((event) => (event.type === "resolved" ? event.resources : []));

  beforeAll(async () => {
    await plane().apply([
      definition("Widget", {
        status: "subresource",
        versions: ["v1beta1", "v1"],
        names: { shortNames: ["wd", "po", "role"], categories: ["toys"] },
      }),
      definition("Gadget", { status: "schema", names: { categories: ["toys"] } }),
      definition("Setting"),
      definition("Deployment", { status: "subresource" }),
    ]);
  });

  it.each([
    ...["po", "Pod", "PODS", "pods.v1.", "deploy", "deployment", "deployments.apps", "deployments.v1.apps"],
    ...[
      "deploy.apps",
      "deployment.example.com",
      "ingress.networking",
      "hpa",
      "horizontalpodautoscalers.v1.autoscaling",
    ],
    ...["events", "events.events.k8s.io", "wd", "role", "Widget.v1beta1.example.com", "toys", "all", "crd"],
  ])("reads %s as kubectl does", async (name) => {
    const before = plane().auditedRequests().length;
    expect((await plane().kubectl(["get", name, "--all-namespaces"])).code).toBe(0);
    const lists = plane().auditedRequests().slice(before);
    const expected = lists.filter(({ verb }) => verb === "list").map(({ uri }) => uri.replace(/^\/apis?|\?.*/g, ""));
    const found = (await resolve(name)).map(
      ({ group, version, plural }) => `${group && `/${group}`}/${version}/${plural}`,
    );
    expect(found.sort()).toEqual(expected.sort());
  });

  it("resolves a group and kind, at its preferred version unless one is given", async () => {
    const widget = { group: "example.com", kind: "Widget" };
    const names = { plural: "widgets", shortNames: ["wd", "po", "role"] };
    expect(await resolve(widget)).toEqual([
      { ...widget, ...names, version: "v1", namespaced: true, kindInfo: { statusSubresource: true } },
    ]);
    expect(await resolve({ ...widget, version: "v1beta1" })).toMatchObject([{ version: "v1beta1" }]);
    expect(await resolve({ ...widget, version: "v2" })).toMatchObject([{ version: "v1" }]);
    expect(await resolve("widgets.v2.example.com")).toMatchObject([{ version: "v1" }]);
    expect(lossesOf(await ask({ ...widget, group: "example.org" }))).toEqual([
      "the cluster has no kind Widget in example.org; it has one in example.com/v1, example.com/v1beta1",
    ]);
  });

  it("spends two requests on any number of types", async () => {
    const cluster = openForTest({ kubeconfig: plane().kubeconfig });
    const before = plane().auditedRequests().length;
    await Promise.all(["po", "deploy", "wd"].map((name) => serveOnce(cluster, typeOf(name))));
    await serveOnce(cluster, typeOf("secrets"));
    const requests = plane().auditedRequests().slice(before);
    expect(requests.map(({ uri }) => uri).sort()).toEqual(["/api", "/apis"]);
  });

  it.each(["kubeconfig", "limitedKubeconfig"] as const)(
    "learns whether a schema has a status, with %s",
    async (user) => {
      const info = async (name: string) => (await resolve(name, plane()[user]))[0]?.kindInfo;
      expect(await info("gadgets")).toEqual({ statusSubresource: false, statusInSchema: true });
      expect(await info("settings")).toEqual({ statusSubresource: false, statusInSchema: false });
      expect(await info("roles")).toEqual({ statusSubresource: false });
    },
  );

  it("reads * as each kind that has a status, once", async () => {
    const names = (await resolve("*")).map(({ plural, group }) => `${plural}.${group}`);
    expect(names).toEqual([...new Set(names)]);
    expect(names).toEqual(expect.arrayContaining(["pods.", "nodes.", "widgets.example.com", "gadgets.example.com"]));
    const unwanted = ["configmaps.", "componentstatuses.", "settings.example.com", "events."];
    expect(names.filter((name) => unwanted.includes(name))).toEqual([]);
  });

  it.each([
    ["deploymnet", '; did you mean "deployment"?'],
    ["widgts.example.com", '; did you mean "widgets.example.com"?'],
    ["anvils.example.com", ""],
  ])("names the nearest type to %s", async (name, hint) => {
    expect(await ask(name)).toEqual([
      { type: "lost", id: "type", cause: "missing", message: `the cluster has no resource type "${name}"${hint}` },
    ]);
  });

  it("waits for a CRD, and says so once", async () => {
    const before = plane().auditedRequests().length;
    const seen = observe(openForTest({ kubeconfig: plane().kubeconfig }), typeOf("latecomers"));
    await eventually(() => expect(plane().auditedRequests().length - before).toBeGreaterThan(6));
    await plane().apply(definition("Latecomer", { status: "subresource" }));
    await seen.done;
    expect(outline(seen.events)).toEqual(["lost missing", "resolved latecomers"]);
  });

  it("is hindered by a broken aggregated API only for that API's types", async () => {
    const [group, version] = ["broken.example.org", "v1"];
    const service = { namespace: "default", name: "absent" };
    await plane().apply({
      apiVersion: "apiregistration.k8s.io/v1",
      kind: "APIService",
      metadata: { name: `${version}.${group}` },
      spec: { group, version, service, groupPriorityMinimum: 100, versionPriority: 100, insecureSkipTLSVerify: true },
    });
    await eventually(async () => expect(outline(await ask(`things.${group}`))).toEqual(["lost unreachable"]));
    expect(outline(await ask({ group, kind: "Thing" }))).toEqual(["lost unreachable"]);
    expect(outline(await ask("things.example.com"))).toEqual(["lost missing"]);
    expect(outline(await ask("deploy"))).toEqual(["resolved deployments"]);
    expect(outline(await ask("things"))).toEqual(["lost unreachable"]);
    expect((await resolve("*")).length).toBeGreaterThan(10);
    const unread = [{ group, message: "the API broken.example.org/v1 is registered, but is not available" }];
    expect(await ask("*")).toMatchObject([{ unread }]);
    await plane().api("DELETE", `/apis/apiregistration.k8s.io/v1/apiservices/${version}.${group}`);
  });
}
