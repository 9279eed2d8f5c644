import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, kready, ROOT } from "../support/run-kready.ts";

/** As the first release with recordings wrote it: `verify --logs` of a Deployment that crashes on the real node. */
const STORED = readFileSync(join(ROOT, "examples/failed-deploy.jsonl"), "utf8");
const LINES = STORED.trimEnd().split("\n");
const replay = (content, ...words) =>
  kready(["replay", "run.jsonl", ...words], { cwd: folderWith({ "run.jsonl": content }) });

it.each([
  ["as it was written", STORED],
  ["with a byte order mark and CRLF", `\ufeff${STORED.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${STORED}`, "utf16le")],
  ["with no last line break", STORED.trimEnd()],
])("a stored recording replays %s", async (_, content) => {
  const stdout = expect.stringMatching(/cannot reach the database[\s\S]*Failed: .*exited with code 1/);
  expect(await replay(content)).toMatchObject({ code: 3, stdout, stderr: expect.not.stringContaining("cut short") });
});

it.each([
  ["an empty file", "", /run.jsonl:1:1: .*empty/],
  ["a report", '{"apiVersion": "kready/v1", "kind": "Report"}', /no recording; make one with --record/],
  ["a later format", STORED.replace('"formatVersion":1', '"formatVersion":99'), /later format; upgrade/],
  ["a damaged line", LINES.toSpliced(2, 0, "{oops").join("\n"), /run.jsonl:3:1: .*damaged/],
  ["a line of the wrong shape", LINES.toSpliced(2, 0, '{"time":1,"events":7}').join("\n"), /run.jsonl:3:1: .*damaged/],
  ["two recordings", STORED + STORED, /a file holds one recording/],
])("%s is refused", async (_, content, message) => {
  expect(await replay(content)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

it("-f and new point to replay when they are given a recording or a report", async () => {
  const report = (await replay(STORED, "-o", "json")).stdout;
  const cwd = folderWith({ "run.jsonl": STORED, "report.json": report });
  for (const words of ["check --local -f run.jsonl", "check --local -f report.json", "new -f report.json"]) {
    const stderr = expect.stringMatching(/^[^\n]*kready's own[^\n]*kready replay FILE[^\n]*\n$/);
    expect(await kready(words.split(" "), { cwd }), words).toMatchObject({ code: 2, stderr });
  }
});

it("a policy that reads more than was recorded leaves the others what was", async () => {
  const policy = `{apiVersion: kready/v1, kind: HealthPolicy, metadata: {name: crowded}, spec: {
    match: [{group: apps, kind: Deployment}], extends: deployment,
    related: {everyPod: {group: "", kind: Pod, selector: "", optional: true}},
    rules: [{name: crowded, when: "size(related.everyPod) > 100", status: Suspended}]}}`;
  const cwd = folderWith({ "run.jsonl": STORED, "p.yaml": policy });
  expect((await kready(["replay", "run.jsonl", "-p", "p.yaml"], { cwd })).stdout).toContain("exited with code 1");
});

it("--case gives a crash loop in a few steps, and takes an object of --local too", async () => {
  const { stdout } = await replay(STORED, "--case", "deploy/web");
  expect(stdout.split("\n").length).toBeLessThan(600);
  const cwd = folderWith({
    "web.test.yaml": stdout,
    "a.yaml": "{apiVersion: v1, kind: Service, metadata: {name: web}}",
  });
  expect(await kready(["test", "web.test.yaml"], { cwd })).toMatchObject({ code: 0 });
  await kready(["check", "--local", "-f", "a.yaml", "--record", "run.jsonl"], { cwd });
  expect((await kready(["replay", "run.jsonl", "--case", "svc/web"], { cwd })).stdout).toContain("status: Ready");
});
