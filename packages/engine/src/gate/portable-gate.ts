import type { JsonMap } from "@kready/basics";
import { type CheckType, typesOf } from "../expression/vocabulary.ts";
import type { Gate, GateCheck, GateParam } from "../model/documents.ts";
import type { Probe } from "../model/probe.ts";
import { HIDDEN } from "./redactor.ts";

/** The field by which two probes of a type can differ. */
const ADDRESSES: Partial<Record<CheckType, string>> = {
  http: "url",
  prometheus: "url",
  tcp: "address",
  etcd: "endpoints",
  talos: "nodes",
  exec: "command",
};

/** A check as it is written, and the probe that this has come to. */
interface Written {
  readonly check: GateCheck;
  readonly probe?: Probe;
}

/** These checks without what their probes send. In its place stands the name of the first check with that same probe. */
export function withoutRequests(checks: readonly Written[], all: readonly Written[]): GateCheck[] {
  return checks.map(({ check, probe }) => {
    const type = typesOf(check)[0] as CheckType;
    const address = ADDRESSES[type];
    const first = all.find((other) => probe && JSON.stringify(other.probe) === JSON.stringify(probe))?.check ?? check;
    return address ? { ...check, [type]: { [address]: first.name } } : check;
  });
}

/** One gate of these checks, with the params that they still read. A secret one has lost its value. */
export function portableGate(checks: GateCheck[], declared: ReadonlyMap<string, GateParam>, values: JsonMap): Gate {
  const text = JSON.stringify(checks);
  const isRead = (name: string): boolean => new RegExp(`params\\W{1,4}${name}\\b`).test(text);
  const params = [...declared]
    .filter(([name]) => isRead(name))
    .map(([name, { type, secret }]) => [
      name,
      secret ? { type: type === "list" ? type : "string", default: HIDDEN } : { type, default: values[name] },
    ]);
  const spec = { params: Object.fromEntries(params), checks };
  return { apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "gate" }, spec, origin: { source: "gate" } };
}
