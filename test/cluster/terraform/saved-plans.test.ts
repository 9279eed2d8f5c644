// A saved plan holds no ephemeral value and no environment, so the apply may be given another cluster than the plan was.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { folderWith } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { block, passed, providerMirror, providerProject } from "./project.ts";

const VARIABLES =
  block('variable "secret"', 'ephemeral = true; default = ""') +
  block('variable "timeout"', 'default = "1m"') +
  block('variable "triggers"', "type = string; default = null");
const barrier = (connection = "") =>
  block(
    'resource "kready_wait" "it"',
    `gate = "cluster"; only = ["api"]; timeout = var.timeout; triggers = var.triggers; ${connection}`,
  );

describe.skipIf(!canRunPlane("tofu", "terraform")).for(["tofu", "terraform"])("under %s", (client) => {
  const plane = sharedPlane();
  beforeAll(() => void providerMirror());
  const rawFor = (host) => readFileSync(plane.kubeconfig, "utf8").replace(plane.server, host);
  const login = () => `cluster_ca_certificate = filebase64("${plane.caFile}"); token = "${plane.token}"`;

  /** Each has a configuration, and the environment that aims it at a host. */
  const WAYS = {
    "the provider's host": {
      text: () => block('provider "kready"', `host = var.secret; ${login()}`) + barrier(),
      envFor: (host) => ({ TF_VAR_secret: host }),
    },
    "a write-only kubeconfig_raw": {
      text: () => barrier("cluster {; kubeconfig_raw = var.secret; }"),
      envFor: (host) => ({ TF_VAR_secret: rawFor(host) }),
    },
    "the home that a kubeconfig is in": {
      text: () => barrier('kubeconfig = "~/config"'),
      envFor: (host) => ({ HOME: folderWith({ config: rawFor(host) }) }),
    },
  };

  test.for(Object.keys(WAYS))("%s may differ between the plan and the apply", async (way) => {
    const { text, envFor } = WAYS[way];
    const [first, second, dead] = [
      plane.server,
      plane.server.replace("127.0.0.1", "localhost"),
      "https://127.0.0.1:1",
    ].map(envFor);
    const project = await providerProject(client, VARIABLES + text());
    const stored = () => JSON.parse(project.state()).resources[0].instances[0].attributes;
    async function after(planned, applied, variables) {
      passed(await project.run("plan -out=plan", variables, planned));
      const before = plane.auditedRequests().length;
      passed(await project.run("apply plan", variables, applied));
      expect(stored()).toMatchObject({ ready: true, checks: { api: true } });
      return plane.auditedRequests().length > before ? "waited" : "nothing";
    }

    expect(await after(dead, first)).toBe("waited");
    const { id } = stored();
    expect(await after(dead, second)).toBe("waited");
    expect(await after(dead, second)).toBe("nothing");
    expect(await after(second, first, { timeout: "2m" })).toBe("waited");
    expect(await after(first, first, { timeout: "3m" })).toBe("nothing");
    expect(stored().id).toBe(id);
    expect(passed(await project.run("plan", { timeout: "3m" }, first))).toContain("No changes.");
    expect(await after(first, second, { triggers: "new" })).toBe("waited");
    expect(stored().id).not.toBe(id);
  });

  test("where the plan holds the whole connection, a new timeout leaves the results known", async () => {
    const project = await providerProject(client, VARIABLES + barrier(`host = "${plane.server}"; ${login()}`));
    passed(await project.apply());
    const planned = passed(await project.run("plan", { timeout: "2m" }));
    expect(planned).toContain("0 to add, 1 to change");
    expect(planned).not.toContain("known after apply");
  });
});
