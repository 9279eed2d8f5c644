import { dirname, join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { CRD, database, documents, filesIn, POLICY } from "../../support/authoring-fixtures.ts";
import { condition, crdOf, custom } from "../../support/objects.ts";
import { folderWith, kready } from "../../support/run-kready.ts";

const statusesIn = async (cwd, ...objects) => {
  const { stdout } = await kready(["check", "--local", "-f", "-", "-o", "json"], { cwd, input: documents(...objects) });
  return JSON.parse(stdout).resources.map(({ status }) => status);
};

async function expectClean(cwd, ...lintFlags) {
  expect(await kready(["lint", "--strict", ...lintFlags], { cwd })).toMatchObject({ code: 0 });
  expect(await kready(["test", "--strict"], { cwd })).toMatchObject({ code: 0 });
}

test.each(["--crd", "-f"])("%s CRD gives a policy that is clean and passes only what is ready", async (flag) => {
  const cwd = folderWith({ "crd.yaml": CRD });
  expect((await kready(["new", flag, "crd.yaml"], { cwd })).code).toBe(0);
  await expectClean(cwd, "--crd", "crd.yaml");
  const up = { observedGeneration: 1, phase: "Running", readyInstances: 1 };
  const objects = [
    database(up),
    database(),
    database(up, { generation: 2 }),
    { ...database(up), spec: { instances: 2 } },
  ];
  expect(await statusesIn(cwd, ...objects, database({ ...up, phase: "RestoreFailed" }))).toEqual([
    "Ready",
    "Progressing",
    "Progressing",
    "Progressing",
    "Degraded",
  ]);
});

test("each file's comment leads an editor to a schema that the file meets", async () => {
  const cwd = folderWith({ "crd.yaml": CRD });
  await kready(["new", "--crd", "crd.yaml", "--dir", "a/b", "--name", "db"], { cwd });
  const files = filesIn(cwd);
  for (const path of ["a/b/db.yaml", "a/b/db.test.yaml"]) {
    const [, relative] = /^# yaml-language-server: \$schema=(\S+)\n/.exec(files[path]);
    const validate = new Ajv({ strict: false }).compile(
      JSON.parse(files[join(dirname(path), relative).replaceAll("\\", "/")]),
    );
    expect(validate(parse(files[path]))).toBe(true);
    expect(validate({ ...parse(files[path]), stray: 1 })).toBe(false);
  }
});

test("a printer column names the condition", async () => {
  const crd = crdOf("Widget");
  const jsonPath = '.status.conditions[?(@.type=="Available")].status';
  crd.spec.versions[0].additionalPrinterColumns = [{ name: "Up", type: "string", jsonPath }];
  const cwd = folderWith();
  expect((await kready(["new", "-f", "-"], { cwd, input: documents(crd) })).stdout).toContain("--stable-for");
  expect(await statusesIn(cwd, custom("Widget", "a", "w", { status: condition("Available", "True") }))).toEqual([
    "Ready",
  ]);
});

test("only a kind that can have no status is ready without one", async () => {
  const crds = documents(
    crdOf("Theme", { subresource: false, status: false }),
    crdOf("Widget", { subresource: false }),
  );
  const objects = ["Theme", "Widget", "Gadget"].map((kind) => custom(kind, "a", "x"));
  const cwd = folderWith({ "crds.yaml": crds, "gadget.yaml": documents(objects[2]) });
  expect(await kready(["new", "--crd", "crds.yaml"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("name one of Theme.example.com, Widget.example.com"),
  });
  for (const type of ["themes", "Widget"]) await kready(["new", type, "--crd", "crds.yaml"], { cwd });
  expect((await kready(["new", "-f", "gadget.yaml"], { cwd })).stdout).toContain("replace this rule");
  await expectClean(cwd);
  expect(await statusesIn(cwd, ...objects)).toEqual(["Ready", "Progressing", "Progressing"]);
});

test("samples lose managedFields, copies of themselves and Secret data, at any depth", async () => {
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": "hush", team: "shop" };
  const metadata = { name: "s", annotations, managedFields: [{ manager: "hush" }] };
  const secret = {
    ...{ apiVersion: "v1", kind: "Secret", data: { a: "hush" }, stringData: { b: "hush" } },
    metadata: { ...metadata, annotations: { ...annotations, "example.com/applied": '{"data":{"a":"hush"}}' } },
  };
  const widget = custom("Widget", "a", "w", {
    metadata,
    spec: { manifests: [secret] },
    status: condition("Ready", "True"),
  });
  const cwd = folderWith();
  for (const object of [secret, widget]) {
    const { code, stdout } = await kready(["new", "-f", "-"], { cwd, input: documents(object) });
    expect([code, stdout.includes("hush")]).toEqual([0, false]);
  }
  const files = filesIn(cwd);
  expect(JSON.stringify(files)).not.toMatch(/hush|managedFields|last-applied/);
  expect(files[".kready/widget.test.yaml"]).toContain("team: shop");
  await expectClean(cwd);
});

test("a kind with a built-in policy extends it, and keeps its judgement", async () => {
  const status = { observedGeneration: 1, replicas: 2, updatedReplicas: 1, ...condition("Available", "True") };
  const web = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, status };
  const cwd = folderWith({ "web.yaml": documents(web) });
  await kready(["new", "-f", "web.yaml"], { cwd });
  await expectClean(cwd);
  expect(parse(filesIn(cwd)[".kready/deployment.yaml"]).spec.extends).toBe("deployment");
  expect(await statusesIn(cwd, web)).toEqual(["Progressing"]);
});

test.each([
  [{ ".kready/database.yaml": "mine" }, [], "database.yaml: already exists"],
  [{ ".kready/database.test.yaml": "mine" }, [], "database.test.yaml: already exists"],
  [{ ".kready/old.yaml": POLICY }, ["--name", "other"], "both match db.example.com/Database"],
  [{ ".kready/old.yaml": POLICY.replace("Database}", "Other}") }, [], 'already a policy named "database"'],
  [{}, ["--name", "../up"], "--name takes"],
  [{}, ["--dir", "crd.yaml/in"], "cannot be created"],
  [{}, ["Databse"], 'no "Databse"'],
  [{ "crd.yaml": CRD.replace("kind: Database", "kind: ../Up") }, [], "no policy can be written"],
  [{ "crd.yaml": documents(database()) }, [], "for sample objects, use -f"],
])("with %j and %j nothing is written", async (files, flags, said) => {
  const cwd = folderWith({ "crd.yaml": CRD, ...files });
  const before = filesIn(cwd);
  expect(await kready(["new", "--crd", "crd.yaml", ...flags], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(said),
  });
  expect(filesIn(cwd)).toEqual(before);
});

test("a live type with no cluster is exit 4", async () => {
  expect(await kready(["new", "databases"], { cwd: folderWith() })).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("--crd"),
  });
});

test("a draft explains by the condition that is not true", async () => {
  const thing = (...conditions) => custom("Thing", "shop", "a", { status: { conditions } });
  const up = (type) => ({ type, status: "True", reason: "Up", message: `${type} is fine` });
  const cwd = folderWith({ "up.yaml": documents(thing(up("Available"), up("CacheReady"), up("DiskReady"))) });
  await kready(["new", "-f", "up.yaml"], { cwd });
  await expectClean(cwd);
  const full = { type: "DiskReady", status: "False", reason: "DiskFull", message: "No space is left" };
  const input = documents(thing(up("Available"), up("CacheReady"), full), thing(up("Available"), full));
  const { stdout } = await kready(["check", "--local", "-f", "-", "-o", "json"], { cwd, input });
  const explained = { policy: "thing", reason: "DiskFull", message: expect.stringMatching(/No space is left$/) };
  expect(JSON.parse(stdout).resources).toMatchObject([explained, explained]);
});
