import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { check, watch } from "../../../packages/cli/src/index.ts";
import { listen } from "../../support/connection-fixtures.ts";
import { writeContexts } from "../../support/contexts.ts";
import { freePort } from "../../support/daemon.ts";
import { condition, crdOf, custom } from "../../support/objects.ts";
import { folderWith, ISOLATED_ENV, startKready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const widget = (name, ready) =>
  custom("Widget", "default", name, { status: condition("Ready", ready ? "True" : "False") });

describe.skipIf(!canRunPlane())("--contexts", () => {
  const [east, west] = [sharedPlane(), sharedPlane()];
  const kubeconfig = (more = {}) =>
    writeContexts(join(folderWith(), "config"), { "prod-east": east, "prod-west": west, ...more });
  const start = (words, { more, input } = {}) =>
    startKready(words.split(" "), { env: { KUBECONFIG: kubeconfig(more) }, input });

  beforeAll(async () => {
    for (const plane of [east, west]) {
      await plane.apply(crdOf("Widget", { subresource: false }));
      await plane.apply([widget("everywhere", true), widget("mixed", plane === east)]);
    }
  });

  it.each([
    [
      "table",
      /^CONTEXT +NAME.*\nprod-east +widget.*Ready.*\nprod-west +widget.*Progressing.*prod-west +not ready +0 of 1.*1 of 2 clusters/s,
    ],
    ["name", /^prod-east\twidget.example.com\/mixed\nprod-west\twidget.example.com\/mixed\n$/],
    ["markdown", /\| ✅ \| prod-east \| ready .*❌ \| prod-west: default\/widget/s],
    ["junit", /classname="prod-east: default".*classname="prod-west: default".*<failure/s],
    ["yaml", /context: prod-east.*context: prod-west/s],
    ["prometheus", /resource_ready\{context="prod-east",.*\} 1\nkready_resource_ready\{context="prod-west",.*\} 0\n/],
  ])("shows each context as %s", async (format, shown) => {
    const { code, stdout } = await start(`check widget/mixed --contexts prod-* -o ${format}`).done;
    expect([code, stdout]).toEqual([1, expect.stringMatching(shown)]);
  });

  it("reads standard input once for all, and runs a gate in each", async () => {
    const input = JSON.stringify(widget("everywhere", true));
    const { code, stdout } = await start("check -f - --gate cluster --only api --contexts prod-west,prod-* -o json", {
      input,
    }).done;
    const { resources, checks } = JSON.parse(stdout);
    const passed = checks.filter(({ ready }) => ready);
    expect([code, resources.map(({ context }) => context), passed.map(({ context }) => context)]).toEqual([
      0,
      ["prod-west", "prod-east"],
      ["prod-west", "prod-east"],
    ]);
  });

  it("gives an object the events of its own cluster alone", async () => {
    await east.apply(widget("troubled", false));
    const [{ metadata }] = await west.apply(widget("troubled", false));
    await west.apply({
      apiVersion: "v1",
      kind: "Event",
      metadata: { name: "trouble", namespace: "default" },
      involvedObject: { kind: "Widget", namespace: "default", name: "troubled", uid: metadata.uid },
      ...{ type: "Warning", reason: "Jammed", message: "In the west", lastTimestamp: new Date().toISOString() },
    });
    const options = { targets: ["widget/troubled"], contexts: ["prod-*"], kubeconfig: kubeconfig(), env: ISOLATED_ENV };
    const { resources } = await check(options);
    expect(resources.map(({ events }) => events?.[0].reason)).toEqual([undefined, "Jammed"]);
  });

  it("names a cluster that is down and one that is silent, and tells of the others meanwhile", async () => {
    const silent = await listen(createServer());
    const more = {
      down: { server: `http://127.0.0.1:${await freePort()}` },
      silent: { server: `http://127.0.0.1:${silent.port}` },
    };
    const running = start("check widget/everywhere --contexts * --timeout 4s -o ndjson", { more });
    await running.says(/"status":"Ready".*"context":"prod-east"/);
    expect(running.child.exitCode).toBeNull();
    const { code, stdout, stderr } = await running.done;
    expect([code, JSON.parse(stdout.trim().split("\n").at(-1)).message]).toEqual([
      4,
      "2 of 4 clusters ready. down: unreachable. silent: unreachable",
    ]);
    expect(stderr).toMatch(/error: down: .*refused.*error: silent: The cluster did not answer/s);
  });

  it("follows several in the library, until the loop is left", async () => {
    const changes = watch({
      targets: ["widget/mixed"],
      contexts: ["prod-*"],
      kubeconfig: kubeconfig(),
      env: ISOLATED_ENV,
    });
    const seen = {};
    for await (const { resource } of changes) {
      if (resource) seen[resource.context] = resource.status;
      if (Object.keys(seen).length === 2) break;
    }
    expect(seen).toEqual({ "prod-east": "Ready", "prod-west": "Progressing" });
    expect(changes.report().message).toMatch(/^1 of 2 clusters ready/);
  });

  it("passes only once both hold at one moment, though one is restarted", async () => {
    await east.apply(widget("release", false));
    await west.apply(widget("release", true));
    const wait = start("wait widget/release --contexts prod-east,prod-west --stable-for 300ms");
    await wait.says(/prod-east: .*Progressing/);
    await west.stopApi();
    await wait.says(/prod-west: cannot reach/);
    await east.apply(widget("release", true));
    await wait.says(/prod-east: .* Ready/);
    await west.startApi();
    const { code, stdout, stderr } = await wait.done;
    expect([code, stdout, stderr]).toEqual([
      0,
      expect.stringContaining("2 of 2 clusters ready"),
      expect.stringMatching(/prod-east: \S+ Ready.*prod-west: Connected again/s),
    ]);
  });
});
