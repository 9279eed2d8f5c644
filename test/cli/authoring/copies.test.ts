import { expect, test } from "vitest";
import { unheededCopies } from "../../../packages/cli/src/run/unheeded-copies.ts";
import { database, POLICY, policyOf, testOf } from "../../support/authoring-fixtures.ts";
import { folderWith, kready } from "../../support/run-kready.ts";

const COPY = policyOf("ready-condition", {
  match: undefined,
  rules: [{ name: "up", when: "isTrue('Up')", status: "Ready" }],
});
const SAID = /copy.yaml:1:\d+: .*policy "ready-condition" changes nothing for [\w-]+, .* and \d+ more/;
const object = database({ phase: "Running" });
const FILES = {
  "db.json": JSON.stringify(object),
  ".kready/db.yaml": POLICY,
  ".kready/db.test.yaml": testOf({ name: "up", object, expect: { status: "Ready" } }),
};

test.each([
  [["check", "--local", "-f", "db.json"]],
  [["explain", "--local", "-f", "db.json"]],
  [["test"]],
  [["export", "flux"]],
])("%j says that a copy of a base changes nothing, from .kready/ and from -p", async (args) => {
  const found = await kready(args, { cwd: folderWith({ ...FILES, ".kready/copy.yaml": COPY }) });
  const given = await kready([...args, "-p", "copy.yaml"], { cwd: folderWith({ ...FILES, "copy.yaml": COPY }) });
  expect([found, given]).toMatchObject([0, 0].map((code) => ({ code, stderr: expect.stringMatching(SAID) })));
  expect(found.stderr).not.toContain("replaces");
});

test("lint warns of it", async () => {
  const { code, stdout } = await kready(["lint", "--strict"], { cwd: folderWith({ ".kready/copy.yaml": COPY }) });
  expect([code, stdout]).toEqual([1, expect.stringMatching(SAID)]);
});

const documentOf = (kind) => (name, spec) => ({ kind, metadata: { name }, spec, origin: { source: name } });
const [policy, gate] = [documentOf("HealthPolicy"), documentOf("HealthGate")];
const match = [{ group: "example.com", kind: "A" }];
const BELOW = [
  policy("base", {}),
  policy("middle", { extends: "base" }),
  policy("a", { extends: "middle", match }),
  policy("b", { extends: "a", match }),
];
const heirsIn = (warnings) => warnings.map(({ message }) => /nothing for (.*?):/.exec(message)[1]);

test.each([
  ["a copy of a base", [policy("base", {})], ["a, b"]],
  ["an extension of it under its name", [policy("base", { extends: "base" })], ["a, b"]],
  ["a copy of a policy that is also a base", [policy("a", { match })], ["b"]],
  ["a copy that has lost its match", [policy("b", {})], ["b"]],
  ["a base, with one of its heirs", [policy("base", {}), policy("b", { extends: "base", match })], ["a"]],
  ["a base, and an extension of an heir", [policy("base", {}), policy("b", { extends: "b", match })], ["a, b"]],
  ["a copy that nothing extends", [policy("b", { match })], []],
  ["an extension under its name, for its kinds", [policy("a", { extends: "a", match })], []],
  ["a base of one's own", [policy("mine", {})], []],
])("%s leaves these unchanged", (_, policies, heirs) => {
  expect(heirsIn(unheededCopies([BELOW, policies].map((each) => ({ policies: each, gates: [] }))))).toEqual(heirs);
});

test("a copy of a gate is spoken of when one that extends the original is run", () => {
  const layers = [[gate("base", {}), gate("heir", { extends: "base" })], [gate("base", {})]].map((gates) => ({
    policies: [],
    gates,
  }));
  const running = (name) => heirsIn(unheededCopies(layers, (each) => each === name));
  expect([running("heir"), running("base")]).toEqual([["heir"], []]);
});
