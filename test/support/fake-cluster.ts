import { asMap, groupOf, matchesFields, parseFieldSelector, parseSelector, selects } from "@kready/basics";
import { createEngine, createWait } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { WORKLOAD_KINDS } from "./kinds.ts";

const builtin = createEngine({ layers: [builtinPolicies] });
const keyOf = ({ kind, metadata }) => `${kind}/${metadata.namespace}/${metadata.name}`;

function isIn({ resource, namespace, names, selector = "", fieldSelector = "" }, object) {
  return (
    object.kind === resource.kind &&
    groupOf(object.apiVersion ?? `${resource.group}/`) === resource.group &&
    (namespace ?? object.metadata.namespace) === object.metadata.namespace &&
    (names?.includes(object.metadata.name) ?? true) &&
    selects(parseSelector(selector), asMap(object.metadata.labels)) &&
    matchesFields(parseFieldSelector(fieldSelector), object)
  );
}

/**
 * A cluster in memory that serves whatever a loop demands, on a fake clock. Each demand has its own connection, whose
 * events stay in order but take `latency(demand)` milliseconds, and which tries again after `latency()` when it is lost. As
 * the command's host does, it follows a kind to another version, and confirms a feed by comparing it with a list.
 */
export function fakeCluster({
  now = 0,
  latency = () => 0,
  kinds = WORKLOAD_KINDS,
  forbids = () => false,
  probe,
  logOf,
  onCommand,
  clockOffset = 0,
} = {}) {
  const objects = new Map();
  const served = new Map(kinds.map((type) => [type.kind, type]));
  const connections = new Map();
  /** What is to happen, in order of time. */
  const agenda = [];
  let steppedAt = now;
  let [loop, last, refusal, version] = [undefined, undefined, undefined, 0];

  function at(time, run) {
    agenda.splice(agenda.findLastIndex((entry) => entry.time <= time) + 1, 0, { time, run });
  }

  function step(events) {
    if (last?.outcome) return;
    steppedAt = now;
    last = loop.step(events, now);
    for (const id of last.withdrawn ?? []) connections.delete(id);
    for (const demand of last.demands) {
      cluster.demands.push(demand);
      connections.set(demand.id, { demand, freeAt: now, live: false });
      connect(connections.get(demand.id));
    }
    for (const id of last.confirm ?? []) confirm(connections.get(id));
  }

  function confirm(connection) {
    const asked = now;
    cluster.confirmations++;
    if (connection.silent) connect(connection);
    connection.freeAt = Math.max(connection.freeAt, now + latency(connection.demand));
    at(connection.freeAt, () => {
      loop.confirmFeeds(asked, [connection.demand.id]);
      step([]);
    });
  }

  /** A probe is asked, and a log read, again after each answer. */
  function poll(connection, event, pause) {
    if (event) send(connection, event);
    at(Math.max(connection.freeAt, now) + pause, () => connect(connection));
  }

  function send(connection, event) {
    connection.freeAt = Math.max(connection.freeAt, now + latency(connection.demand));
    at(connection.freeAt, () => step([{ ...event, id: connection.demand.id }]));
  }

  function lose(connection, cause) {
    if (connection.loss !== cause) send(connection, { type: "lost", cause, message: `it is ${cause}` });
    Object.assign(connection, { live: false, loss: cause });
    at(Math.max(connection.freeAt, now) + 200 + latency(), () => connect(connection));
  }

  function connect(connection) {
    const { demand } = connection;
    if (!connections.has(demand.id)) return;
    if (demand.kind === "probe")
      return poll(connection, { type: "probed", result: { ok: probe(now), message: "", data: {} } }, 5000);
    if (demand.kind === "command") return onCommand((end) => send(connection, { type: "ended", ...end }));
    if (demand.kind === "log") return poll(connection, { type: "logged", ...logOf(demand) }, 3000);
    if (refusal) return lose(connection, refusal);
    const type = served.get(demand.resource?.kind ?? demand.type.kind ?? demand.type);
    if (clockOffset !== 0) send(connection, { type: "clock", offset: clockOffset });
    if (demand.kind === "type")
      return type ? send(connection, { type: "resolved", resources: [type] }) : lose(connection, "missing");
    if (!type) return lose(connection, "missing");
    if (forbids(demand)) return lose(connection, "forbidden");
    Object.assign(connection, { live: true, silent: false, loss: undefined });
    const listed = [...objects.values()].filter((object) => isIn(demand, object));
    for (const event of [{ type: "listing" }, { type: "objects", objects: listed }, { type: "listed" }])
      send(connection, event);
  }

  const live = () => [...connections.values()].filter((connection) => connection.live);

  const listening = (object) => live().filter(({ demand, silent }) => !silent && isIn(demand, object));
  const feedsOf = (kind) => live().filter(({ demand }) => demand.resource.kind === kind);

  const cluster = {
    confirmations: 0,
    demands: [],
    changes: [],
    at,
    get now() {
      return now;
    },
    get outcome() {
      return last?.outcome;
    },
    get mistake() {
      return last?.mistake;
    },
    report: () => loop.report(),
    /** Lets time pass within a step, as judging does. */
    spend(milliseconds) {
      now += milliseconds;
    },
    /** The feeds that are open now. */
    feeds: () => live().map(({ demand }) => demand),
    put(given) {
      const object = { ...given, metadata: { ...given.metadata, resourceVersion: String(++version) } };
      const before = objects.get(keyOf(object));
      objects.set(keyOf(object), object);
      for (const each of before ? listening(before) : [])
        if (!isIn(each.demand, object)) send(each, { type: "deleted", object: before });
      for (const each of listening(object)) send(each, { type: "objects", objects: [object] });
    },
    remove(object) {
      objects.delete(keyOf(object));
      for (const each of listening(object)) send(each, { type: "deleted", object });
    },
    /** Answers every request with this loss from now on, or with none as it should. */
    refuse(cause) {
      refusal = cause;
      if (cause) for (const connection of live()) lose(connection, cause);
    },
    /** Makes the watches of a kind list again, as after a compaction. */
    expire(kind) {
      feedsOf(kind).forEach(connect);
    },
    /** Makes the watches of a kind die without a sound, which is noticed only after a time. */
    silence(kind, noticedAfter) {
      for (const connection of feedsOf(kind)) {
        connection.silent = true;
        at(now + noticedAfter, () => connection.live && connection.silent && connect(connection));
      }
    },
    /** Serves a kind in this version alone, or with none not at all. */
    serve(kind, next) {
      served.set(kind, next && { ...kinds.find((type) => type.kind === kind), version: next });
      feedsOf(kind).forEach(connect);
    },
    /** Starts a wait, or whatever `create` makes. */
    start(options, create = createWait) {
      ({ loop } = create({
        engine: builtin,
        timeout: 60_000,
        confirmsFeeds: true,
        onChange: (change) => cluster.changes.push(change),
        ...options,
      }));
      step([]);
      return cluster;
    },
    /** Moves the clock to `time`, or to the end of the wait. */
    until(time) {
      while (!last?.outcome) {
        const wakeAt = last?.wakeAt ?? Infinity;
        const next = Math.min(agenda[0]?.time ?? Infinity, wakeAt);
        if (next > time || next === Infinity) break;
        now = Math.max(now, next);
        if (agenda[0]?.time <= wakeAt) agenda.shift().run();
        else step([]);
        if (!last?.outcome && last?.wakeAt < steppedAt)
          throw new Error(`at ${now} it asked to be woken at ${last.wakeAt}`);
      }
      if (!last?.outcome) now = time;
      return cluster;
    },
    /** Lets the time run out, and gives how and when the wait ended. */
    end: () => [cluster.until(Infinity).outcome, now],
  };
  return cluster;
}
