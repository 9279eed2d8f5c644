import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { askOnce } from "../../support/ask-once.ts";
import { ETCD_PROGRAMS, type EtcdCluster, startEtcdCluster } from "../../support/etcd-cluster.ts";
import { hasPrograms } from "../../support/programs.ts";

// The tests run in order, and each leaves the cluster worse off.
describe.skipIf(!hasPrograms(...ETCD_PROGRAMS))("etcd", () => {
  let etcd: EtcdCluster;
  beforeAll(async () => {
    etcd = await startEtcdCluster(["--quota-backend-bytes=100000"]);
  });
  afterAll(() => etcd?.stop());
  const ask = (endpoints = etcd.endpoints) => askOnce({ type: "etcd", endpoints, tls: etcd.tls });

  it("sees the members that etcdctl sees, by hostname, IPv4 and IPv6", async () => {
    const rows = (await etcd.etcdctl("member", "list")).trim().split("\n");
    const expected = rows.map((row) => {
      const [id, , name = ""] = row.split(", ");
      return { id, name, voting: true, answered: true, endpoint: etcd.endpoints[Number(name.at(-1)) - 1] };
    });
    const result = await ask();
    expect(result).toMatchObject({ ok: true, data: { quorum: true, alarms: [], members: expected } });
    expect(JSON.stringify(result.data).match(/"leader":true/g)).toHaveLength(1);
  });

  it("takes endpoints without a scheme", async () => {
    const { message } = await ask(etcd.endpoints.map((url) => url.replace("https://", "")));
    expect(message).toBe("quorum: 3 of 3 voting members answered");
  });

  it("counts a member once, however many endpoints lead to it", async () => {
    const [first = ""] = etcd.endpoints;
    const result = await ask([first, first.replace("127.0.0.1", "localhost")]);
    expect(result).toMatchObject({ ok: false, message: expect.stringContaining("only if its endpoint is given") });
  });

  it("gets no answer without a client certificate, the authority or the right name", async () => {
    const { ca, ...client } = etcd.tls;
    for (const tls of [{ ca }, client, { ...etcd.tls, serverName: "other.invalid" }]) {
      const result = await askOnce({ type: "etcd", endpoints: etcd.endpoints, tls });
      expect(result).toEqual({ ok: false, message: expect.stringContaining("no etcd endpoint answered") });
    }
  });

  it("names an alarm", async () => {
    await expect(etcd.etcdctl("put", "key", "x".repeat(100_000))).rejects.toThrow("space exceeded");
    const result = await ask();
    expect(result.message).toMatch(/alarm NOSPACE on etcd-\d/);
    expect(result).toMatchObject({
      ok: true,
      data: { alarms: expect.arrayContaining([{ member: expect.any(String), alarm: "NOSPACE" }]) },
    });
  });

  it("passes with one member stopped, and names it", async () => {
    await etcd.stopMember("etcd-1");
    await expect
      .poll(ask, { timeout: 30_000 })
      .toMatchObject({ ok: true, message: expect.stringMatching(/2 of 3.*absent: etcd-1;.*connection refused/) });
  });

  it("fails at once with two stopped, though the last one still answers", async () => {
    await etcd.stopMember("etcd-2");
    const result = await ask();
    expect(result).toMatchObject({ ok: false, data: { quorum: false } });
    expect(result.data?.members).toContainEqual(expect.objectContaining({ name: "etcd-3", answered: true }));
  });
});
