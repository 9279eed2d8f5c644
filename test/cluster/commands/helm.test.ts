import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { POD_READY } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { requireProgram } from "../../support/programs.ts";
import { ROOT } from "../../support/run-kready.ts";
import { outputOf } from "../../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const CHART = join(ROOT, "test/cluster/commands/chart");

describe.skipIf(!canRunPlane("helm"))("a release of the real helm", () => {
  const plane = sharedPlane({ controllers: true });

  it("passes with no flags once its Pod is ready, from its manifest and from its template", async () => {
    const ns = await inNamespace(plane);
    const helm = (...args) =>
      outputOf(requireProgram("helm"), [...args, "-n", ns.name], {
        env: { HOME: plane.dir, KUBECONFIG: plane.kubeconfig },
      });
    const installed = helm("install", "shop", CHART);
    await plane.patchStatus((await ns.pods("app=migrate"))[0], { phase: "Succeeded" });
    await installed;

    const inputs = [await helm("get", "manifest", "shop"), await helm("template", "shop", CHART)];
    const waits = inputs.map((input) => ns.start("wait -f - --timeout=80s -o json", { input }));
    await Promise.all(waits.map((wait) => wait.says(/deployment.apps\/web Progressing/)));
    await plane.patchStatus((await ns.pods("app=web"))[0], POD_READY);
    const ends = await Promise.all(waits.map((wait) => wait.done));
    expect(ends.map(({ code, stdout }) => [code, JSON.parse(stdout).message])).toEqual([
      [0, "7 of 7 ready"],
      [0, "7 of 7 ready, 2 ignored"],
    ]);
  });
});
