import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram, TOOLS_PREFIX } from "./programs.ts";

/** The conda-forge packages that provide each program. */
const PACKAGES: Readonly<Record<string, readonly string[]>> = {
  "kube-apiserver": ["kubernetes-server=1.34"],
  "kube-controller-manager": ["kubernetes-server=1.34"],
  kubectl: ["kubernetes-client=1.34"],
  etcd: ["etcd"],
  tofu: ["opentofu", "terraform-provider-external"],
  terraform: ["terraform"],
  helm: ["kubernetes-helm"],
  talosctl: ["talosctl"],
  actionlint: ["actionlint"],
};

/** Vitest's global setup: installs the missing programs with micromamba, where there is one. */
export default function installPrograms(): void {
  const missing = Object.entries(PACKAGES).flatMap(([program, packages]) => (findProgram(program) ? [] : packages));
  const micromamba = findProgram("micromamba");
  if (missing.length === 0 || micromamba === undefined) return;
  const packages = [...new Set(missing)];
  const action = existsSync(join(TOOLS_PREFIX, "conda-meta")) ? "install" : "create";
  console.error(`Installing ${packages.join(", ")} in ${TOOLS_PREFIX}`);
  const args = [action, "--yes", "--quiet", "--prefix", TOOLS_PREFIX, "--channel", "conda-forge", ...packages];
  const { status } = spawnSync(micromamba, args, { stdio: ["ignore", "inherit", "inherit"] });
  if (status !== 0) console.error("micromamba failed, so the tests that need those programs cannot run.");
}
