import { createServer } from "node:http";
import { Agent, request } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { wait } from "../../../packages/cli/src/index.ts";
import { listen } from "../../support/connection-fixtures.ts";
import { condition, crdOf, custom } from "../../support/objects.ts";
import { folderWith } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const FAULTS = ["reset", "stall", "410", "429", "500", "half-then-reset", "half-then-end", "half-then-stall", "expire"];
const TIMEOUT = 2500;
/** Far more than a busy machine needs, and less than the patience of a stalled request. */
const SLACK = 5000;

/** Each story is Widgets `a` and `b` at the start, and then the writes, in order. Only `recovers` is ever all ready. */
const STORIES = {
  recovers: ["a=True b=False", "a=False b=True a=True"],
  "takes turns": ["a=True b=False", "a=False b=True b=False a=True"],
  "loses one": ["a=True b=False", "a=deleted b=True"],
};

const RUNS = fc.sample(
  fc.record({
    story: fc.constantFrom(...Object.keys(STORIES)),
    pause: fc.integer({ min: 0, max: 200 }),
    faults: fc.array(fc.oneof(fc.constant("none"), fc.constantFrom(...FAULTS)), { minLength: 8, maxLength: 8 }),
  }),
  { seed: 8, numRuns: 200, unbiased: true },
);

/** Forwards to the API server, spoiling each request with the next of `faults`. */
function proxyOf(plane, agent, faults, used) {
  return createServer((incoming, response) => {
    const fault = faults.shift() ?? "none";
    const watching = incoming.url.includes("watch=");
    used.add(`${fault}${watching ? " watch" : ""}`);
    const status = (code) => ({ kind: "Status", apiVersion: "v1", status: "Failure", code });
    if (fault === "reset") return incoming.socket.resetAndDestroy();
    if (fault === "stall") return;
    if (Number(fault))
      return response.writeHead(Number(fault), { "retry-after": "1" }).end(JSON.stringify(status(Number(fault))));
    const headers = { accept: incoming.headers.accept, authorization: `Bearer ${plane.token}` };
    const upstream = request(plane.server + incoming.url, { agent, headers }, (answer) => {
      response.writeHead(answer.statusCode, { "content-type": answer.headers["content-type"] }).flushHeaders();
      answer.on("error", () => response.destroy());
      if (fault === "none" || (fault === "expire" && !watching)) return answer.pipe(response);
      answer.once("data", (chunk) => {
        if (fault === "expire") return response.end(`${JSON.stringify({ type: "ERROR", object: status(410) })}\n`);
        response.write(chunk.subarray(0, chunk.length / 2), () => {
          if (fault === "half-then-reset") incoming.socket.resetAndDestroy();
          if (fault === "half-then-end") response.end();
        });
      });
    });
    upstream.on("error", () => response.destroy()).end();
    response.on("close", () => upstream.destroy());
  });
}

describe.skipIf(!canRunPlane())("behind a faulty proxy", () => {
  const plane = sharedPlane();

  it.each([
    ["passes when nothing changed", "True", "none", "passed"],
    ["sees the change that it missed", "False", "none", "timed-out"],
    ["does not pass when no request is answered any more", "True", "stall", "timed-out"],
  ])("--stable-for, on a watch that delivers nothing, %s", async (_name, value, later, outcome) => {
    const name = `quiet-${value}-${later}`.toLowerCase();
    const path = `/apis/example.com/v1/namespaces/default/widgets/${name}`;
    await plane.apply(crdOf("Widget"));
    await plane.apply([custom("Widget", "default", name)]);
    await plane.patchStatus(path, condition("Ready", "True"));
    const agent = new Agent({ ca: plane.authority.cert });
    onTestFinished(() => agent.destroy());
    const faults = [];
    const proxy = proxyOf(plane, agent, faults, new Set());
    const watched = new Promise((resolve) => {
      proxy.prependListener("request", ({ url }) => {
        if (!url.includes("watch=")) return;
        faults.splice(0, Infinity, "stall", ...Array(20).fill(later));
        resolve(undefined);
      });
    });
    const { port } = await listen(proxy);
    const connection = { standalone: true, server: `http://127.0.0.1:${port}`, env: {}, cwd: folderWith() };
    const ended = wait({ ...connection, targets: [`widgets/${name}`], stableFor: 1000, timeout: 4000 });
    await watched;
    await plane.patchStatus(path, condition("Ready", value));
    expect((await ended).outcome).toBe(outcome);
  });

  it("no wait passes wrongly, outlives its deadline or crashes", { timeout: 300_000 }, async () => {
    await plane.apply(crdOf("Widget"));
    const agent = new Agent({ ca: plane.authority.cert, keepAlive: true });
    onTestFinished(() => agent.destroy());
    const [cwd, used, endings] = [folderWith(), new Set(), new Set()];

    async function play({ story, pause, faults }, run) {
      const [before, during] = STORIES[story].map((writes) => writes.split(" ").map((write) => write.split("=")));
      const write = ([name, value]) => {
        const path = `/apis/example.com/v1/namespaces/default/widgets/${name}-${run}`;
        return value === "deleted" ? plane.api("DELETE", path) : plane.patchStatus(path, condition("Ready", value));
      };
      await plane.apply(before.map(([name]) => custom("Widget", "default", `${name}-${run}`)));
      await Promise.all(before.map(write));
      const { port } = await listen(proxyOf(plane, agent, [...faults], used));
      const connection = { standalone: true, server: `http://127.0.0.1:${port}`, env: {}, cwd };
      let begun = 0;
      const start = performance.now();
      const ended = wait({ ...connection, targets: ["widgets", `a-${run}`, `b-${run}`], timeout: TIMEOUT }).then(
        ({ outcome }) => ({ outcome, begun, took: performance.now() - start }),
      );
      for (const each of during) {
        await sleep(pause);
        begun++;
        await write(each);
      }
      const end = await ended;
      const mayPass = story === "recovers" && end.begun === during.length;
      expect(["timed-out", "unreachable", ...(mayPass ? ["passed"] : [])], `run ${run}`).toContain(end.outcome);
      expect(end.took, `run ${run}`).toBeLessThan(TIMEOUT + SLACK);
      endings.add(end.outcome);
    }

    const queue = RUNS.entries();
    const worker = async () => {
      for (const [run, each] of queue) await play(each, run);
    };
    await Promise.all(Array.from({ length: 20 }, worker));
    expect([...endings].sort()).toEqual(["passed", "timed-out", "unreachable"]);
    expect([...used]).toEqual(expect.arrayContaining(FAULTS.flatMap((fault) => [fault, `${fault} watch`])));
  });
});
