import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { digestOf, digestOfEntry } from "../../../packages/cli/src/run/folder/lock.ts";
import { folderWith, kready, startKready } from "../../support/run-kready.ts";
import {
  commit,
  configOf,
  documentOf,
  GIT_ENV,
  git,
  repositoryWith,
  textsIn,
  WIDGET,
  widgetPolicy,
  write,
} from "../../support/sources.ts";

const COPY = ".kready/vendor/platform";
const LOCK = ".kready/sources.lock";
const testOf = (status, subject = { object: WIDGET }) =>
  documentOf("HealthPolicyTest", { cases: [{ name: "one", ...subject, expect: { status } }] });

/** A source with these files, and a repository whose config names it. */
function setUp(files = { "widget.yaml": widgetPolicy("Degraded") }, source = {}, own = {}) {
  const origin = repositoryWith(files);
  const configWith = (more) => configOf({ sources: [{ name: "platform", git: origin, ...source, ...more }] });
  const cwd = folderWith({ ".kready/config.yaml": configWith(), "w.json": JSON.stringify(WIDGET), ...own });
  const run = (words, env) => kready(words.split(" "), { cwd, env: { ...GIT_ENV, ...env } });
  return {
    origin,
    cwd,
    run,
    configure: (more) => write(cwd, { ".kready/config.yaml": configWith(more) }),
    state: () => textsIn(join(cwd, ".kready")),
    lock: () => JSON.parse(readFileSync(join(cwd, LOCK), "utf8")),
    verdict: async () => JSON.parse((await run("check --local -f w.json -o json")).stdout).resources[0],
  };
}

async function pulled(...given) {
  const repository = setUp(...given);
  expect(await repository.run("pull")).toMatchObject({ code: 0 });
  return repository;
}

async function serve(listener) {
  const server = createServer(listener);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

describe("what is taken", () => {
  it("is policies, gates, tests and their samples, under the path alone", async () => {
    const gate = documentOf("HealthGate", { metadata: { name: "smoke" }, spec: { extends: "cluster" } });
    const { cwd, verdict, run } = await pulled(
      {
        "outside.yaml": widgetPolicy("Failed", {}, "outside"),
        "p/deep/widget.yaml": widgetPolicy("Degraded"),
        "p/deep/widget.test.yaml": testOf("Degraded", { file: "../samples/one.json" }),
        "p/samples/one.json": JSON.stringify(WIDGET),
        "p/samples/unused.json": JSON.stringify(WIDGET),
        "p/smoke.yml": gate,
        "p/install.sh": "echo kready/v1",
        "p/.gitattributes": "* export-ignore",
        "p/.kready/config.yaml": configOf({ defaults: { accept: ["Degraded"] } }),
        "p/.kready/vendor/other/widget.yaml": widgetPolicy("Ready"),
      },
      { path: "./p/" },
    );
    const taken = ["deep/widget.test.yaml", "deep/widget.yaml", "samples/one.json", "smoke.yml"];
    expect(Object.keys(textsIn(join(cwd, COPY)))).toEqual(taken);
    expect(await verdict()).toMatchObject({ status: "Degraded", ready: false, source: `${COPY}/deep/widget.yaml` });
    expect((await run(`test ${COPY}`)).stdout).toMatch(/1 passed, 0 failed/);
  });

  it("is nothing that a link leads to", async () => {
    const outside = folderWith({ "secret.yaml": widgetPolicy("Ready", {}, "secret") });
    const { origin, run, state, configure } = setUp();
    symlinkSync(join(outside, "secret.yaml"), join(origin, "link.yaml"));
    symlinkSync(outside, join(origin, "linked"));
    commit(origin);
    expect(await run("pull")).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/link\.yaml is a link.*\n.*linked is a link/),
    });
    expect(JSON.stringify(state())).not.toContain("secret");
    configure({ path: "linked" });
    expect(await run("pull")).toMatchObject({ code: 2, stderr: expect.stringContaining("no folder linked") });
  });

  it.each(["../../../w.json", "ABSOLUTE"])("is no file of this machine, for a case with the file %s", async (file) => {
    const { origin, cwd, run } = setUp();
    commit(origin, { "widget.test.yaml": testOf("Degraded", { file: file.replace("ABSOLUTE", join(cwd, "w.json")) }) });
    expect(await run("pull")).toMatchObject({ code: 2, stderr: expect.stringContaining("under the source's path") });
  });

  it("is not written through a link in the repository", async () => {
    const { cwd, run } = setUp();
    const outside = folderWith();
    symlinkSync(outside, join(cwd, ".kready/vendor"));
    expect(await run("pull")).toMatchObject({ code: 2, stderr: expect.stringContaining("must be a folder") });
    expect(readdirSync(outside)).toEqual([".git"]);
  });

  it.each([
    ["a name that leads out on Windows", { "..\\w.yaml": widgetPolicy("Ready") }, "unsafe name"],
    ["no policy", { "README.md": "" }, "has no policy or gate"],
    ["too many bytes", { "big.json": " ".repeat(65 * 2 ** 20) }, "limit of 5000 files or 64 MiB"],
    [
      "too many files",
      Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}.json`, ""])),
      "limit of 5000 files",
    ],
  ])("is nothing of a source with %s", async (_, files, message) => {
    const { run, state } = setUp(files);
    expect(await run("pull")).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(Object.keys(state())).toEqual(["config.yaml"]);
  });
});

describe("the lock", () => {
  it("is kept to, even to restore a copy, until an update", async () => {
    const { origin, cwd, run, state, lock, verdict } = await pulled();
    const before = state();
    const moved = commit(origin, { "widget.yaml": widgetPolicy("Failed") });
    write(cwd, { ".kready/vendor": null });
    // A server of the first protocol gives out no commit that no ref names.
    const old = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "protocol.version", GIT_CONFIG_VALUE_0: "0" };
    expect(await run("pull", old)).toMatchObject({ code: 0 });
    expect(state()).toEqual(before);
    expect((await run("pull --update")).stdout).toContain("changed policy widget");
    expect(lock()).toMatchObject({ formatVersion: 1, sources: [{ name: "platform", ref: "HEAD", commit: moved }] });
    expect(await verdict()).toMatchObject({ status: "Failed" });
  });

  it("has the commit of an annotated tag, of a short commit and of a whole one", async () => {
    const { origin, run, lock, configure } = setUp();
    const first = git(origin, "rev-parse", "HEAD");
    git(origin, "tag", "-a", "v1", "-m", "one");
    commit(origin, { "widget.yaml": widgetPolicy("Failed") });
    for (const ref of ["v1", first.slice(0, 8), first]) {
      configure({ ref });
      expect(await run("pull")).toMatchObject({ code: 0 });
      expect(lock().sources).toMatchObject([{ ref, commit: first }]);
    }
  });

  it("holds in a checkout with CRLF line ends, with no git and no source", async () => {
    const { origin, cwd, state } = await pulled();
    const checkout = repositoryWith({ ".gitattributes": "* text eol=crlf", "w.json": JSON.stringify(WIDGET) });
    write(join(checkout, ".kready"), state());
    commit(checkout);
    write(checkout, { ".kready": null });
    git(checkout, "checkout", ".");
    write(origin, { ".git": null });
    expect(readFileSync(join(checkout, COPY, "widget.yaml"), "utf8")).toContain("\r\n");
    const run = (words) => kready(words.split(" "), { cwd: checkout, env: { PATH: cwd } });
    expect(await run("pull --check")).toMatchObject({ code: 0 });
    expect(await run("pull")).toMatchObject({ code: 0, stdout: expect.stringContaining("unchanged") });
    expect(await run("check --local -f w.json")).toMatchObject({ code: 1, stderr: "" });
  });

  it.each([
    ["a merge conflict", (text) => `<<<<<<< HEAD\n${text}`, 1, "the lock is damaged"],
    ["an option for a commit", (text) => text.replace(/"commit": "\w+"/, '"commit": "--upload-pack=x"'), 1, "damaged"],
    ["a later format", (text) => text.replace('"formatVersion": 1', '"formatVersion": 2'), 2, "upgrade"],
  ])("stops everything with %s", async (_, spoil, checkCode, message) => {
    const { cwd, run, state } = await pulled();
    write(cwd, { [LOCK]: spoil(state()["sources.lock"]) });
    for (const [words, code] of [
      ["pull --check", checkCode],
      ["pull", 2],
      ["check --local -f w.json", 2],
    ]) {
      const { stdout, stderr, ...result } = await run(words);
      expect({ ...result, said: stdout + stderr }).toEqual({ code, said: expect.stringContaining(message) });
    }
  });

  it("is never believed over the files", async () => {
    const other = { match: [{ group: "parts.example.com", kind: "Gadget" }] };
    const { cwd, run, state, verdict, lock } = await pulled();
    const before = state();
    write(cwd, { [LOCK]: before["sources.lock"].replace('"Widget"', '"Gadget"') });
    expect(await verdict()).toMatchObject({ status: "Degraded" });
    expect(await run("pull --check")).toMatchObject({ code: 1 });
    const [forged] = lock().sources;
    write(cwd, {
      [LOCK]: JSON.stringify({ formatVersion: 1, sources: [{ ...forged, digest: digestOfEntry(forged) }] }),
    });
    expect(await run("pull --check")).toMatchObject({ code: 1 });
    expect(await run("pull")).toMatchObject({ code: 0 });
    expect(state()).toEqual(before);

    write(cwd, {
      [`${COPY}/widget.yaml`]: widgetPolicy("Ready", other),
      [`${COPY}/new.yaml`]: widgetPolicy("Failed", {}, "new"),
    });
    expect(await verdict()).toMatchObject({ status: "Failed", policy: "new" });
    expect((await run("check --local -f w.json")).stderr).toContain("has been edited");
    expect((await run("pull --check")).stdout).toContain("delete the edited copy, and run: kready pull");
  });

  it("does not excuse a policy that this release cannot load", async () => {
    const { cwd, run, lock } = await pulled({ "widget.yaml": widgetPolicy("Ready") });
    const text = widgetPolicy("Ready", { fromTheFuture: true });
    const entry = { ...lock().sources[0], files: { "widget.yaml": digestOf(text) } };
    const sources = [{ ...entry, digest: digestOfEntry(entry) }];
    write(cwd, { [`${COPY}/widget.yaml`]: text, [LOCK]: JSON.stringify({ formatVersion: 1, sources }) });
    expect(await run("check --local -f w.json")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Unknown.*fromTheFuture/),
    });
  });
});

describe("the old copy stays whole", () => {
  const own = { ".kready/mine.yaml": widgetPolicy("Ready", { extends: "widget", rules: undefined }, "mine") };

  it.each([
    ["a failing test", { "widget.test.yaml": testOf("Ready") }, 'expected "Ready", got "Degraded"'],
    ["a policy that does not load", { "widget.yaml": widgetPolicy("Fine") }, 'cannot be "Fine"'],
    ["a tie", { "twin.yaml": widgetPolicy("Ready", {}, "twin") }, "both match"],
    [
      "a gate that does not link",
      { "g.yaml": documentOf("HealthGate", { metadata: { name: "g" }, spec: { extends: "no" } }) },
      'no gate "no"',
    ],
    [
      "the loss of a policy that ours extends",
      { "widget.yaml": widgetPolicy("Ready", {}, "renamed") },
      'no policy "widget"',
    ],
  ])("after an update with %s", async (_, files, message) => {
    const { origin, run, state } = await pulled(undefined, {}, own);
    const before = state();
    commit(origin, files);
    expect(await run("pull --update")).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(state()).toEqual(before);
  });

  it("after an interrupt while a second source is fetched", async () => {
    const { origin, cwd, state } = await pulled();
    commit(origin, { "widget.yaml": widgetPolicy("Failed") });
    const address = await serve(() => running.child.kill("SIGINT"));
    const sources = [
      { name: "platform", git: origin },
      { name: "slow", git: `http://${address}/slow.git` },
    ];
    write(cwd, { ".kready/config.yaml": configOf({ sources }) });
    const [before, scratch] = [state(), folderWith()];
    const running = startKready(["pull", "--update"], { cwd, env: { ...GIT_ENV, TMPDIR: scratch } });
    expect(await running.done).toMatchObject({ code: 130 });
    expect(state()).toEqual(before);
    expect(readdirSync(scratch)).toEqual([".git"]);
  });

  it.each([
    ["edited", { [`${COPY}/widget.yaml`]: widgetPolicy("Ready") }],
    ["added", { [`${COPY}/notes.md`]: "mine" }],
    ["deleted", { [`${COPY}/widget.test.yaml`]: null }],
  ])("if a file in it has been %s", async (change, files) => {
    const { origin, cwd, run, state } = await pulled({
      "widget.yaml": widgetPolicy("Degraded"),
      "widget.test.yaml": testOf("Degraded"),
    });
    write(cwd, files);
    commit(origin, { "widget.yaml": widgetPolicy("Degraded", { description: "new" }) });
    const [before, said] = [state(), expect.stringContaining(`${Object.keys(files)[0]} has been ${change}`)];
    expect(await run("pull --check")).toMatchObject({ code: 1, stdout: said });
    for (const words of ["pull", "pull --update"]) expect(await run(words)).toMatchObject({ code: 2, stderr: said });
    expect(state()).toEqual(before);
    expect((await run("check --local -f w.json")).code).toBe({ edited: 0, added: 1, deleted: 2 }[change]);
  });
});

describe("git", () => {
  it.each([
    [{ git: "--upload-pack=touch RAN" }, "git must be"],
    [{ git: "ext::touch RAN" }, "git must be"],
    [{ ref: "--upload-pack=./run" }, "ref cannot be"],
    [{ ref: "main:refs/heads/x" }, "ref cannot be"],
    [{ git: "x; touch RAN" }, "git fetch failed"],
    [{ ref: "v9" }, "couldn't find remote ref v9"],
    [{ path: "../up" }, "path must be"],
    [{ name: "../up" }, "name cannot be"],
  ])("runs nothing for %j", async (source, message) => {
    const { cwd, run } = setUp(undefined, source);
    expect(await run("pull", { GIT_ALLOW_PROTOCOL: "ext:file" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(join(cwd, "RAN"))).toBe(false);
  });

  it("is not run by any other command, and is named when it is missing", async () => {
    const { cwd, run } = setUp();
    expect(await run("pull", { PATH: cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("git was not found"),
    });
    write(cwd, { git: `#!/bin/sh\n: > ${join(cwd, "RAN")}\n` });
    chmodSync(join(cwd, "git"), 0o755);
    for (const words of ["check --local -f w.json", "policies", "lint", "test", "export flux"]) {
      expect(await run(words, { PATH: cwd })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("has not been pulled"),
      });
    }
    expect(await run("pull --check", { PATH: cwd })).toMatchObject({ code: 1 });
    expect(existsSync(join(cwd, "RAN"))).toBe(false);
  });

  it("leaves the repository of a hook alone, and takes a path from the root", async () => {
    const { origin, cwd, configure } = setUp();
    const mine = repositoryWith({ a: "" });
    const before = textsIn(mine);
    configure({ git: `../${origin.split("/").at(-1)}` });
    const env = {
      ...GIT_ENV,
      GIT_DIR: join(mine, ".git"),
      GIT_WORK_TREE: mine,
      GIT_OBJECT_DIRECTORY: join(mine, ".git/objects"),
    };
    expect(await kready(["pull"], { cwd: join(cwd, ".kready"), env })).toMatchObject({ code: 0 });
    expect(textsIn(mine)).toEqual(before);
  });

  it("gets the credentials in a URL, which are neither printed nor stored", async () => {
    const { origin, run, state, configure } = setUp();
    git(origin, "update-server-info");
    const address = await serve(({ url, headers }, response) => {
      const path = join(origin, ".git", url.split("?")[0]);
      if (headers.authorization !== `Basic ${btoa("robot:hunter2")}`)
        response.writeHead(401, { "www-authenticate": "Basic" }).end();
      else if (existsSync(path)) response.end(readFileSync(path));
      else response.writeHead(404).end();
    });
    const results = [];
    for (const user of ["hunter2", "robot:hunter2x", "robot:hunter2/x", "robot:x@hunter2", "robot:hunter2"]) {
      configure({ git: `http://${user}@${address}/` });
      results.push(await run("pull"));
    }
    for (const words of ["policies", "policies -o json", "pull --check"]) results.push(await run(words));
    configure({ git: `http://robot:hunter2@${address}/other?token=hunter2` });
    results.push(await run("pull --check"), await run("pull"), await run("policies"));
    write(origin, {
      "c.yaml": `{apiVersion: kready/v1, kind: Config, spec: {sources: [{git: "http://robot:hunter2@${address}/", rev: 1}]}}`,
    });
    results.push(await run(`lint --no-policy-folder ${join(origin, "c.yaml")}`));
    expect(results.map(({ code }) => code)).toEqual([2, 2, 2, 2, 0, 0, 0, 0, 1, 2, 2, 2]);
    expect(JSON.stringify([results, { ...state(), "config.yaml": "" }])).not.toMatch(/hunter2|robot/);
  });
});

describe("layers", () => {
  it("go from the sources in order to the folder's files and -p, and each shows its commit", async () => {
    const [first, second] = ["Degraded", "Failed"].map((status) =>
      repositoryWith({ "widget.yaml": widgetPolicy(status) }),
    );
    const { cwd, run, verdict, state } = setUp();
    const sources = [
      { name: "z", git: first },
      { name: "a", git: second },
    ];
    write(cwd, {
      ".kready/config.yaml": configOf({ sources, defaults: { timeout: "15m" } }),
      "p.yaml": widgetPolicy("Ready"),
    });
    await run("pull");
    expect(await verdict()).toMatchObject({ status: "Failed" });
    const head = git(second, "rev-parse", "HEAD");
    expect((await run("policies")).stdout).toMatch(
      new RegExp(`vendor/a/widget.yaml +${head.slice(0, 7)} .*default timeout: 15m`, "s"),
    );
    expect(JSON.parse((await run("policies -o json")).stdout).slice(-2)).toMatchObject([
      { name: "widget", pulled: { name: "a", git: second, commit: head } },
      { type: "config", defaults: { timeout: "15m" } },
    ]);
    write(cwd, { ".kready/widget.yaml": widgetPolicy("Suspended") });
    expect(await verdict()).toMatchObject({ status: "Suspended" });
    expect(await run("lint")).toMatchObject({ code: 0, stdout: expect.stringContaining("in 2 files") });
    expect(await run("check --local -f w.json -p p.yaml")).toMatchObject({ code: 0 });

    write(cwd, { ".kready/config.yaml": configOf({ sources: sources.slice(0, 1) }), ".kready/widget.yaml": null });
    expect(await verdict()).toMatchObject({ status: "Degraded" });
    expect(await run("pull --check")).toMatchObject({ code: 1 });
    expect((await run("pull")).stdout).toContain("a: removed");
    expect(Object.keys(state())).toEqual(["config.yaml", "sources.lock", "vendor/z/widget.yaml"]);
  });

  it("in another order are not as they were pulled, and a mistake between them has its line", async () => {
    const base = documentOf("HealthPolicy", { metadata: { name: "base" }, spec: { variables: { a: "true" } } });
    const { origin, cwd, run } = setUp({ "base.yaml": base });
    const second = repositoryWith({ "widget.yaml": `# Of the team\n${widgetPolicy("Ready", { extends: "base" })}` });
    const sources = [
      { name: "platform", git: origin },
      { name: "team", git: second },
    ];
    write(cwd, { ".kready/config.yaml": configOf({ sources }) });
    expect((await run("pull")).code).toBe(0);
    write(cwd, { ".kready/config.yaml": configOf({ sources: sources.toReversed() }) });
    const [checked, pull, judged] = await Promise.all(
      ["pull --check", "pull", "check --local -f w.json"].map((each) => run(each)),
    );
    expect(checked).toMatchObject({ code: 1, stdout: expect.stringContaining("team, platform in the config") });
    expect(pull).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/widget\.yaml:\d+:\d+: there is no policy "base"/),
    });
    expect(judged).toEqual(pull);
  });

  it("come with a .kready/ folder that -p names, and with a recording", async () => {
    const { cwd } = await pulled();
    const elsewhere = { cwd: folderWith() };
    const args = ["check", "--local", "-f", join(cwd, "w.json"), "-p", join(cwd, ".kready"), "--record", "run.jsonl"];
    const result = await kready(args, elsewhere);
    expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining("Degraded") });
    expect(await kready(["replay", "run.jsonl"], elsewhere)).toEqual(result);
  });
});

it("writes the schema for a config that points an editor at it", async () => {
  const cwd = folderWith({
    ".kready/config.yaml": `# yaml-language-server: $schema=./.schemas/config.schema.json\n${configOf({})}`,
  });
  expect(await kready(["pull"], { cwd })).toMatchObject({ code: 0 });
  expect(JSON.parse(readFileSync(join(cwd, ".kready/.schemas/config.schema.json"), "utf8")).title).toBe("Config");
  expect(await kready(["lint"], { cwd })).toMatchObject({ code: 0 });
});
