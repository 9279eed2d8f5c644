import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Ajv } from "ajv";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { main } from "../../packages/cli/src/commands/main.ts";
import { followProgress } from "../../packages/cli/src/output/follow-progress.ts";
import { liveFrame } from "../../packages/cli/src/output/live-view.ts";
import { widthOf } from "../../packages/cli/src/system/fit.ts";
import { condition, custom } from "../support/objects.ts";
import { folderWith, ISOLATED_ENV, KREADY, kready, ROOT } from "../support/run-kready.ts";

const HOSTILE = '\u001b[2J\u009b1m\u0007\u202e<b>&"|[x](http://a.example)`\r\n::error::##[group]';
const thing = (name, ready, message = "") =>
  JSON.stringify(custom("Thing", "shop", name, { status: condition("Ready", ready, { reason: "Why", message }) }));
const MIXED = thing("up", "True", "Serving") + thing("down", "False", HOSTILE);
const show = async (format, ...flags) =>
  (await kready(["check", "--local", "-f", "-", "-o", format, ...flags], { input: MIXED })).stdout;

describe("what an object says stays text", () => {
  it.each(["table", "wide", "json", "yaml", "ndjson", "junit", "markdown"])("in %s", async (format) => {
    const output = await show(format);
    expect(output).toContain("down");
    expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(output).not.toMatch(/^::|##\[/m);
  });

  it("and whole, in the formats for programs", async () => {
    const reports = [JSON.parse(await show("json")), parse(await show("yaml"))];
    const stream = (await show("ndjson")).trim().split("\n").map(JSON.parse);
    expect(stream.map(({ kind }) => kind)).toEqual(["Change", "Change", "Report"]);
    for (const report of [...reports, stream.at(-1)]) expect(report.resources[1].message).toBe(HOSTILE);
  });

  it("and is no markup", async () => {
    expect(await show("junit")).toMatch(/tests="2" failures="1".*&lt;b&gt;&amp;&quot;/s);
    expect(await show("markdown")).toContain('&lt;b&gt;&amp;"\\|\\[x\\](http\\://a.example)\\`');
  });
});

it("the report fits its published schema", async () => {
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(join(ROOT, "schemas/report.schema.json"), "utf8")),
  );
  const unreachable = await kready(["wait", "pod/a", "--gate", "cluster", "--timeout", "300ms", "-o", "json"]);
  for (const report of [await show("json"), unreachable.stdout]) {
    expect(validate(JSON.parse(report)), JSON.stringify(validate.errors)).toBe(true);
  }
  expect(validate({ ...JSON.parse(unreachable.stdout), outcome: "other" })).toBe(false);
});

it("--problems leaves out what is ready, and still counts it", async () => {
  expect(await show("name", "--problems")).toBe("thing.example.com/down\n");
  expect(await show("table", "--problems")).toContain("1 of 2 ready");
});

it("--problems puts the worst first", async () => {
  const stalled = JSON.stringify(custom("Thing", "shop", "stalled", { status: condition("Stalled", "True") }));
  const { stdout } = await kready(["check", "--local", "-f", "-", "-o", "name", "--problems"], {
    input: MIXED + stalled,
  });
  expect(stdout).toBe("thing.example.com/stalled\nthing.example.com/down\n");
});

it.each([
  ["check", "-A"],
  ["check", "-o=name"],
  ["explain", "-o=text"],
])("no text of a file starts a line of `%s %s` with ::", async (command, flag) => {
  const status = condition("Ready", "False", { message: "::error::message" });
  const input = JSON.stringify(custom("::error::Kind", "::error::namespace", "a", { status }));
  const { stdout } = await kready([command, "--local", "-f", "-", flag], { input });
  expect(stdout).toMatch(/^: :error/m);
  expect(stdout).not.toMatch(/^\s*::/m);
});

it.each([
  ["junit", "FORMAT=FILE"],
  ["juint=a.xml", 'did you mean "junit"'],
  ["json=a.json", "another option names this file"],
  ["json=.git", "this is a folder"],
  ["json=a.json/b", "cannot be written"],
])("--report %s is refused, and nothing is lost", async (pair, reason) => {
  const cwd = folderWith({ "a.json": MIXED });
  const result = await kready(["check", "--local", "-f", "a.json", "--report", pair], { cwd });
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(reason) });
  expect(readFileSync(join(cwd, "a.json"), "utf8")).toBe(MIXED);
});

describe("on a terminal", () => {
  const row = (name, more) => ({
    ...{ apiVersion: "apps/v1", kind: "Deployment", namespace: "shop", name, ready: false },
    ...{ status: "Progressing", reason: "RollingOut", message: "0 of 3 new Pods are ready", ...more },
  });
  const CRASH = { status: "Degraded", reason: "CrashLoopBackOff", message: `${"back-off ".repeat(15)}exit code 1` };
  const reportOf = (resources) => ({ resources, checks: [], errors: [] });

  it.each([3, 300])("the live view of %i objects at 80x24 has whole names, reasons, and the worst cause", (count) => {
    const others = Array.from({ length: count - 1 }, (_, index) => row(`payments-gateway-worker-${index}`));
    const scene = { report: reportOf([...others, row("web", CRASH)]), elapsed: 0, time: "", height: 22 };
    const lines = liveFrame(scene, { width: 80, colour: false });
    expect(lines.join("\n")).toMatch(
      /^deploy\/web +Degraded +CrashLoopBackOff\n.*exit code 1\ndeploy\/payments-gateway-worker-0 /ms,
    );
    const left = Number(/^… and (\d+) more$/.exec(lines.at(-1))?.[1] ?? 0);
    expect(lines.filter((line) => line.startsWith("deploy/")).length + left).toBe(count);
    expect(lines).toHaveLength(count === 3 ? 9 : 22);
  });

  it("the live view erases by the line, which a terminal does not take for `clear`", () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    let output = "";
    const stderr = { isTTY: true, columns: 80, rows: 24, write: (text) => (output += text) };
    const progress = followProgress({ stderr, stdout: stderr, env: {} }, { people: true, stream: false });
    progress.onProgress(reportOf([row("web")]));
    vi.advanceTimersByTime(3000);
    progress.end();
    expect(output).not.toMatch(/\[\d*J/);
    expect(output.split("[2K").length).toBe(output.split("\n").length);
  });

  it("text is as wide as a terminal draws it", () => {
    expect(["web", "└─ …", "起動", "⚠️", "e\u0301", "👩‍💻"].map(widthOf)).toEqual([3, 4, 4, 2, 1, 2]);
  });

  async function table(columns, env = {}) {
    const cwd = folderWith({ "a.json": thing(`long-${"n".repeat(60)}`, "False", "起動 word ".repeat(30)) });
    let output = "";
    const stdout = { isTTY: true, columns, write: (text) => (output += text) };
    const terminal = { stdout, stderr: stdout, env, cwd, signal: new AbortController().signal };
    expect(await main(["check", "--local", "-f", "a.json"], terminal)).toBe(1);
    return output;
  }

  it.each([30, 80, 200])("the table fits %i columns", async (columns) => {
    const output = await table(columns, { NO_COLOR: "1" });
    expect(Math.max(...output.split("\n").map(widthOf))).toBeLessThanOrEqual(columns);
    // Its row has them all, and so has the summary.
    expect(output.match(/word/g)).toHaveLength(60);
  });

  it("there is colour, unless NO_COLOR is set", async () => {
    expect(await table(80)).toContain("\u001b[33mProgressing");
    expect(await table(80, { NO_COLOR: "1" })).not.toContain("\u001b");
  });

  it.each([12, 40, 120])("the live view of 1,000 objects fits %i columns and its height", async (width) => {
    const report = JSON.parse(await show("json"));
    const resources = Array.from({ length: 1000 }, (_, index) => report.resources[index % 2]);
    const scene = { report: { ...report, resources }, elapsed: 61_000, time: report.time, height: 10 };
    const lines = liveFrame(scene, { width, colour: false });
    expect([lines.length, lines[0]]).toEqual([10, expect.stringContaining("500/1000")]);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
  });
});

describe("a pipe", () => {
  function start() {
    const cwd = folderWith({ "many.json": thing("a", "True").repeat(5000) });
    return spawn(process.execPath, [KREADY, "check", "--local", "-f", "many.json", "-o", "json"], {
      cwd,
      env: ISOLATED_ENV,
    });
  }

  it("that is closed early ends the command quietly, with the verdict's code", async () => {
    const child = start();
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  });

  it("that is slow gets all of the output", async () => {
    const child = start();
    await once(child.stdout, "readable");
    await sleep(500);
    expect(JSON.parse(await text(child.stdout)).resources).toHaveLength(5000);
  });
});
