import { expect, it } from "vitest";
import { UsageError } from "../../../packages/cli/src/model/usage-error.ts";
import { configMap, definition } from "../../support/connection-fixtures.ts";
import type { ControlPlane } from "../../support/control-plane.ts";
import {
  CONFIG_MAPS,
  eventually,
  feedOf,
  lossesOf,
  objectsOf,
  observe,
  openForTest,
  outline,
  serveOnce,
  typeOf,
} from "../../support/observe-cluster.ts";

/** Lists, watches and their fallbacks. Each case has a namespace of its own. */
export function feedCases(plane: () => ControlPlane): void {
  const admin = () => openForTest({ kubeconfig: plane().kubeconfig });
  const limited = () => openForTest({ kubeconfig: plane().limitedKubeconfig, pace: { poll: 50, backstop: 10_000 } });
  const remove = (namespace: string, name: string) =>
    plane().api("DELETE", `/api/v1/namespaces/${namespace}/configmaps/${name}`);
  const requestsIn = (namespace: string) =>
    plane()
      .auditedRequests()
      .filter(({ uri }) => uri.includes(`/namespaces/${namespace}/`));

  async function prepare(namespace: string, names: readonly string[]): Promise<string> {
    await plane().apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
    await plane().apply(names.map((name) => configMap(namespace, name, { app: "web" })));
    return namespace;
  }
  async function allow(namespace: string, verbs: string[]): Promise<void> {
    const apiGroup = "rbac.authorization.k8s.io";
    const common = { apiVersion: `${apiGroup}/v1`, metadata: { namespace, name: "reader" } };
    await plane().apply([
      { ...common, kind: "Role", rules: [{ apiGroups: [""], resources: ["configmaps"], verbs }] },
      {
        ...common,
        kind: "RoleBinding",
        roleRef: { apiGroup, kind: "Role", name: "reader" },
        subjects: [{ apiGroup, kind: "User", name: "limited" }],
      },
    ]);
    const question = ["auth", "can-i", String(verbs[0]), "configmaps", "-n", namespace, "--as", "limited"];
    await eventually(async () => expect((await plane().kubectl(question)).code).toBe(0));
  }

  it("lists once without a watch, filling in the kind", async () => {
    const namespace = await prepare("once", ["a", "b"]);
    const events = await serveOnce(admin(), feedOf({ namespace }));
    expect(outline(events)).toEqual(["listing", "objects a b", "listed"]);
    expect(objectsOf(events)[0]).toMatchObject({ apiVersion: "v1", kind: "ConfigMap", data: { key: "value" } });
    expect(requestsIn(namespace).map(({ verb }) => verb)).toEqual(["list"]);
  });

  it("follows a live selection with one list and one watch", async () => {
    const namespace = await prepare("live", ["a"]);
    const seen = observe(admin(), feedOf({ namespace, selector: "app=web" }));
    await seen.endsWith("listed");
    await plane().apply([configMap(namespace, "other"), configMap(namespace, "b", { app: "web" })]);
    await plane().apply(configMap(namespace, "a", { app: "db" }));
    await remove(namespace, "b");
    await seen.endsWith("listing", "objects a", "listed", "objects b", "deleted a", "deleted b");
    expect(requestsIn(namespace).map(({ verb }) => verb)).toEqual(["list", "watch"]);
    seen.stop();
    await expect(seen.done).resolves.toBeUndefined();
  });

  it("asks for one name by field selector, and for many in one list", async () => {
    const namespace = await prepare("named", ["a", "b", "c"]);
    const list = async (...names: string[]) => outline(await serveOnce(admin(), feedOf({ namespace, names })));
    expect(await list("b")).toEqual(["listing", "objects b", "listed"]);
    expect(await list("a", "c", "absent")).toEqual(["listing", "objects a c", "listed"]);
    expect(requestsIn(namespace).map(({ uri }) => uri.includes("metadata.name%3Db"))).toEqual([true, false]);
    expect(await list("odd,name=\\")).toEqual(["listing", "listed"]);
  });

  it("spends at most 6 requests on 1,000 objects, and emits more page by page", async () => {
    const namespace = await prepare("large", []);
    const create = (name: string) =>
      plane().api("POST", "/api/v1/namespaces/large/configmaps", configMap(namespace, name));
    for (let batch = 0; batch < 50; batch++)
      await Promise.all(Array.from({ length: 20 }, (_, i) => create(`c${batch}-${i}`)));
    const [cluster, before] = [admin(), plane().auditedRequests().length];
    await serveOnce(cluster, typeOf("cm"));
    const seen = observe(cluster, feedOf({ namespace }));
    await seen.endsWith("listed");
    await create("last");
    await seen.endsWith("objects last");
    expect(plane().auditedRequests().length - before).toBeLessThanOrEqual(6);
    const pages = (await serveOnce(cluster, feedOf({ namespace }))).map((event) => objectsOf([event]).length);
    expect(pages).toEqual([0, 500, 500, 1, 0]);
  });

  it("gives nothing of a Secret but its metadata", async () => {
    const namespace = await prepare("secrets", []);
    const resource = { ...CONFIG_MAPS, kind: "Secret", plural: "secrets" };
    const secret = (name: string) =>
      JSON.stringify({
        apiVersion: "v1",
        kind: "Secret",
        metadata: { namespace, name },
        stringData: { key: "swordfish" },
      });
    await plane().kubectl(["apply", "-f", "-"], secret("a"));
    const seen = observe(admin(), feedOf({ namespace, resource, metadataOnly: true }));
    await seen.endsWith("listed");
    await plane().kubectl(["apply", "-f", "-"], secret("b"));
    await seen.endsWith("objects a", "listed", "objects b");
    const bare = { apiVersion: "v1", kind: "Secret", metadata: expect.anything() };
    expect(objectsOf(seen.events)).toEqual([bare, bare]);
    expect(JSON.stringify(seen.events)).not.toContain("swordfish");
  });

  it.each([{ selector: "a b c" }, { fieldSelector: "spec.nothing=1" }])("rejects %o as bad usage", async (fields) => {
    await expect(observe(admin(), feedOf(fields)).done).rejects.toBeInstanceOf(UsageError);
  });

  it("reports a kind that goes away, and lists it when it is back", async () => {
    const resource = { group: "example.com", version: "v1", kind: "Visitor", plural: "visitors", namespaced: true };
    await plane().apply(definition("Visitor"));
    const seen = observe(admin(), feedOf({ resource }));
    await seen.endsWith("listed");
    await plane().api("DELETE", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/visitors.example.com");
    await seen.endsWith("lost missing");
    await plane().apply(definition("Visitor"));
    await seen.endsWith("listing", "listed");
  });

  it("polls by list without the verb watch, and is quiet while nothing changes", async () => {
    const namespace = await prepare("no-watch", ["a"]);
    await allow(namespace, ["list"]);
    const seen = observe(limited(), feedOf({ namespace }));
    await eventually(() => expect(requestsIn(namespace).length).toBeGreaterThan(5));
    expect(outline(seen.events)).toEqual(["listing", "objects a", "listed"]);
    await plane().apply(configMap(namespace, "b"));
    await seen.endsWith("listed", "listing", "objects a b", "listed");
  });

  it("polls by get without the verb list, and names that verb for a selector", async () => {
    const namespace = await prepare("get-only", ["a"]);
    await allow(namespace, ["get"]);
    const seen = observe(limited(), feedOf({ namespace, names: ["a", "b"] }));
    await seen.endsWith("listing", "objects a", "listed");
    await plane().apply(configMap(namespace, "b"));
    await seen.endsWith("listed", "listing", "objects a b", "listed");
    await remove(namespace, "a");
    await seen.endsWith("listed", "listing", "objects b", "listed");
    expect(await serveOnce(limited(), feedOf({ namespace, selector: "app=web" }))).toMatchObject([
      { cause: "forbidden", message: expect.stringContaining('the verb "list" is not allowed on configmaps') },
    ]);
  });

  it("waits for a role to be granted", async () => {
    const namespace = await prepare("granted", ["a"]);
    const seen = observe(limited(), feedOf({ namespace, names: ["a"] }));
    await seen.endsWith("lost forbidden");
    await allow(namespace, ["list", "watch"]);
    await seen.endsWith("listing", "objects a", "listed");
    expect(lossesOf(seen.events)).toEqual([expect.stringContaining("cannot list or get configmaps")]);
  });
}
