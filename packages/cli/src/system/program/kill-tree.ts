import { type ChildProcess, spawnSync } from "node:child_process";
import { kill } from "node:process";
import { ON_WINDOWS } from "../platform.ts";

/**
 * Kills a program, and what it started as far as that can be found: by its process group if it leads one, and on
 * Windows while it still runs. It blocks, so that the host may exit straight after.
 */
export function killTree(child: ChildProcess, leadsGroup: boolean): void {
  if (child.pid === undefined) return;
  if (leadsGroup) killGroup(child.pid);
  if (ON_WINDOWS && child.exitCode === null) {
    const args = ["/pid", String(child.pid), "/t", "/f"];
    spawnSync("taskkill", args, { stdio: "ignore", windowsHide: true, timeout: 5000 });
  }
  child.kill("SIGKILL");
}

function killGroup(leader: number): void {
  try {
    kill(-leader, "SIGKILL");
  } catch {
    // Nothing of the group is left.
  }
}
