import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import type { AddressInfo, Server, Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that is removed when the test ends, and a way to write text or JSON in it. */
export function scratch(): { dir: string; write(name: string, content: string | Buffer | object): string } {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "kready-cluster-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return {
    dir,
    write(name, content) {
      const path = join(dir, name);
      mkdirSync(dirname(path), { recursive: true });
      const bytes = typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content);
      writeFileSync(path, bytes, { mode: 0o700 });
      return path;
    },
  };
}

/** A kubeconfig with one context, whose entries all have the same name. */
export function kubeconfigOf(cluster: object, user: object = {}, name = "test") {
  return {
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name } }],
    clusters: [{ name, cluster }],
    users: [{ name, user }],
  };
}

/** Listens on loopback until the test ends. `sockets` are the open connections. */
export async function listen(server: Server): Promise<{ port: number; sockets: Set<Socket> }> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket: Socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket)).on("error", () => socket.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { port: (server.address() as AddressInfo).port, sockets };
}

/** A ConfigMap to apply. */
export function configMap(namespace: string, name: string, labels: object = {}) {
  return { apiVersion: "v1", kind: "ConfigMap", metadata: { namespace, name, labels }, data: { key: "value" } };
}

/** A CRD to apply. Its plural is its kind with an s. */
export function definition(
  kind: string,
  options: { group?: string; names?: object; status?: "subresource" | "schema"; versions?: string[] } = {},
) {
  const { group = "example.com", status, versions = ["v1"] } = options;
  const plural = `${kind.toLowerCase()}s`;
  const anything = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: "Namespaced",
      names: { kind, plural, ...options.names },
      versions: versions.map((name, index) => ({
        name,
        served: true,
        storage: index === 0,
        schema: { openAPIV3Schema: { type: "object", properties: { spec: anything, status: status && anything } } },
        subresources: status === "subresource" ? { status: {} } : undefined,
      })),
    },
  };
}
