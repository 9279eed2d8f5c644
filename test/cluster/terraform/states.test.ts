// Each folder of `states` has a configuration, and the state that a release wrote for it. None may ever be rewritten.
// For a new release, apply a copy of the last configuration beside a `kubeconfig`, and keep its state as `state.json`.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { moduleInputs } from "../../../packages/cli/scripts/options/module-inputs.ts";
import { clusterDigestOf } from "../../../packages/cli/src/commands/terraform/cluster-digest-of.ts";
import { terraformInputs } from "../../../packages/cli/src/index.ts";
import { VERSION } from "../../../packages/terraform-provider/scripts/write-mirror.ts";
import { hasPrograms } from "../../support/programs.ts";
import { folderWith, ROOT } from "../../support/run-kready.ts";
import { failed, moduleProject, passed, providerProject } from "./project.ts";

const STATES = join(import.meta.dirname, "states");
const releasesOf = (what) => readdirSync(STATES).filter((name) => name.startsWith(what));
const configurationOf = (release) => readFileSync(join(STATES, release, "main.tf"), "utf8");
const filesOf = (release) => ({ "terraform.tfstate": readFileSync(join(STATES, release, "state.json"), "utf8") });

test("this release has left its states", () => {
  expect(readdirSync(STATES)).toEqual(expect.arrayContaining([`provider-${VERSION}`, `module-${VERSION}`]));
});

test("a cluster's digest stays as states hold it, however the cluster is named and whoever asks", () => {
  const [server, authority] = ["https://cluster.example:6443", "An authority"];
  const kubeconfigRaw = JSON.stringify({
    "current-context": "a",
    contexts: [{ name: "a", context: { cluster: "b", user: "c" } }],
    clusters: [{ name: "b", cluster: { server, "certificate-authority-data": btoa(authority) } }],
    users: [{ name: "c", user: { token: "one" } }],
  });
  const digest = clusterDigestOf({ server, certificateAuthority: authority, token: "two" });
  expect(digest).toMatchInlineSnapshot(`"55b640bcde362918d31173722e7129c081ba370dfb759ffb8c698f8e877068c3"`);
  expect(clusterDigestOf({ kubeconfigRaw })).toBe(digest);
  expect(clusterDigestOf({ kubeconfigRaw, certificateAuthority: "Another" })).not.toBe(digest);
  const talos = (ca, key) => clusterDigestOf({ talosconfigRaw: `context: a\ncontexts: {a: {ca: ${ca}, key: ${key}}}` });
  expect(talos("x", "one")).toBe(talos("x", "two"));
  expect(talos("x", "one")).not.toBe(talos("y", "one"));
});

describe.skipIf(!hasPrograms("tofu", "terraform")).for(["tofu", "terraform"])("under %s", (client) => {
  test.for(releasesOf("provider"))("the state of %s plans no change", async (release) => {
    const project = await providerProject(client, configurationOf(release), { files: filesOf(release) });
    expect(passed(await project.run("plan"))).toContain("No changes.");
  });

  test.for(releasesOf("module"))("the state of %s keeps its barriers until an input changes", async (release) => {
    const project = await moduleProject(configurationOf(release), { client, files: filesOf(release) });
    expect(passed(await project.run("plan"))).toMatch(/No changes\.|0 to change, 0 to destroy/);
    const changed = passed(await project.run("plan", { only: ["etcd"] }));
    expect(changed.match(/\S+ must be replaced/g)).toEqual(["module.gate.terraform_data.barrier[0] must be replaced"]);
  });

  test.for(releasesOf("provider"))("the state of %s plans no change where it lacks an input", async (release) => {
    const unset = new RegExp(`"(${terraformInputs.map(({ key }) => key).join("|")})": null,`, "g");
    const files = { "terraform.tfstate": filesOf(release)["terraform.tfstate"].replace(unset, "") };
    expect(files["terraform.tfstate"]).not.toContain('"strict"');
    const project = await providerProject(client, configurationOf(release), { files });
    expect(passed(await project.run("plan"))).toContain("No changes.");
  });

  test.for(releasesOf("module"))("the state of %s keeps its barriers until a new input is set", async (release) => {
    const added = ["subject", "tuning", "connection"].flatMap((role) =>
      ["texts", "text", "switch"].map((type) => ({ key: `${role}_${type}`, role, type, help: "${not} %{a template}" })),
    );
    const module = folderWith();
    cpSync(join(ROOT, "terraform"), module, { recursive: true });
    writeFileSync(join(module, "inputs.tf"), moduleInputs([...added, ...terraformInputs]));
    const setting = (value) =>
      configurationOf(release).replace('"MODULE"', `$&\nsubject_texts = ${value}\ntuning_text = "set"`);
    const planOf = async (value) =>
      passed(await (await moduleProject(setting(value), { client, module, files: filesOf(release) })).run("plan"));
    expect(await planOf("null")).toMatch(/No changes\.|0 to change, 0 to destroy/);
    expect((await planOf('"set"')).match(/\S+ must be replaced/g)).toEqual([
      "module.gate.terraform_data.barrier[0] must be replaced",
    ]);
  });
});

// Releases that stored credentials wrote these. Nothing listens at their address, and `no_wait` lets that be.
describe.skipIf(!hasPrograms("tofu", "terraform", "terraform1.9"))("a state that holds a credential", () => {
  const TOKEN = "A stored token";
  function opened(name) {
    expect(filesOf(name)["terraform.tfstate"]).toContain(TOKEN);
    return { text: configurationOf(name), files: filesOf(name) };
  }

  test.for(["tofu", "terraform1.9"])("of a report loses it under %s, or can be destroyed", async (client) => {
    const { text, files } = opened("credentials-in-report");
    const mended = await moduleProject(text.replace(/token .*/, 'kubeconfig = "k"'), { client, files });
    passed(await mended.apply());
    const kept = await moduleProject(text, { client, files });
    expect(failed(await kept.apply())).toContain("takes no token");
    passed(await kept.run("destroy"));
    expect(mended.state() + kept.state()).not.toContain(TOKEN);
  });

  const id = (state) => JSON.parse(state).resources[0].instances[0].attributes.id;
  const inProvider = (text) => text.replace(/ {2}cluster (\{[^}]*\})\n\}/, '}\nprovider "kready" $1');

  test.for([
    ["terraform1.9", "moved to the provider's block", inProvider, 0],
    ["terraform1.9", "left where it is", (text) => text, 1],
    ["terraform", "left where it is", (text) => text, 0],
  ])("of a kready_wait loses it in an apply under %s, if it is %s", async ([client, , edit, code]) => {
    const { text, files } = opened("credentials-in-wait");
    const project = await providerProject(client, edit(text), { files });
    const ended = await project.apply();
    expect([ended.code, ended.output.includes("Error: A credential would be stored")], ended.output).toEqual([
      code,
      code === 1,
    ]);
    expect(project.state()).not.toContain(TOKEN);
    expect(id(project.state())).toBe(id(files["terraform.tfstate"]));
  });

  test("in a URL or in `set` loses it, takes none anew, and can be destroyed", async () => {
    const spec = {
      params: { word: { type: "string", secret: true } },
      checks: [{ name: "a", tcp: { address: "127.0.0.1:1" } }],
    };
    const gate = { apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "g" }, spec };
    const inputs = (user, set) =>
      `{\n url = "http://${user}127.0.0.1:1/"\n gate = "g.json"\n ${set} = { word = "hunter2" }\n`;
    const wait = (...given) => `resource "kready_wait" "it" ${inputs(...given)} no_wait = true\n}\n`;
    const health = `data "kready_health" "it" ${inputs("me:hunter2@", "set")}}\n`;
    const project = await providerProject("tofu", wait("", "set_wo") + health, {
      files: { "g.json": JSON.stringify(gate) },
    });
    passed(await project.apply());
    expect(project.state()).toContain("kready_health");
    expect(project.state()).not.toContain("hunter2");

    const state = JSON.parse(project.state());
    Object.assign(state.resources.find(({ type }) => type === "kready_wait").instances[0].attributes, {
      url: { value: "http://me:hunter2@127.0.0.1:1/", type: "string" },
      set: { value: { word: "hunter2" }, type: ["object", { word: "string" }] },
    });
    writeFileSync(join(project.dir, "terraform.tfstate"), JSON.stringify(state));
    project.write(wait("me:hunter2@", "set"));
    expect(failed(await project.apply())).toMatch(/Error: A credential would be stored.*`url` holds.*`set.word` holds/);
    expect(project.state()).not.toContain("hunter2");
    expect(passed(await project.run("destroy"))).toContain("1 destroyed");
    expect(failed(await project.run("plan"))).toContain("Error: A credential would be stored");
  });

  test("of a report takes none in a URL", async () => {
    const report = (name, url) =>
      `module "${name}" {\n source = "MODULE"\n mode = "report"\n url = ["http://127.0.0.1:1/", "${url}"]\n}\n`;
    const urls = {
      a: "http://me:hunter2@127.0.0.1:1/",
      b: "http://127.0.0.1:1/?a=1&token=hunter2",
      c: "http://127.0.0.1:1/a@b?verbose",
    };
    const project = await moduleProject(
      Object.entries(urls)
        .map((each) => report(...each))
        .join(""),
    );
    expect(failed(await project.run("plan")).match(/takes no credential in a URL in url/g)).toHaveLength(2);
    passed(await project.run("apply -refresh-only"));
    expect(project.state()).toContain("?verbose");
    expect(project.state()).not.toContain("hunter2");
  });

  test("of a kready_wait can be destroyed under terraform1.9 as it stands", async () => {
    const { text, files } = opened("credentials-in-wait");
    const project = await providerProject("terraform1.9", text, { files });
    expect(passed(await project.run("destroy"))).toContain("1 destroyed");
  });
});
