import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { CRD, database, filesIn, policyOf } from "../../support/authoring-fixtures.ts";
import { condition, crdOf, custom, podNamed } from "../../support/objects.ts";
import { folderWith, kready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

describe.skipIf(!canRunPlane())("against a real API server", () => {
  const plane = sharedPlane();
  const run = (cwd, ...args) => kready([...args, "--kubeconfig", plane.kubeconfig], { cwd });
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": "aHVzaA==" };

  beforeAll(async () => {
    await plane.apply(CRD);
    await plane.apply([
      crdOf("Theme", { subresource: false, status: false }),
      crdOf("Widget", { subresource: false }),
      custom("Theme", "default", "dark"),
      custom("Widget", "default", "w", { status: { observedGeneration: 0, ...condition("Ready", "True") } }),
      database(undefined, { annotations }),
      { apiVersion: "v1", kind: "Secret", metadata: { name: "key", annotations }, data: { key: "aHVzaA==" } },
      ...["a", "b"].map((name) => podNamed("default", name, { labels: { database: "orders" } })),
    ]);
    const status = { observedGeneration: 1, phase: "Running", readyInstances: 1 };
    await plane.patchStatus("/apis/db.example.com/v1/namespaces/default/databases/orders", status);
    await plane.patchStatus("/api/v1/namespaces/default/pods/b", { phase: "Failed" });
  });

  test("explain gives check's verdicts, by related objects and what the cluster says of each kind", async () => {
    const related = {
      pods: { group: "", kind: "Pod", selector: "database=${metadata.name}", where: "item.metadata.name != ''" },
      keys: { group: "", kind: "Secret", name: "key" },
    };
    const when = "size(related.keys) == 1 && related.pods.exists(pod, statusOf(pod) == 'Failed')";
    const cwd = folderWith({
      ".kready/db.yaml": policyOf("db", { related, rules: [{ name: "pods", when, status: "Degraded" }] }),
    });
    const targets = ["database/orders", "theme/dark", "widget/w", "secret/key", "database/absent"];
    const [checked, explained] = await Promise.all(
      ["check", "explain"].map((verb) => run(cwd, verb, ...targets, "-o", "json")),
    );
    const { resources } = JSON.parse(explained.stdout);
    expect(explained.code).toBe(checked.code);
    expect(resources.map(({ trace: _, ...row }) => row)).toEqual(JSON.parse(checked.stdout).resources);
    expect(resources.map(({ status }) => status)).toEqual(["Degraded", "NotFound", "Ready", "Ready", "Ready"]);
    expect(resources[0].trace.rules[0].reads.filter(({ path }) => path !== "metadata.name")).toEqual([
      { path: "related.keys", value: ["<secret/key>"] },
      { path: "related.pods", value: ["<pod/a>", "<pod/b>"] },
      { path: "statusOf(pod)", value: "Progressing" },
      { path: "statusOf(pod)", value: "Failed" },
    ]);
    expect(explained.stdout).not.toContain("aHVzaA");
    expect((await run(cwd, "explain", "database/orders")).stdout).toMatch(/Causes:\n {4}pod\/b Failed/);
  });

  test("new takes a type's schema and objects, and its policies are clean", async () => {
    const cwd = folderWith();
    for (const args of [["databases"], ["widget/w"], ["themes"], ["secret/key"], ["statefulsets", "--from-scratch"]]) {
      expect(await run(cwd, "new", ...args)).toMatchObject({ code: 0, stderr: "" });
    }
    expect(await run(cwd, "lint", "--strict")).toMatchObject({ code: 0 });
    expect(await kready(["test", "--strict"], { cwd })).toMatchObject({ code: 0 });
    expect(await run(cwd, "check", "database/orders", "widget/w", "theme/dark")).toMatchObject({ code: 0 });
    expect(readFileSync(join(cwd, ".kready/database.test.yaml"), "utf8")).toContain("name: sample orders");
    expect(JSON.stringify(filesIn(cwd))).not.toMatch(/aHVzaA|managedFields|last-applied/);
  });

  test.each([
    ["databses", 'did you mean "databases"'],
    ["database/absent", 'no Database "absent" in namespace default'],
    ["all", "one type at a time"],
  ])("new %s is a mistake", async (target, said) => {
    expect(await run(folderWith(), "new", target)).toMatchObject({ code: 2, stderr: expect.stringContaining(said) });
  });
});
