import { createEngine, createWait, planGate } from "@kready/engine";
import { loadFile } from "@kready/engine/authoring";

/** A Widget's status is whatever its `status.is` says. One with `status.parts` takes that of its Parts. */
const POLICIES = `
apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: widget}
spec:
  match: [{group: example.com, kind: Widget}, {group: example.com, kind: Part}]
  related:
    parts: {group: example.com, kind: Part, selector: "of=\${metadata.name}"}
  rules:
    - {name: parts-ready, when: "has(status.parts) && related.parts.exists(p, statusOf(p) == 'Ready')", status: Ready}
    - {name: warmed, when: "has(status.warming) && now >= timestamp(status.warming)", status: Ready}
    - {name: done, when: "status.is == 'Done'", status: Ready, final: true}
    - {name: dead, when: "status.is == 'Dead'", status: Failed, final: true}
    - {name: ready, when: "status.is == 'Ready'", status: Ready}
    - {name: failed, when: "status.is == 'Failed'", status: Failed}
    - {name: degraded, when: "status.is == 'Degraded'", status: Degraded}
    - {name: suspended, when: "status.is == 'Suspended'", status: Suspended}
`;
const engine = createEngine({ layers: [loadFile(POLICIES, "widget.yaml").policies] });

/** A Widget in a state. `more` is merged into its metadata and status. */
export const widget = (name, is, { metadata = {}, status = {}, kind = "Widget" } = {}) => ({
  apiVersion: "example.com/v1",
  kind,
  metadata: { name, namespace: "default", uid: name, ...metadata },
  status: { is, ...status },
});

/** Plans the last gate in some YAML. */
export function planOf(text, choices = {}) {
  const { gates, diagnostics } = loadFile(text, "gate.yaml");
  return diagnostics.length > 0
    ? { diagnostics }
    : planGate({ layers: [gates], name: gates.at(-1).metadata.name, ...choices });
}

/** A wait on a fake clock that starts at 0, whose host resolves every type and does nothing else unless told. */
export function simulate(spec = {}) {
  const changes = [];
  const demands = [];
  /** The URL or address of each probe that was to be asked at once, and when. */
  const hurried = [];
  const subjectOf = ({ probe }) => probe?.url ?? probe?.address;
  const targets = spec.gate ? [] : [{ type: "Widget" }];
  const { loop } = createWait({
    engine,
    targets,
    timeout: 60_000,
    onChange: (change) => changes.push(change),
    ...spec,
  });
  let [now, last] = [0, undefined];

  function send(...events) {
    last = loop.step(events, now);
    demands.push(...last.demands);
    for (const id of last.askAgain ?? []) hurried.push([subjectOf(demands.find((each) => each.id === id)), now]);
    const resolved = last.demands.flatMap(({ kind, id, type }) => {
      const name = type?.kind ?? type;
      const resource = { group: "example.com", version: "v1", kind: name, plural: `${name}s`, namespaced: true };
      return kind === "type" ? [{ type: "resolved", id, resources: [resource] }] : [];
    });
    return resolved.length > 0 ? send(...resolved) : wait;
  }
  const feedsOf = (kind) => demands.filter(({ resource }) => resource?.kind === kind);
  const toFeeds = (kind, ...events) => send(...feedsOf(kind).flatMap(({ id }) => events.map((e) => ({ ...e, id }))));

  const wait = {
    changes,
    demands,
    hurried,
    send,
    toFeeds,
    report: loop.report,
    loop,
    get outcome() {
      return last.outcome;
    },
    get now() {
      return now;
    },
    list: (objects, kind = "Widget") =>
      toFeeds(kind, { type: "listing" }, { type: "objects", objects }, { type: "listed" }),
    put: (...objects) => toFeeds(objects[0].kind, { type: "objects", objects }),
    remove: (object) => toFeeds(object.kind, { type: "deleted", object }),
    lose: (cause = "unreachable", kind = "Widget") => toFeeds(kind, { type: "lost", cause, message: `it is ${cause}` }),
    /** Answers the probe of a URL or address. */
    answer(subject, ok, data = {}, more = {}) {
      const { id } = demands.find((demand) => subjectOf(demand) === subject);
      return send({ type: "probed", id, result: { ok, message: `${subject} says ${ok}`, data }, ...more });
    },
    /** Moves the clock to `time`, or to the end of the wait, stepping only when the wait asked to be woken. */
    until(time) {
      while (!last.outcome && last.wakeAt <= time) {
        if (last.wakeAt <= now) throw new Error(`at ${now} the wait asked to be woken at ${last.wakeAt}`);
        now = last.wakeAt;
        send();
      }
      if (!last.outcome) now = time;
      return wait;
    },
    /** Lets the time run out, and gives how and when the wait ended. */
    end: () => [wait.until(Infinity).outcome, now],
    rows: () => loop.report().resources.map(({ name, status, ready }) => [name, status, ready]),
    states: () => Object.fromEntries(loop.report().checks.map(({ name, state }) => [name, state])),
  };
  return send();
}
