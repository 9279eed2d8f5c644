import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { listen } from "../support/connection-fixtures.ts";
import { condition, custom } from "../support/objects.ts";
import { folderWith, ISOLATED_ENV, KREADY } from "../support/run-kready.ts";

const status = condition("Ready", "True", { message: "x".repeat(1500) });
const OBJECTS = Array.from({ length: 500 }, (_, index) =>
  JSON.stringify(custom("Widget", "shop", `w${index}`, { status })),
);

function start(args, output = "pipe") {
  const options = { cwd: folderWith({ "all.json": OBJECTS.join("\n") }), env: ISOLATED_ENV };
  const child = spawn(process.execPath, [KREADY, ...args], { ...options, stdio: ["ignore", output, output] });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, code: once(child, "exit").then(([code]) => code) };
}

const check = (...more) => start(["check", "--local", "-f", "all.json", "-o", "json", ...more]);

async function unreadPass() {
  const { child, code } = check("--timeout=5s");
  const stderr = text(child.stderr);
  return [await code, await stderr];
}

async function unreadUntilSignal() {
  const { child, code } = check();
  await once(child.stdout, "readable");
  child.kill("SIGTERM");
  return code;
}

async function readLate() {
  const { child, code } = check();
  await once(child.stdout, "readable");
  await sleep(3000);
  return [JSON.parse(await text(child.stdout)).resources.length, await code];
}

/** The command fills the pipe that it shares with kready. */
async function unreadCommand() {
  const { port } = await listen(createServer((_, response) => response.end()));
  const path = join(folderWith(), "pipe");
  execFileSync("mkfifo", [path]);
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, "w");
  onTestFinished(() => [reader, writer].forEach(closeSync));
  return start(["verify", "--url", `http://127.0.0.1:${port}`, "--timeout=2s", "--", "yes"], writer).code;
}

// They run side by side, since each spends its time waiting.
it.skipIf(process.platform !== "linux")(
  "unread output holds no command past its deadline or a signal, and is no pass",
  async () => {
    expect(await Promise.all([unreadPass(), unreadUntilSignal(), readLate(), unreadCommand()])).toEqual([
      [2, "error: standard output is cut short: it was not read in time\n"],
      143,
      [500, 0],
      1,
    ]);
  },
);
