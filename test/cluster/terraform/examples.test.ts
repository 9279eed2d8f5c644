import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { base64 } from "../../support/ask-terraform.ts";
import { registerNodes, runControlPlanePods, runSystemPod } from "../../support/cluster-members.ts";
import { condition, crdOf, workload } from "../../support/objects.ts";
import { requireProgram } from "../../support/programs.ts";
import { ISOLATED_ENV, ROOT } from "../../support/run-kready.ts";
import { runProgram } from "../../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { startTalosStandIn, TALOS_PROGRAMS } from "../../support/talos-stand-in.ts";
import { passed, providerProject } from "./project.ts";

const CONTROL_PLANE = ["cp-1", "cp-2", "cp-3"];

/**
 * Applies an example's kready blocks under both clients, with `values` in place of what its other providers and its
 * variables would give. Gives the `ready` of each block.
 */
async function applyWaitsOf(example: string, values: Record<string, unknown>) {
  const text = readFileSync(join(ROOT, "examples/terraform", example, "main.tf"), "utf8");
  const ours = text.match(/^(\w+ "kready|\w+ "health")[\s\S]*?^}/gm).join("\n");
  const filled = Object.entries(values).reduce(
    (hcl, [reference, value]) => hcl.replaceAll(reference, JSON.stringify(value)),
    ours.replace(/^ *depends_on = \[(?!kready_).*/gm, ""),
  );
  const found = [];
  for (const client of ["tofu", "terraform"]) {
    const project = await providerProject(client, filled);
    passed(await project.apply());
    const { resources } = JSON.parse(project.state());
    found.push(Object.fromEntries(resources.map(({ name, instances }) => [name, instances[0].attributes.ready])));
  }
  expect(found[1]).toEqual(found[0]);
  return found[0];
}

describe.skipIf(!canRunPlane("tofu", "terraform", ...TALOS_PROGRAMS))(
  "the waits of each example pass on a healthy cluster",
  () => {
    const plane = sharedPlane();
    const raw = () => readFileSync(plane.kubeconfig, "utf8");
    beforeAll(async () => {
      await registerNodes(plane, [...CONTROL_PLANE, "worker-1"], { cni: true });
      await runControlPlanePods(plane, CONTROL_PLANE);
      await runSystemPod(plane, "kube-dns");
    });

    test("all are formatted", async () => {
      const args = ["fmt", "-check", "-recursive", "terraform", "examples/terraform"];
      const result = await runProgram(requireProgram("tofu"), args, { cwd: ROOT, env: ISOLATED_ENV });
      expect(result).toMatchObject({ code: 0, stdout: "" });
    });

    test("talos", async () => {
      const talos = await startTalosStandIn();
      onTestFinished(talos.stop);
      await plane.apply(workload("DaemonSet", "kube-system", "cilium"));
      const counts = ["desiredNumberScheduled", "currentNumberScheduled", "updatedNumberScheduled", "numberReady"];
      await plane.patchStatus("/apis/apps/v1/namespaces/kube-system/daemonsets/cilium", {
        ...Object.fromEntries([...counts, "numberAvailable"].map((field) => [field, 4])),
        observedGeneration: 1,
      });
      const ready = await applyWaitsOf("talos", {
        "talos_cluster_kubeconfig.this.kubeconfig_raw": raw(),
        "data.talos_client_configuration.this.talos_config": readFileSync(talos.talosconfig, "utf8"),
        "helm_release.cilium.metadata.revision": 1,
        "var.control_plane_nodes": CONTROL_PLANE,
        "var.worker_nodes": ["worker-1"],
      });
      expect(ready).toEqual({ api: true, cluster: true, now: true });
    });

    test("eks", async () => {
      const ready = await applyWaitsOf("eks", {
        "aws_eks_cluster.this.endpoint": plane.server,
        "aws_eks_cluster.this.certificate_authority[0].data": base64(plane.authority.cert),
        "data.aws_eks_cluster_auth.this.token": plane.token,
        "var.node_count": 2,
      });
      expect(ready).toEqual({ api: true, cluster: true });
    });

    test("k0s", async () => {
      const ready = await applyWaitsOf("k0s", {
        "k0s_cluster.this.kubeconfig": raw(),
        "helm_release.cilium.metadata.revision": 1,
        "var.workers": ["worker-1"],
        "var.no_wait": false,
      });
      expect(ready).toEqual({ api: true, cluster: true });
    });

    test("cert-manager", async () => {
      await plane.apply(JSON.stringify(crdOf("Certificate")).replaceAll("example.com", "cert-manager.io"));
      await plane.apply({ apiVersion: "cert-manager.io/v1", kind: "Certificate", metadata: { name: "web" } });
      await plane.patchStatus(
        "/apis/cert-manager.io/v1/namespaces/default/certificates/web",
        condition("Ready", "True", { observedGeneration: 1 }),
      );
      const values = { "kubernetes_manifest.certificate.manifest": {}, "var.kubeconfig": plane.kubeconfig };
      expect(await applyWaitsOf("cert-manager", values)).toEqual({ certificate: true });
    });
  },
);
