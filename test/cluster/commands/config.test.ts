import { describe, expect, it } from "vitest";
import { wait } from "../../../packages/cli/src/index.ts";
import { ask } from "../../support/ask-terraform.ts";
import { crdOf, custom } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { folderWith, ISOLATED_ENV, kready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { configOf, WIDGET, widgetPolicy } from "../../support/sources.ts";

describe.skipIf(!canRunPlane())("a config", () => {
  const plane = sharedPlane();

  /** Each host, waiting for one object that conventions pass. It gives the exit code, and what was said. */
  async function hostsWith(spec, files = {}) {
    const { name: namespace } = await inNamespace(plane);
    await plane.apply(crdOf("Sprocket", { subresource: false }));
    await plane.apply(custom("Sprocket", namespace, "one", { status: WIDGET.status }));
    const cwd = folderWith({ ".kready/config.yaml": configOf(spec), ...files });
    const given = { targets: "sprocket/one", namespace, kubeconfig: plane.kubeconfig };
    const entries = (more) => Object.entries({ ...given, ...more });
    const ended = ({ code, stdout, stderr }) => ({ code, said: stdout + stderr });
    return {
      async command(more) {
        const flags = entries(more).map(([name, value]) => (name === "targets" ? value : `--${name}=${value}`));
        const result = await kready(["wait", ...flags, "--record=run.jsonl"], { cwd });
        const replayed = await kready(["replay", `${cwd}/run.jsonl`], { cwd: folderWith() });
        expect(replayed).toMatchObject({ code: result.code, stdout: result.stdout });
        return ended(result);
      },
      async library(more) {
        const report = await wait({ ...given, ...more, targets: [given.targets], cwd, env: ISOLATED_ENV });
        return { code: report.ready ? 0 : 1, said: JSON.stringify(report) };
      },
      async action(more) {
        const env = Object.fromEntries(
          entries(more).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, `${value}`]),
        );
        return ended(await kready(["action"], { cwd, env }));
      },
      terraform: async (more) => ended(await ask({ ...given, ...more }, { cwd })),
    };
  }

  describe.each(["command", "library", "action", "terraform"])("for the %s", (name) => {
    // Under the usual deadline of 5 minutes, the test would run out of time.
    const defaults = { timeout: "15s", settle: 0 };

    it("requires a policy, until the deadline of its defaults", async () => {
      const hosts = await hostsWith({ requirePolicy: ["example.com"], defaults });
      expect(await hosts[name]()).toEqual({ code: 1, said: expect.stringContaining("requirePolicy asks for one") });
    });

    it("gives a default that an option undoes", async () => {
      const spec = { match: [{ group: "example.com", kind: "Sprocket" }], warnings: [{ name: "worn", when: "true" }] };
      const hosts = await hostsWith(
        { defaults: { ...defaults, strict: true } },
        { ".kready/p.yaml": widgetPolicy("Ready", spec) },
      );
      expect(await hosts[name]()).toMatchObject({ code: 1 });
      expect(await hosts[name]({ strict: false, timeout: "1m" })).toMatchObject({ code: 0 });
    });
  });
});
