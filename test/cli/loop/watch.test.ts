import { createEngine, createWait, createWatch } from "@kready/engine";
import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { WORKLOAD_KINDS } from "../../support/kinds.ts";
import { condition, custom } from "../../support/objects.ts";

const kindOf = (kind) => ({
  group: "example.com",
  version: "v1",
  kind,
  plural: `${kind.toLowerCase()}s`,
  namespaced: true,
});
const [WIDGET, GADGET] = [kindOf("Widget"), kindOf("Gadget")];
const thing = (kind, name, ready) =>
  custom(kind, "default", name, { metadata: { uid: name }, status: condition("Ready", ready ? "True" : "False") });

/** A watch of widget `a` and gadget `b`, both ready. Each later feed of a kind in `refused` is forbidden. */
function watchOfTwoKinds() {
  const refused = new Set();
  const forbids = ({ resource }) => refused.has(resource.kind);
  const cluster = fakeCluster({ kinds: [...WORKLOAD_KINDS, WIDGET, GADGET], forbids });
  for (const object of [thing("Widget", "a", true), thing("Gadget", "b", true)]) cluster.put(object);
  cluster.start({ targets: [{ type: "Widget" }, { type: "Gadget" }] }, createWatch).until(1000);
  cluster.changes.length = 0;
  const refuse = (kind) => {
    refused.add(kind);
    cluster.expire(kind);
    return cluster.until(cluster.now + 1000).report();
  };
  return { cluster, refuse };
}

/** A loop whose demands the test answers by hand. */
function byHand(create, options) {
  const changes = [];
  const { loop } = create({
    engine: createEngine({ layers: [] }),
    for: ["condition=Ready"],
    onChange: (change) => changes.push(change),
    ...options,
  });
  const open = new Map();
  const step = (...events) => {
    const { demands, withdrawn = [], outcome } = loop.step(events, 0);
    for (const demand of demands) open.set(demand.id, demand);
    for (const id of withdrawn) open.delete(id);
    return outcome;
  };
  step();
  /** Sends events for the open demand whose id matches. */
  const answer = (pattern, ...events) =>
    step(...events.map((event) => ({ ...event, id: [...open.keys()].find((id) => pattern.test(id)) })));
  return { loop, changes, open, answer };
}
const resolved = (...resources) => ({ type: "resolved", resources });
const objects = (...some) => ({ type: "objects", objects: some });
const list = (...some) => [{ type: "listing" }, objects(...some), { type: "listed" }];
const lost = (cause) => ({ type: "lost", cause, message: `it is ${cause}` });

describe("a watch", () => {
  it("has nothing to tell of a compaction, and goes on after it", () => {
    const { cluster } = watchOfTwoKinds();
    cluster.expire("Widget");
    expect(cluster.until(2000).changes).toEqual([]);
    cluster.put(thing("Widget", "a", false));
    expect(cluster.until(3000).changes).toMatchObject([{ previous: "Ready", resource: { status: "Progressing" } }]);
  });

  it("does not repeat that an object is ready once it may no longer be read", () => {
    const { cluster, refuse } = watchOfTwoKinds();
    expect(refuse("Widget").resources.filter(({ name }) => name)).toMatchObject([
      { name: "a", ready: false, status: "Unknown", reason: "Forbidden" },
      { name: "b", ready: true },
    ]);
    expect(cluster.changes.map(({ type }) => type)).not.toContain("cluster");
    expect(refuse("Gadget").resources.filter(({ ready }) => ready)).toEqual([]);
    expect(cluster.changes).toContainEqual({ type: "cluster", reachable: false });
  });

  it("tells nothing as ready while a part of the cluster is away, and makes up for it afterwards", () => {
    const { changes, answer } = byHand(createWatch, { targets: [{ type: "*" }] });
    answer(/type/, resolved(WIDGET, GADGET));
    answer(/widgets/, ...list(thing("Widget", "a", false)));
    answer(/gadgets/, lost("unreachable"));
    answer(/widgets/, objects(thing("Widget", "a", true), thing("Widget", "brief", true), thing("Widget", "c", false)));
    answer(/widgets/, { type: "deleted", object: thing("Widget", "brief", true) });
    answer(/gadgets/, ...list());
    const told = changes.filter(({ type }) => type !== "notice");
    expect(
      told.map(({ resource, reachable }) => (resource ? `${resource.name} ${resource.ready}` : reachable)),
    ).toEqual(["a false", false, "c false", true, "a true"]);
  });

  it.each(["feed", "type"])("closes the feed of a kind that has gone, when its %s says so first", (first) => {
    const { loop, changes, open, answer } = byHand(createWatch, { targets: [{ type: "*" }] });
    answer(/type/, resolved(WIDGET, GADGET));
    answer(/widgets/, ...list(thing("Widget", "a", true)));
    answer(/gadgets/, ...list(thing("Gadget", "b", true)));
    if (first === "type") answer(/"\*"/, resolved(WIDGET));
    answer(/gadgets/, lost("missing"));
    answer(/type Gadget/, lost("missing"));
    if (first === "feed") answer(/"\*"/, resolved(WIDGET));
    expect([...open.keys()].filter((id) => /gadget/i.test(id))).toEqual([]);
    expect(changes.filter(({ type }) => type === "cluster" || type === "removed")).toMatchObject([
      { resource: { name: "b" } },
    ]);
    expect(loop.report()).toMatchObject({ ready: true, resources: [{ name: "a" }] });
  });

  it("keeps nothing of a selected object whose deletion was what it looked for", () => {
    const { loop, answer } = byHand(createWatch, { targets: [{ type: "widgets" }], for: ["delete"] });
    answer(/type/, resolved(WIDGET));
    answer(/feed/, ...list(thing("Widget", "a", true)), { type: "deleted", object: thing("Widget", "a", true) });
    expect(loop.report().resources).toEqual([]);
  });
});

describe("several contexts", () => {
  function started(options) {
    const targets = [{ type: "widgets", names: ["a"] }];
    const driven = byHand(createWait, { targets, contexts: ["east", "west"], timeout: 60_000, ...options });
    for (const type of [/east type/, /west type/]) driven.answer(type, resolved(WIDGET));
    return driven;
  }

  it("pass at one moment, and not each in its turn", () => {
    const { answer } = started();
    const outcomes = [
      answer(/east feed/, ...list(thing("Widget", "a", true))),
      answer(/east feed/, objects(thing("Widget", "a", false))),
      answer(/west feed/, ...list(thing("Widget", "a", true))),
      answer(/east feed/, objects(thing("Widget", "a", true))),
    ];
    expect(outcomes).toEqual([undefined, undefined, undefined, "passed"]);
  });

  it("name one that fell silent after its first answer", () => {
    const { loop, answer } = started({ once: true });
    answer(/east feed/, ...list(thing("Widget", "a", true)));
    loop.step([], 60_000);
    expect(loop.report()).toMatchObject({
      outcome: "unreachable",
      message: "1 of 2 clusters ready. west: unreachable",
    });
  });
});
