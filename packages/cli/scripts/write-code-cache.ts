// V8 compiles a function, and so can cache it, only once it has been called. So this runs a whole wait, for a Pod and two
// custom objects, against a few canned answers on loopback. A pulled policy judges one. Its argument is the path of `bin.cjs`.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { cacheOf } from "../src/load-parts.ts";
import { digestOf, digestOfEntry, lockText } from "../src/run/folder/lock.ts";

const AT = "2020-01-01T00:00:00Z";
const object = {
  metadata: { namespace: "default", name: "one" },
  spec: { containers: [{ name: "one" }] },
  status: {
    phase: "Running",
    conditions: ["Initialized", "Ready"].map((type) => ({
      type,
      status: "True",
      reason: "Done",
      lastTransitionTime: AT,
    })),
    containerStatuses: [{ name: "one", ready: true, state: { running: { startedAt: AT } } }],
  },
};

function discovery(group: string, kinds: readonly string[]): object {
  const resources = kinds.map((kind) => ({
    resource: `${kind.toLowerCase()}s`,
    responseKind: { kind },
    scope: "Namespaced",
    subresources: [{ subresource: "status" }],
  }));
  return {
    kind: "APIGroupDiscoveryList",
    items: [{ metadata: { name: group }, versions: [{ version: "v1", resources }] }],
  };
}

const ROOTS: Record<string, object> = {
  "/api": discovery("", ["Pod"]),
  "/apis": discovery("example.com", ["Widget", "Gadget"]),
};

const server = createServer(({ url = "" }, response) => {
  const list = { metadata: { resourceVersion: "1" }, items: [object] };
  if (!url.includes("watch=")) response.end(JSON.stringify(ROOTS[url] ?? list));
});

const POLICY = `apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: gadget
spec:
  match: [{group: example.com, kind: Gadget}]
  variables:
    # A comment.
    parts: >-
      status.?parts.orValue([]).filter(part, part.name != '')
  rules:
    - name: ready
      when: "isTrue('Ready') && size(variables.parts) == 0"
      status: Ready
      message: \${kind} is ready
`;

const CONFIG = `apiVersion: kready/v1
kind: Config
spec:
  sources:
    - {name: one, git: one}
  requirePolicy: ["*.example.org"]
  defaults: {timeout: 5s}
`;

const source = { name: "one", git: "one", ref: "HEAD", path: ".", commit: "0".repeat(40) };
const index = { "gadget.yaml": [{ name: "gadget", match: [{ group: "example.com", kind: "Gadget" }] }] };
const locked = { ...source, files: { "gadget.yaml": digestOf(POLICY) }, index };

const FILES = {
  ".git/HEAD": "",
  ".kready/config.yaml": CONFIG,
  ".kready/sources.lock": lockText([{ ...locked, digest: digestOfEntry(locked) }]),
  ".kready/vendor/one/gadget.yaml": POLICY,
  "pod.json": JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "one" } }),
  "custom.yaml": ["Widget", "Gadget"]
    .map((kind) => `apiVersion: example.com/v1\nkind: ${kind}\nmetadata: {name: one}\n`)
    .join("---\n"),
};

server.listen(0, "127.0.0.1", () => {
  const outdir = dirname(process.argv[1] as string);
  const { port } = server.address() as AddressInfo;
  const kubeconfig = `clusters: [{name: one, cluster: {server: "http://127.0.0.1:${port}"}}]`;
  const scratch = mkdtempSync(join(outdir, "warm-up-"));
  process.chdir(scratch);
  for (const [path, text] of Object.entries({ ...FILES, kubeconfig })) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  process.argv.push("wait", "-f", "pod.json", "-f", "custom.yaml", "--kubeconfig", "kubeconfig", "--cluster", "one");
  const { parts } = require(process.argv[1] as string) as typeof import("../src/launch.ts");
  process.on("exit", () => {
    process.chdir(outdir);
    rmSync(scratch, { recursive: true });
    for (const [file, script] of parts) writeFileSync(join("command", cacheOf(file)), script.createCachedData());
    // The cache is good whatever the verdict, which on a very slow machine may be a timeout.
    process.exitCode = 0;
  });
});
