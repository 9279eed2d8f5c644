import { copyFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { CONTROL_PLANE_PROGRAMS, type ControlPlane, startControlPlane } from "../control-plane.ts";
import { freePort } from "../daemon.ts";
import { requireProgram } from "../programs.ts";
import { outputOf } from "../run-program.ts";

/** What a real node needs, for `hasPrograms(...NODE_PROGRAMS)`. Its machine is made from Debian's packages. */
export const NODE_PROGRAMS = [
  ...CONTROL_PLANE_PROGRAMS,
  "kubelet",
  "kube-scheduler",
  "qemu-system-x86_64",
  "cpio",
  "apt-get",
];

const SCRIPT = fileURLToPath(new URL("real-node", import.meta.url));

/** A control plane with its controllers, and one real kubelet. `stop` ends both. */
export interface RealCluster extends ControlPlane {
  /** Gives the node a network plugin, without which it is NotReady. */
  addCni(): Promise<unknown>;
}

/** Starts a cluster of one emulated node, which takes about half a minute. */
export async function startRealCluster(): Promise<RealCluster> {
  const plane = await startControlPlane({ controllers: true });
  const env = { ...process.env, KUBE_BIN: dirname(requireProgram("kubelet")) };
  const node = (verb: string): Promise<string> => outputOf("bash", [SCRIPT, verb, plane.dir], { env });
  const stop = (): Promise<void> => node("down").then(plane.stop, plane.stop);
  const ports = { API_PORT: new URL(plane.server).port, KUBELET_PORT: await freePort(), SIGNAL_PORT: await freePort() };
  writeFileSync(
    join(plane.dir, "env"),
    Object.entries(ports)
      .map(([name, port]) => `${name}=${port}\n`)
      .join(""),
  );
  copyFileSync(plane.kubeconfig, join(plane.dir, "kubeconfig"));
  try {
    await node("up");
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...plane, stop, addCni: () => node("add-cni") };
}
