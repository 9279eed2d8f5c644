// V8 compiles a function, and so can cache it, only once it has been called. So this runs a whole wait, for a Pod and a
// custom object, against a few canned answers on loopback. Its argument is the path of `bin.cjs`.
import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const status = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] };
const list = {
  metadata: { resourceVersion: "1" },
  items: [{ metadata: { namespace: "default", name: "one" }, status }],
};

function discovery(group: string, resource: string, kind: string): object {
  const type = { resource, responseKind: { kind }, scope: "Namespaced", subresources: [{ subresource: "status" }] };
  const items = [{ metadata: { name: group }, versions: [{ version: "v1", resources: [type] }] }];
  return { kind: "APIGroupDiscoveryList", items };
}

const ROOTS: Record<string, object> = {
  "/api": discovery("", "pods", "Pod"),
  "/apis": discovery("example.com", "widgets", "Widget"),
};

const server = createServer(({ url = "" }, response) => {
  if (!url.includes("watch=")) response.end(JSON.stringify(ROOTS[url] ?? list));
});

const MANIFEST = `apiVersion: v1
kind: Pod
metadata: {name: one}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: one}
`;

server.listen(0, "127.0.0.1", () => {
  const bin = process.argv[1] as string;
  const { port } = server.address() as AddressInfo;
  const [kubeconfig, manifest] = [`${bin}.kubeconfig`, `${bin}.yaml`];
  writeFileSync(kubeconfig, `clusters: [{name: one, cluster: {server: "http://127.0.0.1:${port}"}}]`);
  writeFileSync(manifest, MANIFEST);
  const flags = ["--kubeconfig", kubeconfig, "--cluster", "one", "--settle", "0", "--timeout", "5s"];
  process.argv.push("wait", "-f", manifest, ...flags);
  const { script, cachePath } = require(bin);
  process.on("exit", () => {
    for (const file of [kubeconfig, manifest]) rmSync(file);
    writeFileSync(cachePath, script.createCachedData());
    // The cache is good whatever the verdict, which on a very slow machine may be a timeout.
    process.exitCode = 0;
  });
});
