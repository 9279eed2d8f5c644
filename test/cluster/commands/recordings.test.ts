import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { crashLooping, nodeWithLogs } from "../../support/kubelet-stand-in.ts";
import { condition, crdOf, custom, POD_READY, podNamed, templateOf, workload } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { requireProgram } from "../../support/programs.ts";
import { folderWith, kready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const CANARY = "canary-4f1d9";
const policyOf = (spec) =>
  JSON.stringify({
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name: "widget" },
    spec: { match: [{ group: "example.com", kind: "Widget" }], ...spec },
  });
const rule = (when, status = "Ready") => ({ name: status.toLowerCase(), when, status });
const webOf = (pod = {}, container = {}) => {
  const template = templateOf("web", pod);
  Object.assign(template.spec.containers[0], container);
  return workload("Deployment", undefined, "web", { template });
};

describe.skipIf(!canRunPlane("helm"))("recordings", () => {
  const plane = sharedPlane({ controllers: true });

  /** Starts a recorded run in a new folder. `same` replays it, and expects what the run gave. */
  function record(ns, words, files = {}, env = {}) {
    const cwd = folderWith(files);
    const [command, ...rest] = typeof words === "string" ? words.split(" ") : words;
    const running = ns.start([command, "--record=run.jsonl", ...(command === "watch" ? [] : ["-ojson"]), ...rest], {
      cwd,
      env,
    });
    const replay = (...more) => kready(["replay", "run.jsonl", ...more], { cwd });
    async function same(code) {
      const [live, again] = [await running.done, await replay("-ojson")];
      expect([live.code, again.code], live.stderr + again.stderr).toEqual([code, code]);
      expect(JSON.parse(again.stdout)).toEqual(JSON.parse(live.stdout));
      return JSON.parse(again.stdout);
    }
    return { ...running, cwd, replay, same, text: () => readFileSync(join(cwd, "run.jsonl"), "utf8") };
  }

  async function widgetIn(ns, status) {
    await plane.apply([crdOf("Widget"), custom("Widget", ns.name, "one")]);
    const set = (next) => plane.patchStatus(ns.pathOf("example.com", "widgets/one"), next);
    await set(status);
    return set;
  }

  it("a failed deploy replays with its log, becomes a test, and is a page", async () => {
    const ns = await inNamespace(plane);
    await nodeWithLogs(plane, "one", () => "FATAL: <script>no column</script>\n");
    const web = webOf({ nodeName: "one" });
    await plane.apply({ ...web, metadata: { ...web.metadata, namespace: ns.name } });
    const run = record(ns, "verify deploy/web --logs --degraded-for 2s");
    await run.says(/Progressing.*Pod web-/);
    await plane.patchStatus((await ns.pods("app=web"))[0], crashLooping("web"));
    expect(JSON.stringify(await run.same(3))).toContain("no column");
    expect(statSync(join(run.cwd, "run.jsonl")).mode & 0o777).toBe(0o600);

    const { stdout: test } = await run.replay("--case", "deploy/web");
    const { steps } = parse(test).cases[0];
    expect([steps[0].expect.status, steps.at(-1).expect.status]).toEqual(["Progressing", "Degraded"]);
    expect(test).not.toMatch(/managedFields|resourceVersion/);
    writeFileSync(join(run.cwd, "web.test.yaml"), test);
    expect(await kready(["test", "web.test.yaml"], { cwd: run.cwd })).toMatchObject({ code: 0 });
    expect(await run.replay("--case", "deploy/other")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("has no deploy/other"),
    });

    const page = await run.replay("-o", "html");
    expect(page).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/title="Progressing from.*title="Degraded from/),
    });
    expect(page.stdout).toContain("FATAL: &#60;script&#62;no column");
  });

  it("has the run's own policies, and other policies judge the same objects", async () => {
    const ns = await inNamespace(plane);
    const set = await widgetIn(ns, { phase: "Starting" });
    const run = record(ns, "wait widget/one", {
      ".kready/widget.yaml": policyOf({
        word: "status.phase",
        rules: [rule("word == 'Up'"), rule("true", "Progressing")],
      }),
      "early.yaml": policyOf({ rules: [rule("status.phase == 'Starting'", "Failed")] }),
      "never.yaml": policyOf({ rules: [rule("true", "Progressing")] }),
      "unread.yaml": policyOf({
        related: { maps: { group: "", kind: "ConfigMap", name: "settings", required: true } },
        rules: [rule("size(related.maps) == 0")],
      }),
    });
    await run.says(/Progressing/);
    await set({ phase: "Up" });
    await run.done;
    writeFileSync(join(run.cwd, ".kready/widget.yaml"), "broken");
    await run.same(0);
    expect(await run.replay("-p", "never.yaml")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("ends before"),
    });
    expect((await run.replay("-p", "early.yaml", "-ojson")).stdout).not.toContain('"outcome": "passed"');
    expect(await run.replay("-p", "unread.yaml")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Unknown"),
    });
  });

  it("gives another policy the related objects that a wider read has", async () => {
    const ns = await inNamespace(plane);
    await widgetIn(ns, condition("Ready", "True"));
    for (const name of ["mine", "other"]) {
      await plane.apply(podNamed(ns.name, name, { labels: { of: name } }));
      await plane.patchStatus(ns.pathOf("", `pods/${name}`), POD_READY);
    }
    const related = { pods: { group: "", kind: "Pod", selector: "of=mine", required: true } };
    const run = record(ns, "check widgets,pods", {
      "p.yaml": policyOf({ related, rules: [rule("related.pods.map(p, p.metadata.name) == ['mine']", "Degraded")] }),
    });
    await run.same(0);
    expect(await run.replay("-p", "p.yaml")).toMatchObject({ code: 1, stdout: expect.stringContaining("Degraded") });
  });

  it("exits as the run did where a hidden value turns the verdict", async () => {
    const ns = await inNamespace(plane);
    await plane.apply([crdOf("Widget"), custom("Widget", ns.name, "one", { spec: { values: { size: "XL" } } })]);
    const rules = [rule("size(spec.values.size) == 2", "Degraded"), rule("true")];
    const run = record(ns, "check widget/one", { ".kready/widget.yaml": policyOf({ rules }) });
    expect((await run.done).code).toBe(1);
    expect(await run.replay()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('itself ended as "not-ready"'),
    });
  });

  it("a run that is killed replays up to there, and one that is interrupted with its code", async () => {
    const ns = await inNamespace(plane);
    await widgetIn(ns, condition("Ready", "False", { message: "warming up" }));
    const [killed, stopped, watch] = ["wait", "wait", "watch"].map((command) => record(ns, `${command} widget/one`));
    await Promise.all([killed, stopped, watch].map((run) => run.says(/warming up/)));
    await expect.poll(killed.text).toMatch(/warming up[\s\S]*"listed"/);
    killed.child.kill("SIGKILL");
    for (const run of [stopped, watch]) run.child.kill("SIGTERM");
    await Promise.all([killed.done, watch.done, stopped.same(143)]);
    writeFileSync(join(killed.cwd, "run.jsonl"), `${killed.text()}{"time":17`);
    const warming = expect.stringContaining("warming up");
    expect(await killed.replay()).toMatchObject({
      code: 1,
      stdout: warming,
      stderr: expect.stringContaining("cut short"),
    });
    expect(await watch.replay("-o", "ndjson")).toMatchObject({ code: 143, stdout: warming });
  });

  it("holds no value of a Secret, a ConfigMap, a variable or a chart, and still sees what has been applied", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(crdOf("Widget"));
    const manifests = (value) =>
      [
        { apiVersion: "v1", kind: "Secret", metadata: { name: "login" }, stringData: { password: CANARY } },
        { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" }, data: { url: value } },
        custom("Widget", undefined, "chart", {
          spec: { values: { deep: [{ key: CANARY }] }, url: `https://me:${CANARY}@example.com` },
        }),
        webOf({}, { env: [{ name: "URL", value }] }),
      ]
        .map((object) => {
          const annotations = { "kapp.k14s.io/original": JSON.stringify(object) };
          return `---\n${JSON.stringify({ ...object, metadata: { ...object.metadata, annotations } })}\n`;
        })
        .join("");
    const files = { "old.yaml": manifests(CANARY), "new.yaml": manifests(`${CANARY}-2`) };
    await plane.kubectl(["apply", "-n", ns.name, "-f", join(folderWith(files), "old.yaml")]);
    await ns.pods("app=web");
    for (const [words, outOfDate] of [
      ["-f old.yaml", 0],
      ["-f new.yaml", 2],
      ["--local -f old.yaml", 0],
      ["secrets,cm,deploy,rs,pods,widgets", 0],
    ]) {
      const run = record(ns, `check ${words}`, files);
      const { resources } = await run.same(1);
      expect(
        resources.filter(({ reason }) => reason === "OutOfDate"),
        words,
      ).toHaveLength(outOfDate);
      expect(run.text(), words).not.toMatch(new RegExp(`${CANARY}|${btoa(CANARY).slice(0, 12)}`));
    }
  });

  it("holds nothing of a Helm release's values, or of its command's arguments", async () => {
    const ns = await inNamespace(plane);
    const chart = folderWith({
      "Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}",
      "templates/all.yaml":
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: shop}, data: {key: {{ .Values.key }} } }",
    });
    const helm = [requireProgram("helm"), "install", "shop", chart, `--set=key=${CANARY}`];
    const run = record(ns, ["verify", "--helm-release=shop", `-n${ns.name}`, "--", ...helm], {}, { HOME: plane.dir });
    expect(await run.same(0)).toMatchObject({
      command: { exitCode: 0 },
      resources: [{ kind: "Release" }, { name: "shop" }],
    });
    expect(run.text()).not.toContain(CANARY);
  });

  it("a gate replays without what its probes sent", async () => {
    const ns = await inNamespace(plane);
    const server = createServer(({ url, headers }, response) => {
      response.setHeader("set-cookie", `id=${CANARY}-cookie`);
      response.setHeader("x-session", `${CANARY}-session`);
      response.end(url === "/plain" ? `${CANARY}-body` : JSON.stringify({ version: "2", state: headers["x-key"] }));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}`;
    const headers = { "x-key": "${params.key}", "x-other": "${params.other}", authorization: `Bearer ${CANARY}-token` };
    const spec = {
      params: { key: { type: "string", secret: true }, other: { type: "string" }, version: { type: "string" } },
      checks: [
        { name: "api", apiServer: {} },
        { name: "version", needs: ["api"], http: { url, headers }, require: "response.json.version == params.version" },
      ],
    };
    const gate = JSON.stringify({ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "shop" }, spec });
    for (const [version, code] of [
      [2, 0],
      [3, 1],
    ]) {
      const params = `--set key=${CANARY}-key --set other=${CANARY}-other --set version=${version}`;
      const run = record(ns, `check --gate gate.yaml ${params} --url ${url}/plain`, { "gate.yaml": gate });
      await run.same(code);
      expect(run.text()).not.toContain(CANARY);
    }
  });

  it("replaces an earlier recording, and no other file", async () => {
    const ns = await inNamespace(plane);
    const run = record(ns, "check sa --allow-empty");
    await run.same(0);
    chmodSync(join(run.cwd, "run.jsonl"), 0o644);
    expect((await ns.run("check sa --allow-empty --record run.jsonl", { cwd: run.cwd })).code).toBe(0);
    expect(statSync(join(run.cwd, "run.jsonl")).mode & 0o777).toBe(0o600);
    const refused = record(ns, "check sa", { "run.jsonl": "mine" });
    await ns.run("wait --gate absent.yaml --record run.jsonl", { cwd: run.cwd });
    expect(await run.replay()).toMatchObject({ code: 2, stderr: expect.stringContaining("a run that was refused") });
    expect(await refused.done).toMatchObject({ code: 2, stderr: expect.stringContaining("no earlier recording") });
    expect(refused.text()).toBe("mine");
  });
});
