import { describe, expect, it, onTestFinished } from "vitest";
import { UsageError } from "../../../packages/cli/src/model/usage-error.ts";
import type { ProbeContext } from "../../../packages/cli/src/probes/create-prober.ts";
import { sendRequest } from "../../../packages/cli/src/probes/send-request.ts";
import { createTrust } from "../../../packages/cli/src/system/trust.ts";
import { askOnce, contextWith } from "../../support/ask-once.ts";
import { CONTROL_PLANE_PROGRAMS, startControlPlane } from "../../support/control-plane.ts";
import { hasPrograms } from "../../support/programs.ts";

const ask = (clusterGet: ProbeContext["clusterGet"], timeout?: number) =>
  askOnce({ type: "apiServer", timeout }, contextWith({}, { clusterGet }));

describe("apiServer", () => {
  it.each([
    [401, true],
    [403, true],
    [503, undefined],
  ])("has no variables for a %i", async (status, unreachable) => {
    expect(await ask(async () => ({ status, body: "" }))).toEqual({
      ok: false,
      unreachable,
      message: expect.any(String),
    });
  });

  it("is unreachable at its time limit", async () => {
    expect(await ask(() => new Promise(() => {}), 10)).toMatchObject({ ok: false, unreachable: true });
  });

  it("lets a bad kubeconfig through", async () => {
    await expect(ask(() => Promise.reject(new UsageError("no such context")))).rejects.toThrow(UsageError);
  });

  it.skipIf(!hasPrograms(...CONTROL_PLANE_PROGRAMS))("follows a real server, anonymously", async () => {
    const plane = await startControlPlane();
    onTestFinished(plane.stop);
    const request = { method: "GET", headers: {}, tls: { ca: plane.authority.cert, rejectUnauthorized: true } };
    const askPlane = () =>
      ask((path, { signal }) =>
        sendRequest({ ...request, url: new URL(path, plane.server) }, { env: {}, trust: createTrust({}), signal }),
      );

    expect(await askPlane()).toMatchObject({ ok: true, data: { ok: true, components: { etcd: true, ping: true } } });

    await plane.stopEtcd();
    await expect.poll(async () => (await askPlane()).message, { timeout: 30_000 }).toMatch(/500; failing: etcd/);
    expect(await askPlane()).toMatchObject({ ok: false, data: { ok: false, components: { etcd: false, ping: true } } });

    await plane.stopApi();
    expect(await askPlane()).toEqual({ ok: false, unreachable: true, message: "/readyz: connection refused" });
  });
});
