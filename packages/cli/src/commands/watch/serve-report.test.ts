import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { Readers } from "./readers.ts";
import { serveReport } from "./serve-report.ts";
import { shareRenderings } from "./share-renderings.ts";

async function serve(address) {
  const report = vi.fn(() => ({ resources: [], checks: [] }));
  const server = await serveReport(address, report);
  onTestFinished(server.close);
  return { report, port: Number(new URL(server.url).port) };
}

async function statusOf(port, host) {
  const [response] = await once(get({ host: "127.0.0.1", port, path: "/report", headers: { host } }), "response");
  return response.resume().statusCode;
}

test("on loopback, only loopback names are answered", async () => {
  const { port } = await serve("0");
  const own = ["localhost", "LocalHost.:80", `127.0.0.1:${port}`, "127.1.2.3", "[::1]:9464"];
  const foreign = [
    "example.com",
    "localhost.example.com",
    "127.0.0.1.example.com:80",
    "example.com:80@localhost",
    "[::2]",
  ];
  const statuses = await Promise.all([...own, ...foreign].map((host) => statusOf(port, host)));
  expect(statuses).toEqual([...own.map(() => 200), ...foreign.map(() => 403)]);
});

test.each([
  [16, 16, 1],
  [50, 0, 1],
])("%i pipelined requests get %i answers from %i rendering", async (count, answers, renderings) => {
  const { port, report } = await serve("0");
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const request = (more) => `GET /report HTTP/1.1\r\nHost: localhost\r\n${more}\r\n`;
  let received = "";
  socket.on("data", (text) => {
    received += text;
  });
  socket.write(request("").repeat(count - 1) + request("Connection: close\r\n"));
  await new Promise((resolve) => socket.on("close", resolve));
  expect([received.split("200 OK").length - 1, report.mock.calls.length]).toEqual([answers, renderings]);
});

test("those who ask during a rendering share the next, and a failure does not stop it", async () => {
  const share = shareRenderings();
  const render = vi.fn(async () => "later");
  let meanwhile = [];
  const first = share("page", async () => {
    meanwhile = Array.from({ length: 30 }, () => share("page", render));
    throw new Error("first");
  });
  await expect(first).rejects.toThrow("first");
  expect([await Promise.all(meanwhile), render.mock.calls.length]).toEqual([Array(30).fill("later"), 1]);
});

test("a reader has a time limit, and those of the oldest rendering go when too many are held", () => {
  const readers = new Readers();
  const shared = Buffer.from("shared");
  const bodies = [...Array(20).fill(shared), ...Array.from({ length: 8 }, () => Buffer.from("own"))];
  const sockets = bodies.map((body) => {
    const socket = { on() {}, setTimeout: vi.fn(), destroy: vi.fn() };
    const response = { req: { socket }, on() {}, end() {} };
    readers.connect(socket);
    readers.admit(response);
    readers.send(response, body);
    return socket;
  });
  expect(sockets.map(({ destroy }) => destroy.mock.calls.length)).toEqual(
    bodies.map((body) => Number(body === shared)),
  );
  expect(sockets[0].setTimeout.mock.calls).toEqual([[10_000]]);
});
