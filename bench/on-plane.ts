import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { type ControlPlane, startControlPlane } from "../test/support/control-plane.ts";
import type { Measure, Part, Row } from "./row.ts";
import { WIDGET_CRD, widget } from "./samples.ts";

/** A part that has a control plane to itself. The commands that run in its folder use that. */
export function onPlane(rows: (plane: ControlPlane, folder: string) => AsyncIterable<Row>): Part {
  return async function* (folder) {
    const plane = await startControlPlane();
    try {
      await plane.apply(WIDGET_CRD);
      copyFileSync(plane.kubeconfig, join(folder, "kubeconfig"));
      yield* rows(plane, folder);
    } finally {
      await plane.stop();
    }
  };
}

/** Does some work for each number below `count`, sixteen at a time. */
export async function inParallel(count: number, work: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: 16 }, worker));
}

/** Makes a namespace. */
export function addNamespace(plane: ControlPlane, name: string): Promise<unknown> {
  return plane.api("POST", "/api/v1/namespaces", { metadata: { name } });
}

/** Where a namespace's widgets are. */
export const widgetsIn = (namespace: string): string => `/apis/example.com/v1/namespaces/${namespace}/widgets`;

/** Makes a namespace with this many ready widgets. */
export async function addWidgets(plane: ControlPlane, namespace: string, count: number): Promise<void> {
  await addNamespace(plane, namespace);
  await inParallel(count, (index) => plane.api("POST", widgetsIn(namespace), widget(index, true)));
}

/** Also counts a run's requests, in the API server's audit log. */
export function countingRequests(plane: ControlPlane, measure: Measure): Measure {
  return async (build) => {
    const before = plane.auditedRequests().length;
    const sample = await measure(build);
    return { ...sample, requests: plane.auditedRequests().length - before };
  };
}
