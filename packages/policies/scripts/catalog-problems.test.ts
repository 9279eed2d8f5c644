import { loadFile } from "@kready/engine/authoring";
import { expect, test } from "vitest";
import { catalogProblems } from "./catalog-problems.ts";
import { readCatalog } from "./read-catalog.ts";

const WIDGET = `
apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: widget}
spec:
  description: A widget.
  sources: [None.]
  match: [{group: example.com, kind: Widget}]`;
const all = () => true;
const file = (path, text) => ({ path, folder: "example.com", text, ...loadFile(text, path) });

test("every case of the catalogue passes, and every rule is reached", () => {
  const { cases, problems } = catalogProblems(readCatalog(all), all);
  expect(problems).toEqual([]);
  expect(cases).toBeGreaterThan(1000);
});

test("the runner finds a failing case, a broken warning, an unreached rule and a Ready without evidence", () => {
  const policy = `${WIDGET}
  rules:
    - {name: broken, when: "isTrue('Broken')", status: Degraded}
    - {name: fine, status: Ready}
  warnings:
    - {name: odd, when: "status.a + 'b' == 'c'"}`;
  const cases = `
apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - {name: one, object: {apiVersion: example.com/v1, kind: Widget, status: {a: 1}}, expect: {status: Failed}}`;
  const { problems } = catalogProblems([file("c/widget.yaml", policy), file("c/widget.test.yaml", cases)], all);
  expect(problems).toEqual([
    expect.stringContaining('c/widget.test.yaml:5: one: expected status "Failed", got "Ready"'),
    expect.stringContaining('c/widget.test.yaml:5: an expression has an error in it: Warning "odd"'),
    'c/widget.yaml:10: no case reaches "broken"',
    'c/widget.yaml:13: no case reaches "odd"',
    expect.stringContaining("Widget with no status is Ready"),
    expect.stringContaining("Widget with an empty status is Ready"),
    expect.stringContaining("Widget with null conditions is Ready"),
  ]);
});

test.each([
  ["causes: true", ["c/widget.test.yaml:6: it is Ready where related objects are forbidden; set `required`"]],
  ["required: false", []],
  ["required: cluster", []],
  ["required: true", []],
])("a rule that can be skipped on the way to Ready, with %s", (field, expected) => {
  const policy = `${WIDGET}
  related: {pods: {group: "", kind: Pod, selector: "", ${field}}}
  rules:
    - {name: no-pods, when: "size(related.pods) == 0", status: Progressing}
    - {name: fine, status: Ready}`;
  const cases = `
apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - {name: up, object: &widget {apiVersion: example.com/v1, kind: Widget}, related: [{kind: Pod}], expect: {status: Ready}}
  - {name: down, object: *widget, related: [], expect: {status: Progressing}}`;
  const { problems } = catalogProblems([file("c/widget.yaml", policy), file("c/widget.test.yaml", cases)], all);
  expect(problems).toEqual(expected);
});
