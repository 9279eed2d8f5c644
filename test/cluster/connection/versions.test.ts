import { describe, expect, it } from "vitest";
import { definition, scratch } from "../../support/connection-fixtures.ts";
import { eventually } from "../../support/observe-cluster.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

describe.skipIf(!canRunPlane())("a wait on a custom kind", () => {
  const plane = sharedPlane();

  /** An unready object of a new kind that is served as v1beta1, and three waits on it. */
  async function begin(kind) {
    const space = await inNamespace(plane);
    const plural = `${kind.toLowerCase()}s`;
    const crd = definition(kind, { status: "subresource", versions: ["v1beta1", "v1"] });
    const serve = (served) => {
      const versions = crd.spec.versions.map((each) => ({ ...each, served: each.name === served }));
      return { ...crd, spec: { ...crd.spec, versions } };
    };
    const object = { apiVersion: "example.com/v1beta1", kind, metadata: { namespace: space.name, name: "one" } };
    await plane.apply([serve("v1beta1"), object]);
    const file = scratch().write("object.json", object);
    const [byName, byFile, deletion] = [`${plural}/one`, `-f ${file}`, `${plural}/one --for delete`].map((target) =>
      space.start(`wait ${target} --timeout 80s`),
    );
    /** Resolves once all three watch a version, beyond the watches that there were. */
    const watching = (version, before = 0) =>
      eventually(() => {
        const watches = plane.auditedRequests().filter(({ verb }) => verb === "watch");
        const own = watches.filter(({ uri }) => uri.includes(`/${version}/namespaces/${space.name}/${plural}`));
        expect(own.length).toBeGreaterThanOrEqual(before + 3);
      });
    await watching("v1beta1");
    const crdPath = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${crd.metadata.name}`;
    return {
      ...{ byName, byFile, deletion, watching },
      serve: (version) => plane.api("PATCH", crdPath, serve(version)),
      removeKind: () => plane.api("DELETE", crdPath),
      async finish(version) {
        const path = `/apis/example.com/${version}/namespaces/${space.name}/${plural}/one`;
        await plane.patchStatus(path, { conditions: [{ type: "Ready", status: "True" }] });
        expect([(await byName.done).code, (await byFile.done).code]).toEqual([0, 0]);
        expect(deletion.child.exitCode).toBeNull();
        await plane.api("DELETE", path);
        expect((await deletion.done).code).toBe(0);
      },
    };
  }

  it("follows it from v1beta1 to v1", async () => {
    const { serve, watching, finish } = await begin("Anvil");
    await serve("v1");
    await watching("v1");
    await finish("v1");
  });

  it("takes a time with no version for an outage", async () => {
    const { serve, watching, finish, deletion } = await begin("Bolt");
    await serve("none");
    await deletion.says(/no version of bolts.example.com is served/);
    await serve("v1");
    await watching("v1");
    await finish("v1");
  });

  it("takes its objects for deleted once its definition is", async () => {
    const { removeKind, deletion } = await begin("Cog");
    await removeKind();
    expect((await deletion.done).code).toBe(0);
  });

  it("does not take it for missing while the API server restarts", async () => {
    const { watching, finish } = await begin("Dial");
    await plane.stopApi();
    await plane.startApi();
    await watching("v1beta1", 3);
    await finish("v1beta1");
  });
});
