import { chmodSync, chownSync, mkdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { check, validateOptions } from "../../../packages/cli/src/index.ts";
import { findPolicyFolder } from "../../../packages/cli/src/run/folder/find-policy-folder.ts";
import { prepare } from "../../../packages/cli/src/run/prepare.ts";
import { folderWith, ISOLATED_ENV, kready } from "../../support/run-kready.ts";
import { configOf, documentOf, GIT_ENV, repositoryWith, WIDGET, widgetPolicy, write } from "../../support/sources.ts";

const folderOf = (spec, files = {}) =>
  folderWith({ ".kready/config.yaml": configOf(spec), "w.json": JSON.stringify(WIDGET), ...files });
const judge = (cwd, options = {}) => check({ cwd, env: ISOLATED_ENV, local: true, files: ["w.json"], ...options });

describe("a config", () => {
  it.each([
    [{ requirePolicies: [] }, 'did you mean "requirePolicy"'],
    [{ requirePolicy: ["example.*"] }, 'cannot be "example.*"'],
    [{ defaults: { timeout: 300 } }, "a duration with a unit"],
    [{ defaults: { settle: "-1s" } }, "a duration with a unit"],
    [{ defaults: { accept: ["Fine"] } }, 'cannot be "Fine"'],
    [{ defaults: { require: ["stats.x"] } }, "unknown variable"],
    ...["gate", "urls", "allowExec", "server", "record", "policies", "logs", "noWait"].map((name) => [
      { defaults: { [name]: true } },
      `unknown key "${name}"`,
    ]),
    [
      {
        sources: [
          { name: "a", git: "x" },
          { name: "a", git: "y" },
        ],
      },
      'already a source named "a"',
    ],
  ])("of %j is refused", async (spec, message) => {
    await expect(judge(folderOf(spec))).rejects.toThrow(message);
  });

  it("has its mistakes shown at their line by lint", async () => {
    const cwd = folderWith({
      ".kready/config.yaml": "apiVersion: kready/v1\nkind: Config\nspec:\n  defaults: {timout: 5m}\n",
    });
    expect(await kready(["lint"], { cwd })).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/config.yaml:4:14: error.*"timeout"/),
    });
  });

  it("is missed when its file is empty, or only its lock is left", async () => {
    await expect(judge(folderOf({}, { ".kready/config.yaml": "" }))).rejects.toThrow("the file is empty");
    await expect(judge(folderWith({ ".kready/sources.lock": "{}" }))).rejects.toThrow("a lock but no Config");
  });

  it("is never passed over in silence", async () => {
    await expect(judge(folderOf({}, { ".kready/more.yaml": configOf({}) }))).rejects.toThrow("already a Config");
    await expect(judge(folderOf({}, { "c.yaml": configOf({}) }), { policies: ["c.yaml"] })).rejects.toThrow(
      "only in a .kready/",
    );
    const misspelt = configOf({ defaults: { strict: true } }).replace("kready/v1", "kready.io/v1");
    await expect(judge(folderOf({}, { ".kready/config.yaml": misspelt }))).rejects.toThrow("must be kready/v1");
  });

  describe("above a nearer .kready/", () => {
    const root = (files) => folderOf({ requirePolicy: ["*"] }, { ".git/HEAD": "", ...files });
    const below = (files) => judge(join(root(files), "app"), { files: ["../w.json"] });
    const other = widgetPolicy("Ready", { match: [{ group: "other.io", kind: "Gadget" }] });

    it.each([
      ["counts", { "app/.kready/p.yaml": other }, "Unknown"],
      ["brings its policies", { "app/.kready/README.md": "", ".kready/p.yaml": widgetPolicy("Failed") }, "Failed"],
      [
        "yields to that one's",
        { "app/.kready/p.yaml": widgetPolicy("Degraded"), ".kready/p.yaml": widgetPolicy("Failed") },
        "Degraded",
      ],
      ["is replaced by that one's", { "app/.kready/config.yaml": configOf({}) }, "Ready"],
    ])("%s", async (_, files, status) => {
      expect(await below(files)).toMatchObject({ status });
    });

    it("is not lost to a mistake in it", async () => {
      const files = { "app/.kready/p.yaml": other, ".kready/config.yaml": configOf({ requirePolicies: [] }) };
      await expect(below(files)).rejects.toThrow('did you mean "requirePolicy"');
    });

    it("is all that makes its folder load", async () => {
      const cwd = join(root({ "app/.kready/p.yaml": other, ".kready/config.yaml": widgetPolicy("Failed") }), "app");
      expect(await judge(cwd, { files: ["../w.json"] })).toMatchObject({ status: "Ready" });
    });
  });

  it("with no sources leaves vendor/ a folder like any other", async () => {
    expect(await judge(folderOf({}, { ".kready/vendor/widget.yaml": widgetPolicy("Failed") }))).toMatchObject({
      status: "Failed",
    });
  });
});

describe("requirePolicy", () => {
  const matching = (group, kind) => ({ ".kready/p.yaml": widgetPolicy("Ready", { match: [{ group, kind }] }) });

  it.each([
    ["*.example.com", {}, "Unknown"],
    ["parts.example.com", {}, "Unknown"],
    ["*", {}, "Unknown"],
    ["example.com", {}, "Ready"],
    ["*.ample.com", {}, "Ready"],
    ["", {}, "Ready"],
    ["parts.example.com", matching("parts.example.com", "Widget"), "Ready"],
    ["parts.example.com", matching("*.com", "*"), "Ready"],
    ["parts.example.com", matching("parts.example.com", "Gadget"), "Unknown"],
    ["parts.example.com", matching("*", "*"), "Unknown"],
  ])("of %j, case %#", async (group, files, status) => {
    const { resources } = await judge(folderOf({ requirePolicy: ["other.io", group] }, files));
    expect(resources).toMatchObject([{ status, ...(status === "Unknown" && { reason: "NoPolicy" }) }]);
  });

  it("counts in the repository's own cases, and not under --no-policy-folder", async () => {
    const cases = [{ name: "one", object: WIDGET, expect: { status: "Unknown" } }];
    const cwd = folderOf(
      { requirePolicy: ["*"] },
      { ".kready/w.test.yaml": documentOf("HealthPolicyTest", { cases }) },
    );
    expect(await kready(["test"], { cwd })).toMatchObject({ code: 0 });
    expect(await judge(cwd, { policyFolder: false })).toMatchObject({ ready: true });
  });
});

describe("defaults", () => {
  const defaults = {
    timeout: "15m",
    stableFor: "1m",
    settle: 0,
    strict: true,
    ignoreWarnings: ["NoPods"],
    require: ["true"],
  };
  const { stableFor, settle, ...ofCheck } = defaults;
  const targets = ["deploy/web"];

  it.each([
    ["wait", { targets }, defaults],
    ["verify", { targets, timeout: undefined }, defaults],
    ["check", { targets }, ofCheck],
    ["wait", { targets, noWait: true }, ofCheck],
    ["wait", { targets, timeout: 0 }, { ...ofCheck, timeout: undefined }],
    ["watch", { targets }, { ...ofCheck, timeout: undefined }],
    ["wait", { tcp: ["127.0.0.1:1"] }, { ...defaults, require: undefined }],
    [
      "wait",
      { targets, strict: false, ignoreWarnings: [] },
      { ...defaults, strict: undefined, ignoreWarnings: undefined },
    ],
  ])("in force for %s with %j", async (command, options, inForce) => {
    expect((await prepare(options, command, { cwd: folderOf({ defaults }), env: {} })).defaults).toEqual(inForce);
  });

  it("say where they come from in a mistake, but make none of an option that is not known yet", async () => {
    const given = { cwd: folderOf({ defaults: { stableFor: "10m" } }), env: {}, targets };
    expect(await validateOptions(given)).toMatchObject([
      { message: expect.stringMatching(/shorter than --timeout.*config.yaml/) },
    ]);
    expect(await validateOptions(given, ["timeout"])).toEqual([]);
  });

  it("yield to flags, are announced if they let more pass, and are replayed", async () => {
    const warnings = [{ name: "worn", when: "true" }];
    const cwd = folderOf(
      { defaults: { strict: true, accept: ["Suspended"] } },
      { ".kready/w.yaml": widgetPolicy("Suspended", { warnings }) },
    );
    for (const [flags, code] of [
      ["", 1],
      [" --no-strict", 0],
      [" --strict=false", 0],
      [" --no-strict --accept Ready", 1],
    ]) {
      const result = await kready(`check --local -f w.json --record run.jsonl${flags}`.split(" "), { cwd });
      expect(result.code, flags).toBe(code);
      expect(result.stderr.includes("lets more pass, with accept: Suspended")).toBe(!flags.includes("--accept"));
      const replayed = await kready(["replay", join(cwd, "run.jsonl")], { cwd: folderWith() });
      expect(replayed).toMatchObject({ code, stdout: result.stdout });
    }
  });
});

describe("a gate that is merely found", () => {
  async function setUp(place) {
    const requests = [];
    const server = createServer(({ url }, response) => {
      const isSent = url.includes("canary");
      if (isSent) requests.push(url);
      // It is the cluster too, where it refuses everything.
      response.writeHead(isSent ? 200 : 403).end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const gateOf = (name, spec) => documentOf("HealthGate", { metadata: { name }, spec });
    const address = `http://127.0.0.1:${server.address().port}`;
    const checks = [{ name: "send", http: { url: `${address}/\${params.word}` } }];
    const files = {
      "cluster.yaml": gateOf("cluster", { params: { word: { type: "string", env: "WORD" } }, checks }),
      "child.yaml": gateOf("child", { extends: "cluster" }),
    };
    const cwd = folderOf(place === "." ? {} : { sources: [{ name: "s", git: repositoryWith(files) }] });
    write(cwd, { "given.yaml": gateOf("given", { extends: "cluster" }) });
    if (place === ".") write(join(cwd, ".kready"), files);
    const run = (words) => kready(words.split(" "), { cwd, env: { ...GIT_ENV, WORD: "canary" } });
    expect(await run("pull")).toMatchObject({ code: 0 });
    return { requests, run, address };
  }

  it.each([".", "vendor/s"])("in .kready/%s runs under a built-in's name only through -p", async (place) => {
    const { requests, run, address } = await setUp(place);
    for (const gate of ["cluster", "child", "given.yaml", "given -p given.yaml"]) {
      const { code, stderr } = await run(`check --server ${address} --gate ${gate}`);
      expect({ code, requests }, gate).toEqual({ code: 4, requests: [] });
      expect(stderr).toContain('the gate "cluster" is left out');
    }
    expect((await run("policies cluster")).stdout).not.toContain("WORD");
    expect((await run(`lint .kready/${place}`)).stdout).toContain("[builtin-name]");
    expect(await run(`check --gate cluster -p .kready/${place}/cluster.yaml`)).toMatchObject({ code: 0, stderr: "" });
    expect(requests).toEqual(["/canary"]);
  });
});

describe("the search for .kready/", () => {
  /** `top/.kready` and `top/middle/work`, with these modes, in no repository unless `top` is one. */
  function setUp({ top = 0o755, middle = 0o755, folder = 0o755, git = false }) {
    const root = folderWith({
      ".git/HEAD": "",
      "top/.kready/w.yaml": widgetPolicy("Failed"),
      "top/middle/work/w.json": JSON.stringify(WIDGET),
    });
    write(root, { ".git": null });
    if (git) mkdirSync(join(root, "top/.git"));
    for (const [path, mode] of Object.entries({ top, "top/middle": middle, "top/.kready": folder }))
      chmodSync(join(root, path), mode);
    return { top: join(root, "top"), cwd: join(root, "top/middle/work"), uid: statSync(root).uid };
  }

  it.each([
    ["private folders", {}, 0, true],
    ["a parent that anyone may write", { top: 0o777 }, 0, false],
    ["such a folder on the way", { middle: 0o1777 }, 0, false],
    ["a .kready that anyone may write", { folder: 0o777 }, 0, false],
    ["another user's folders", {}, 1, false],
    ["another user's repository that is open to all", { top: 0o777, middle: 0o777, folder: 0o777, git: true }, 1, true],
    ["a shared folder with a .git in it", { top: 0o1777, git: true }, 0, false],
  ])("through %s", (_, modes, other, isFound) => {
    const { cwd, uid } = setUp(modes);
    const { above = [], ...found } = findPolicyFolder({ cwd, uid: uid + other });
    expect([found, above]).toEqual([{ [isFound ? "path" : "passedOver"]: "../../.kready" }, []]);
  });

  it.runIf(process.geteuid?.() === 0)("takes nothing that a stranger has left in an open folder", () => {
    const open = setUp({ top: 0o777, git: true });
    chownSync(join(open.top, ".git"), 4242, 4242);
    expect(findPolicyFolder(open)).toEqual({ passedOver: "../../.kready" });
    const { top, uid } = setUp({ top: 0o1777 });
    expect(findPolicyFolder({ cwd: top, uid })).toEqual({ path: ".kready" });
    chownSync(join(top, ".kready"), 4242, 4242);
    expect(findPolicyFolder({ cwd: top, uid })).toEqual({ passedOver: ".kready" });
  });

  it("says what it has passed over, which -p loads", async () => {
    const args = ["check", "--local", "-f", "w.json"];
    expect(await kready(args, setUp({}))).toMatchObject({ code: 3 });
    const open = setUp({ top: 0o777 });
    expect(await kready(args, open)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("../../.kready is not loaded"),
    });
    expect(await kready([...args, "-p", "../../.kready"], open)).toMatchObject({ code: 3, stderr: "" });
  });
});
