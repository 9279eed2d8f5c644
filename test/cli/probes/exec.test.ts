import { createServer } from "node:net";
import { describe, expect, it } from "vitest";
import { createProber } from "../../../packages/cli/src/probes/create-prober.ts";
import { askOnce, contextWith, listen, NEVER } from "../../support/ask-once.ts";

const node = (script: string, ...args: string[]) => [process.execPath, "-e", script, ...args];

/** A command whose own child holds a connection to `port` for as long as it lives. */
function withChild(port: number, then: string): string[] {
  const child = `require("net").connect(${port}, "127.0.0.1", () => process.send(1))`;
  const spawn = `require("child_process").spawn(process.execPath, ["-e", process.argv[1]], {stdio: [0, 1, 2, "ipc"]})`;
  return node(`${spawn}.on("message", () => { ${then} })`, child);
}

describe("exec", () => {
  it("passes arguments whole, and adds to the environment", async () => {
    const command = node("console.log(process.argv[1], process.env.A, process.env.B)", "$A; b");
    expect(await askOnce({ type: "exec", command, env: { B: "own" } }, contextWith({ A: "a", B: "b" }))).toMatchObject({
      ok: true,
      data: { exitCode: 0, stdout: "$A; b a own\n" },
    });
  });

  it("gives the exit code and the last line of stderr", async () => {
    expect(await askOnce({ type: "exec", command: node("console.error('one\\ntwo'); process.exitCode = 3") })).toEqual({
      ok: false,
      message: `${process.execPath} exited with 3: two`,
      data: { exitCode: 3, stdout: "" },
    });
  });

  it.each([
    ["not found", ["./no-such-program"]],
    ["killed by SIGTERM", node("process.kill(process.pid); setInterval(() => {}, 1000)")],
    ["the limit of 10 MiB", node("setInterval(() => process.stdout.write(Buffer.alloc(2 ** 20)))")],
  ])("has no variables to show for: %s", async (cause, command) => {
    expect(await askOnce({ type: "exec", command })).toEqual({ ok: false, message: expect.stringContaining(cause) });
  });

  it("kills the command's children when it is stopped", async () => {
    const { port, open } = await listen(createServer((socket) => socket.resume()));
    const prober = await createProber({ type: "exec", command: withChild(port, "") }, contextWith());
    const attempt = prober.attempt(NEVER);
    await expect.poll(() => open.size, { timeout: 20_000 }).toBe(1);
    prober.close();
    expect((await attempt).ok).toBe(false);
    await expect.poll(() => open.size).toBe(0);
  });

  it.skipIf(process.platform === "win32")("kills the children that a finished command left", async () => {
    const { port, open } = await listen(createServer((socket) => socket.resume()));
    expect((await askOnce({ type: "exec", command: withChild(port, "process.exit()") })).ok).toBe(true);
    await expect.poll(() => open.size).toBe(0);
  });
});
