import { once } from "node:events";
import { createServer as createHttpServer, get } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { check } from "../../../packages/cli/src/index.ts";
import { listen } from "../../support/ask-once.ts";
import { kubeconfigOf, scratch } from "../../support/connection-fixtures.ts";
import { writeContexts } from "../../support/contexts.ts";
import { freePort, startDaemon } from "../../support/daemon.ts";
import { gateFile, servedNamespace } from "../../support/served-namespace.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const has = (part) => (part instanceof RegExp ? expect.stringMatching(part) : expect.stringContaining(part));
const NO_NEW_POD = /no Pod of the new version of \w+\/web is ready yet/;

describe.skipIf(!canRunPlane())("svc/NAME:PORT", () => {
  const plane = sharedPlane({ controllers: true });

  it("maps the Service's port to the Pod's, and says what is wrong on the way", async () => {
    const { name, addPod, service, apply, look } = await servedNamespace(plane, ({ url }, response) =>
      response.writeHead(url === "/absent" ? 404 : 200).end(),
    );
    await addPod("one");
    await addPod("sick", { app: "sick" }, false);
    await service("other", [
      { name: "number", port: 1, targetPort: 8080 },
      { name: "closed", port: 2, targetPort: 9999 },
      { name: "typo", port: 3, targetPort: "htp" },
      { name: "dns", port: 53, protocol: "UDP" },
    ]);
    await service("none", [{ port: 80 }], { app: "none" });
    await service("sick", [{ port: 80 }], { app: "sick" });
    await apply("v1", "Service", "outside", { spec: { type: "ExternalName", externalName: "site.invalid" } });
    const cases = {
      "svc/web:80/healthz?key=hunter2": "svc/web:80/healthz (port 8080 of pod/one) answered 200 OK",
      [`service/web.${name}:http`]: `service/web.${name}:http/ (port 8080 of pod/one) answered 200 OK`,
      "svc/other:1/absent": "svc/other:1/absent (port 8080 of pod/one) answered 404 Not Found",
      "svc/other:2": "svc/other:2/ (port 9999 of pod/one): connection refused",
      "svc/other:3": 'svc/other:3: its targetPort is "htp", and no Pod that could answer has a port of that name',
      "svc/other:53": "svc/other:53: the Service has no TCP port 53; it has 1 (number), 2 (closed), 3 (typo)",
      "svc/web.default:80": "svc/web.default:80: there is no such Service in namespace default",
      "svc/none:80": "svc/none:80: no running Pod has the labels app=none",
      "svc/sick:80": "svc/sick:80: its one Pod is not ready",
      "svc/outside:80": "svc/outside:80: the Service selects no Pods, so there is none to forward to",
    };
    const flags = Object.keys(cases).map((url) => `--url ${url}`);
    expect(await look(flags.join(" "))).toEqual([1, ...Object.values(cases)]);
    expect(plane.auditedRequests().filter(({ uri }) => uri.includes("/proxy"))).toEqual([]);
  });

  it("passes a tcp check only once the port has accepted, and sends it nothing", async () => {
    const { addPod, service, routes, look } = await servedNamespace(plane);
    const received = [];
    routes[1] = (await listen(createServer((socket) => socket.on("data", (data) => received.push(data))))).port;
    routes[2] = (await listen(createServer((socket) => socket.write("hello")))).port;
    routes[3] = "hang";
    await addPod("one");
    await service(
      "db",
      [1, 2, 3, 4].map((port) => ({ name: `p${port}`, port })),
    );
    const gate = gateFile(
      [1, 2, 3, 4].map((port) => ({ name: `p${port}`, tcp: { address: `svc/db:${port}`, timeout: "2s" } })),
    );
    expect(await look(`--gate ${gate}`)).toEqual([
      1,
      "svc/db:1 (port 1 of pod/one) accepts connections",
      "svc/db:2 (port 2 of pod/one) accepts connections",
      "svc/db:3 (port 3 of pod/one): no answer within 2s",
      "svc/db:4 (port 4 of pod/one): connection refused",
    ]);
    expect(received).toEqual([]);
  });

  it("tells a refusal that was lost from a connection that broke, and passes neither", async () => {
    const { addPod, service, routes, look } = await servedNamespace(plane);
    Object.assign(routes, { 1: "lose", 2: "cut" });
    await addPod("one");
    await service(
      "db",
      [1, 2].map((port) => ({ name: `p${port}`, port })),
    );
    expect(await look("--url svc/db:1 --url https://svc/db:1 --url svc/db:2 --tcp svc/db:1 --tcp svc/db:2")).toEqual([
      1,
      "svc/db:1/ (port 1 of pod/one): connection refused",
      "https://svc/db:1/ (port 1 of pod/one): connection refused",
      "svc/db:2/ (port 2 of pod/one): the port-forward was cut off",
      "svc/db:1 (port 1 of pod/one): connection refused",
      "svc/db:2 (port 2 of pod/one): the port-forward was cut off",
    ]);
  });

  it("gives the Pod the check's own headers and no others, and follows no redirect out of the Service", async () => {
    const seen = [];
    const outside = await listen(createHttpServer((request, response) => response.end(seen.push(request.url) && "")));
    const large = "é".repeat(2 ** 20);
    const { name, addPod, look } = await servedNamespace(plane, async (request, response) => {
      seen.push([request.url, request.headers, (await text(request)).length]);
      const location = { "/in": "/large", "/out": `http://127.0.0.1:${outside.port}/login` }[request.url];
      response.writeHead(location ? 307 : 200, location && { location }).end(location ? "" : large);
    });
    await addPod("one");
    const http = { headers: { key: "k" }, body: "b".repeat(200_000) };
    const gate = gateFile([
      { name: "in", http: { ...http, url: "svc/web:80/in" }, require: `size(response.body) == ${large.length}` },
      { name: "out", needs: ["in"], http: { ...http, url: "svc/web:80/out" } },
    ]);
    expect(
      await look(`--gate ${gate} --as admin --as-group system:masters`, { HTTP_PROXY: `127.0.0.1:${outside.port}` }),
    ).toEqual([
      1,
      "svc/web:80/in (port 8080 of pod/one, redirected to svc/web:80/large) answered 200 OK",
      has(/answered 307 Temporary Redirect, to .*\/login, which is outside the Service and is not followed$/),
    ]);
    const headers = {
      ...{ key: "k", host: `web.${name}.svc`, "user-agent": "kready", connection: "close" },
      ...{ "content-type": "text/plain; charset=utf-8", "content-length": "200000" },
    };
    expect(seen).toEqual(["/in", "/large", "/out"].map((url) => [url, headers, 200_000]));
  });

  it("speaks https under the Service's name, and shows the Pod no client certificate of the cluster's", async () => {
    const { name, addPod, service, routes, look } = await servedNamespace(plane);
    const seen = new Set();
    const tls = { ...plane.authority.server([`web.${name}.svc`]), requestCert: true, rejectUnauthorized: false };
    const server = createHttpsServer(tls, ({ socket }, response) => {
      seen.add(`${socket.servername} ${JSON.stringify(socket.getPeerCertificate())}`);
      response.end();
    });
    routes[8443] = (await listen(server)).port;
    await addPod("one");
    const ports = [443, 8443].map((port) => ({ name: `p${port}`, port, targetPort: 8443 }));
    await service("web", [...ports, { name: "plain", port: 80, targetPort: 8080 }, { name: "closed", port: 1 }]);
    await service("alias", ports);
    const { certFile, keyFile } = plane.authority.client("me", ["system:masters"]);
    const user = { "client-certificate": certFile, "client-key": keyFile };
    const env = { KUBECONFIG: writeContexts(scratch().write("config", ""), { own: { ...plane, user } }) };
    const gate = gateFile([{ name: "tls", http: { url: "svc/web:8443", tls: { ca: plane.caFile } } }]);
    const urls = ["svc/web:443", "https://svc/web:8443", "svc/web:80", "svc/alias:443", "https://svc/web:1"];
    const flags = `--gate ${gate} --certificate-authority ${plane.caFile} --url ${urls.join(" --url ")}`;
    const ok = has("200 OK");
    expect(await look(flags, env)).toEqual([1, ok, ok, ok, ok, has("for another name"), has("connection refused")]);
    expect(await look("--url svc/web:443", env)).toEqual([1, has("not trusted")]);
    expect([...seen]).toEqual([`web.${name}.svc {}`]);
  });

  it("goes wherever the connection does: proxies, a credential plugin and several contexts", async () => {
    const { addPod, report } = await servedNamespace(plane);
    await addPod("one");
    const tunnel = (client, port = new URL(plane.server).port) =>
      pipeline(client, connect(port, "127.0.0.1"), client, () => {});
    const plain = await freePort();
    const front = startDaemon(
      "kubectl",
      ["proxy", `--kubeconfig=${plane.kubeconfig}`, `--port=${plain}`],
      scratch().dir,
    );
    onTestFinished(() => front.stop());
    await front.until(async () => (await fetch(`http://127.0.0.1:${plain}/readyz`)).ok);
    const http = createHttpServer(({ url }, response) =>
      get(url, (answer) => answer.pipe(response.writeHead(answer.statusCode))),
    ).on("connect", ({ url }, client) => {
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      tunnel(client, url.endsWith(`:${plain}`) ? plain : undefined);
    });
    const proxy = `http://127.0.0.1:${(await listen(http)).port}`;
    const socks = createServer(async (client) => {
      await once(client, "data");
      client.write(Buffer.of(5, 0));
      await once(client, "data");
      client.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
      tunnel(client);
    });
    const apiVersion = "client.authentication.k8s.io/v1";
    const credential = JSON.stringify({ apiVersion, kind: "ExecCredential", status: { token: plane.token } });
    const exec = { apiVersion, interactiveMode: "Never", command: process.execPath, args: ["-p", `'${credential}'`] };
    // Only a proxy leads from this address to the API server.
    const cluster = { server: `https://127.0.0.1:${await freePort()}`, "certificate-authority": plane.caFile };
    const { write } = scratch();
    const KUBECONFIG = [
      kubeconfigOf({ ...cluster, "proxy-url": proxy }, { exec }, "http"),
      kubeconfigOf({ server: `http://127.0.0.1:${plain}`, "proxy-url": proxy }, {}, "plain"),
      kubeconfigOf({ ...cluster, "proxy-url": `socks5://127.0.0.1:${(await listen(socks)).port}` }, { exec }, "socks"),
      kubeconfigOf(cluster, { exec }, "down"),
    ]
      .map((config, index) => write(`config-${index}`, config))
      .join(":");
    const { code, clusters } = await report("check --contexts * --url svc/web:80 --tcp svc/web:80", {
      env: { KUBECONFIG },
    });
    expect([code, ...clusters.map(({ context, ready, reachable }) => [context, ready, reachable])]).toEqual([
      4,
      ["down", false, false],
      ["http", true, true],
      ["plain", true, true],
      ["socks", true, true],
    ]);
  });

  it("is in the library, which leaves no connection open", async () => {
    const { name, addPod, tunnels } = await servedNamespace(plane);
    await addPod("one");
    const options = { kubeconfig: plane.kubeconfig, namespace: name, urls: ["svc/web:80"], tcp: ["svc/web:80"] };
    expect(await check(options)).toMatchObject({ ready: true, resources: [] });
    await expect.poll(() => tunnels.size).toBe(0);
  });

  it("says which verbs to grant, and what it cannot rule out without them", async () => {
    const { name, deploy, podsOf, setReady, grant, look } = await servedNamespace(plane);
    await deploy("Deployment", 1);
    await setReady((await podsOf(1))[0]);
    const lookAsLimited = (flags = "") => look(`--url svc/web:80${flags}`, { KUBECONFIG: plane.limitedKubeconfig });
    expect(await lookAsLimited()).toEqual([4, has(`the verb "get" is not allowed on services in namespace ${name}`)]);
    await grant(["list watch", "services pods replicasets deployments"], ["create", "pods/portforward"]);
    expect(await lookAsLimited()).toEqual([
      4,
      has(`grant the verbs "get" and "create" on pods/portforward in namespace ${name}`),
    ]);
    await grant(["list", "services pods replicasets deployments"], ["get create", "pods/portforward"]);
    expect(await lookAsLimited()).toEqual([0, has(/answered 200 OK$/)]);

    await grant(["get", "services"], ["list", "pods"], ["get create", "pods/portforward"]);
    const doubt = has('an old Pod cannot be ruled out: the verb "get" is not allowed on replicasets');
    expect(await lookAsLimited()).toEqual([4, doubt]);
  });

  it("asks the next Pod in place of one that is told to stop while it answers", async () => {
    const space = await servedNamespace(plane, async (_, response) => {
      const isFirst = space.asked.length === 1;
      if (isFirst) await space.addPod("next");
      if (isFirst) await plane.api("DELETE", space.pathOf("", "pods/first"));
      response.writeHead(isFirst ? 503 : 200).end();
    });
    await space.addPod("first");
    const gate = gateFile([{ name: "web", http: { url: "svc/web:80" }, failWhen: "response.status >= 500" }]);
    expect(await space.run(`wait --gate ${gate}`)).toMatchObject({ code: 0 });
    await plane.api("DELETE", space.pathOf("", "pods/next"));
    expect(await space.look("--url svc/web:80")).toEqual([1, has("no running Pod")]);
    expect(space.asked).toEqual(["first", "next"]);
  });

  describe("during a rollout", () => {
    const SURGE = { updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } };

    async function running(kind, spec = {}, handler = undefined) {
      const space = await servedNamespace(plane, handler);
      await space.deploy(kind, 1, spec);
      const old = await space.podsOf(1, spec.replicas);
      for (const pod of old) await space.setReady(pod);
      expect(await space.look("--url svc/web:80")).toEqual([0, has(/200 OK$/)]);
      space.asked.length = 0;
      return { ...space, old };
    }

    it.each([
      ["Deployment", {}],
      ["DaemonSet", SURGE],
      ["StatefulSet", { replicas: 2, podManagementPolicy: "Parallel" }],
      [
        "StatefulSet",
        { replicas: 2, podManagementPolicy: "Parallel", updateStrategy: { rollingUpdate: { partition: 1 } } },
      ],
    ])("of a %s with %j, only a new Pod is asked", async (kind, spec) => {
      const { deploy, podsOf, setReady, start, asked } = await running(kind, spec);
      await deploy(kind, 2, spec);
      const wait = start("wait --url svc/web:80");
      const [[fresh]] = await Promise.all([podsOf(2), wait.says(NO_NEW_POD)]);
      await setReady(fresh);
      expect([(await wait.done).code, ...new Set(asked)]).toEqual([0, fresh]);
    });

    it.each([
      ["Deployment", {}],
      ["DaemonSet", SURGE],
    ])("of a %s whose new Pods cannot be made, no old one is asked until it is rolled back", async (kind, spec) => {
      const { apply, deploy, look, run, asked, pathOf } = await running(kind, spec);
      await apply("v1", "ResourceQuota", "full", { spec: { hard: { pods: "1" } } });
      await expect
        .poll(async () => (await plane.api("GET", pathOf("", "resourcequotas/full"))).status.used)
        .toBeDefined();
      await deploy(kind, 2, spec);
      expect([await look("--url svc/web:80"), asked]).toEqual([[1, has(NO_NEW_POD)], []]);
      await deploy(kind, 1, spec);
      expect((await run("wait --url svc/web:80")).code).toBe(0);
    });

    it("that the controller has not begun, the spec alone makes a Pod old; scaling does not", async () => {
      const { deploy, look } = await running("Deployment");
      await deploy("Deployment", 1, { paused: true, replicas: 2 });
      expect(await look("--url svc/web:80")).toEqual([0, has("200 OK")]);
      await deploy("Deployment", 2, { paused: true, replicas: 2 });
      expect(await look("--url svc/web:80")).toEqual([1, has(NO_NEW_POD)]);
    });

    it("that begins while a Pod answers, that answer does not count", async () => {
      let meanwhile = async () => {};
      const { deploy, look } = await running("Deployment", {}, async (_, response) =>
        response.end(void (await meanwhile())),
      );
      meanwhile = () => deploy("Deployment", 2);
      expect(await look("--url svc/web:80")).toEqual([1, has(NO_NEW_POD)]);
    });

    it.each(["StatefulSet", "DaemonSet"])(
      "that a %s leaves to its user, the Pod that it keeps is asked",
      async (kind) => {
        const spec = { updateStrategy: { type: "OnDelete" } };
        const { deploy, run } = await running(kind, spec);
        await deploy(kind, 2, spec);
        expect(await run("wait --url svc/web:80")).toMatchObject({ code: 0, stdout: has("keeps this Pod as it was") });
      },
    );

    it("of one workload, the Pods of another behind the same Service do not answer for it", async () => {
      const { deploy, podsOf, setReady, look } = await running("Deployment");
      await deploy("Deployment", 7, {}, "steady");
      await setReady((await podsOf(7))[0]);
      await deploy("Deployment", 2);
      expect(await look("--url svc/web:80")).toEqual([1, has(NO_NEW_POD)]);
    });

    it("with the workload among the targets, the answer that ends the wait is a new Pod's", async () => {
      let fresh = "";
      const space = await running("Deployment", {}, (_, response) =>
        response.writeHead(fresh && space.asked.at(-1) === fresh ? 500 : 200).end(),
      );
      const gate = gateFile([
        { name: "web", http: { url: "svc/web:80" }, interval: "1h", failWhen: "response.status == 500" },
      ]);
      await space.deploy("Deployment", 1, { replicas: 2 });
      const wait = space.start(`wait deploy/web --gate ${gate}`);
      await wait.says(/web passed/);
      await space.deploy("Deployment", 2, { replicas: 1 });
      [fresh] = await space.podsOf(2);
      await space.setReady(fresh);
      expect(await wait.done).toMatchObject({ code: 3, stdout: has(`pod/${fresh}) answered 500`) });
      expect(space.asked).toEqual([...space.old, fresh]);
    });
  });
});
