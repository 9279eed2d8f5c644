import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { database, documents } from "../../support/authoring-fixtures.ts";
import { condition } from "../../support/objects.ts";
import { folderWith, kready } from "../../support/run-kready.ts";

const entry = (fields) => ({ apiVersion: "db.example.com/v1beta1", kind: "Database", ...fields });
const kustomization = (...healthCheckExprs) => ({
  apiVersion: "kustomize.toolkit.fluxcd.io/v1",
  kind: "Kustomization",
  spec: { healthCheckExprs },
});
const convert = (input) =>
  kready(["import", "flux", "-f", "-"], { input: typeof input === "string" ? input : JSON.stringify(input) });
const policiesIn = (text) => parseAllDocuments(text).map((each) => each.toJS());

/** The statuses that the imported entries give some objects. */
async function judged(entries, ...objects) {
  const cwd = folderWith({ ".kready/flux.yaml": (await convert(entries)).stdout });
  const { stdout } = await kready(["check", "--local", "-f", "-", "-o", "json"], { cwd, input: documents(...objects) });
  return JSON.parse(stdout).resources.map(({ status }) => status);
}

test("the order is the generation, inProgress, failed, current, and an error keeps waiting", async () => {
  const entries = [entry({ current: "status.up", failed: "status.down", inProgress: "status.busy" })];
  const all = (busy, down, up) => database({ busy, down, up });
  const stale = database({ busy: false, down: true, observedGeneration: 1 }, { generation: 2 });
  const waiting = [all(true, true, true), all(false, false, false), all(false, undefined, true), stale];
  expect(await judged(entries, all(false, false, true), all(false, true, true), ...waiting)).toEqual([
    "Ready",
    "Failed",
    ...waiting.map(() => "Progressing"),
  ]);
});

test.each(["!has(status.error)", "status.?error.orValue('') == ''", "!('error' in status)", "size(status) < 2"])(
  "as in Flux, %s does not pass an object with no status",
  async (current) => {
    expect(await judged([entry({ current })], database(), database({ ok: true }))).toEqual(["Progressing", "Ready"]);
  },
);

test.each([
  ["data.data == 'data' // data", "self.data.data == 'data' // data"],
  ["type == 'a' && type(spec.a) == string", "self.type == 'a' && type(spec.a) == string"],
  ["data.all(data, data != '') && has(metadata.name)", "self.data.all(data, data != '') && has(metadata.name)"],
  ["'é😀' in (binaryData) && now > 1", "'é😀' in (self.binaryData) && self.now > 1"],
  ["sets.contains(subsets, [kind])", "sets.contains(self.subsets, [kind])"],
])("%s becomes %s", async (current, when) => {
  const [{ spec }] = policiesIn((await convert([{ apiVersion: "v1", kind: "ConfigMap", current }])).stdout);
  expect(spec).toMatchObject({ match: [{ group: "", kind: "ConfigMap" }], rules: [{ when, status: "Ready" }] });
});

test("the idiom that holds with no condition is kept, with a warning at its place", async () => {
  const text = `- apiVersion: db.example.com/v1
  kind: Database
  current: status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'True')
`;
  expect(await convert(text)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^stdin:3:59: warning: .*vacuous-all/),
  });
  expect(await judged(text, database(condition("Other", "True")))).toEqual(["Ready"]);
});

test.each([
  ["status.up", []],
  ["status.?error.hasValue() || status.?up.orValue(false)", ["null-field"]],
  ["metadata.labels[?'up'].hasValue()", ["null-field"]],
  ["status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')", ["stale-condition"]],
  ["size(status.conditions) > 0", []],
])("%s warns of %j, beside a generation that is ahead", async (current, codes) => {
  const { code, stderr } = await convert([entry({ current }), entry({ kind: "Backup", current: "true" })]);
  expect(code).toBe(0);
  expect(stderr.match(/(?<=^stdin:1:\d+: warning: .*\[)[\w-]+(?=\]$)/gm)).toEqual([...codes, "generation-ahead"]);
});

test("the differences that it warns of are real", async () => {
  const byCondition = [entry({ current: "status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')" })];
  const conditions = [{ type: "Ready", status: "True", observedGeneration: 1 }];
  const stale = database({ conditions }, { generation: 2 });
  const ahead = database({ conditions, observedGeneration: 2 }, { generation: 1 });
  expect(await judged(byCondition, stale, ahead)).toEqual(["Progressing", "Ready"]);
  const byNull = [entry({ current: "!status.?error.hasValue()" })];
  expect(await judged(byNull, database({ error: null }), database({ error: "" }))).toEqual(["Ready", "Progressing"]);
});

test("an entry for a whole group outranks the built-ins, and yields to an entry for one kind", async () => {
  const apiVersion = "cert-manager.io/v1";
  const entries = [
    { apiVersion, current: "spec.up" },
    { apiVersion, kind: "Issuer", current: "!spec.up" },
  ];
  const objects = ["Certificate", "Novel", "Issuer"].map((kind) => ({ apiVersion, kind, spec: { up: true } }));
  expect(await judged(entries, ...objects)).toEqual(["Ready", "Ready", "Progressing"]);
});

test("Kustomizations come in folders and lists, and an entry that they share is printed once", async () => {
  const shared = entry({ current: "status.up" });
  const cwd = folderWith({
    "flux/a.yaml": documents({ apiVersion: "v1", kind: "Namespace" }, kustomization(shared)),
    "flux/b.json": documents({ kind: "List", items: [kustomization(shared, { ...shared, kind: "Backup" })] }),
    "flux/chart/template.yaml": "{{ if }}: [",
  });
  const { code, stdout } = await kready(["import", "flux", "-f", "flux"], { cwd });
  expect(code).toBe(0);
  expect(policiesIn(stdout).map(({ metadata }) => metadata.name)).toEqual([
    "database.db.example.com",
    "backup.db.example.com",
  ]);
  expect((await kready(["lint", "--strict", "-"], { cwd, input: stdout })).code).toBe(0);
});

test.each([
  [[entry({ current: "status.up &&" })], /^stdin:1:\d+: CEL syntax error/],
  [[entry({ current: "status.a.shuffle(1)" })], /unknown function "shuffle"/],
  [[entry({ current: "status.up", inprogress: "true" })], /did you mean "inProgress"/],
  [[entry({ failed: "true" })], /needs "current"/],
  [[entry({ apiVersion: "db.example.com", current: "true" })], /GROUP\/VERSION/],
  [[entry({ current: "status.a" }), entry({ current: "status.b" })], /other expressions at stdin:1/],
  [kustomization(), /no healthCheckExprs in stdin/],
  [{ spec: { healthCheckExprs: entry({ current: "true" }) } }, /must be a list/],
  ["- current: [", /^stdin:1:/],
])("%j prints no policy", async (input, said) => {
  expect(await convert(input)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(said) });
});
