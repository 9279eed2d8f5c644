import { describe, expect, test } from "vitest";
import { createEngine, exportPolicies, parsePolicies } from "../index.ts";

const load = (things, rules) =>
  parsePolicies(
    JSON.stringify({
      apiVersion: "kready/v1",
      kind: "HealthPolicy",
      metadata: { name: "owner" },
      spec: { match: [{ group: "example.com", kind: "Owner" }], related: { things }, rules },
    }),
  );
const thing = (kind, namespace, name, fields = {}) => ({
  apiVersion: "example.com/v1",
  kind,
  ...fields,
  metadata: { namespace, name, ...fields.metadata },
});
const LISTING = {
  name: "listing",
  when: "size(related.things) >= 0",
  status: "Ready",
  message: "${canRead(related.things) ? 'all' : 'some'}:${related.things.map(each, each.metadata.name).join(',')}",
};

function judge(entry, related, spec = {}) {
  const { policies, diagnostics } = load(entry, [LISTING, { name: "skipped", status: "Ready" }]);
  expect(diagnostics).toEqual([]);
  return createEngine({ layers: [policies] }).evaluate(thing("Owner", "home", "owner", { spec }), { related });
}

const ALL = [
  thing("Box", "home", "a", { metadata: { labels: { size: "s" } } }),
  thing("Box", "away", "b"),
  thing("Bag", "home", "c", { spec: { labels: { size: "s" } } }),
];
const BY_REFS = { group: "example.com", kind: "Box", each: "${spec.refs}" };

describe("`each`", () => {
  test.each([
    [[{ name: "a" }, { name: "b", namespace: "away" }, { name: "c", kind: "Bag", port: 80 }], "all:a,b,c"],
    [[{ name: "b" }, { name: "c" }], "all"],
    [[{ name: "a", kind: null }, { selector: { size: "s" } }], "all:a"],
    [[{ kind: "Bag" }, { selector: "" }, { name: "" }], "all"],
  ])("%j finds %s", (refs, found) => {
    expect(judge(BY_REFS, () => ALL, { refs }).message).toBe(found);
  });

  test("must give maps", () => {
    expect(judge(BY_REFS, () => ALL, { refs: ["a"] }).message).toContain("each must give a list of maps");
  });
});

test("`labelsAt` selects by other labels, which a host is not asked to do", () => {
  const entry = { group: "example.com", each: "${spec.refs}", selector: "size=s", labelsAt: "spec.labels" };
  const { message, wanted } = judge(entry, () => ALL, { refs: [{ kind: "Box" }, { kind: "Bag" }] });
  expect([message, wanted.map(({ selector }) => selector)]).toEqual(["all:c", [undefined, undefined]]);
});

describe("`optional`", () => {
  const spec = { refs: [{ name: "a" }, { name: "c", kind: "Bag" }] };
  const onlyBoxes = ({ kind }) => (kind === "Box" ? ALL : undefined);
  const outcome = ({ message, warnings = [] }) => [message, ...warnings.map(({ reason }) => reason)];

  test.each([
    [true, "a cluster", ["some:a"], onlyBoxes],
    [true, "a file", ["some"], undefined],
    ["local", "a cluster", ["Skipped", "NotChecked"], onlyBoxes],
    ["local", "a file", ["some"], undefined],
  ])("%s, in %s that lacks some, gives %j", (optional, _, expected, related) => {
    expect(outcome(judge({ ...BY_REFS, optional }, related, spec))).toEqual(expected);
  });

  test("still waits for objects that are on their way", () => {
    expect(judge({ ...BY_REFS, optional: true }, () => "pending", spec)).toMatchObject({ pending: true });
  });

  test("cannot be required too", () => {
    const { diagnostics } = load({ ...BY_REFS, optional: true, required: true }, [LISTING]);
    expect(diagnostics).toMatchObject([{ code: "bad-value" }]);
  });

  test("is exported as from a file, whatever a rule would have done with the objects", () => {
    const { policies } = load({ ...BY_REFS, optional: true }, [
      { name: "lacking", when: "canRead(related.things) && size(jsonPath('.spec.refs[*]')) > 0", status: "Degraded" },
      { name: "alone", when: "size(related.things) == 0", status: "Ready" },
    ]);
    const { text, diagnostics } = exportPolicies({ target: "argocd", layers: [policies], names: ["owner"] });
    expect([diagnostics, text.includes("alone"), text.includes("lacking")]).toEqual([[], true, false]);
  });
});

test.each([
  ["web", "web", 0],
  ["web", "wbe", 1],
  ["web", "webs", 1],
  ["", "web", 3],
  ["frontend", "backend", 5],
])("editDistance of %j and %j is %d", (a, b, distance) => {
  const { policies } = load(BY_REFS, [{ name: "far", status: "Ready", message: "${editDistance(spec.a, spec.b)}" }]);
  const object = thing("Owner", "home", "owner", { spec: { a, b } });
  expect(createEngine({ layers: [policies] }).evaluate(object).message).toBe(String(distance));
});
