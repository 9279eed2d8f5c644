import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { podNamed } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { requireProgram } from "../../support/programs.ts";
import { folderWith, ISOLATED_ENV, KREADY, kready } from "../../support/run-kready.ts";
import { outputOf } from "../../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

describe.skipIf(!canRunPlane())("naming what was deployed", () => {
  const plane = sharedPlane();
  const withKubectl = () => ({ PATH: dirname(requireProgram("kubectl")) });

  it("-k waits for what kubectl builds, and for it to be applied", async () => {
    const ns = await inNamespace(plane);
    const app = (image) => ({
      "app/kustomization.yaml": `namePrefix: prod-\nresources: [pod.json]\nimages: [{name: shop/web, newTag: "${image}"}]`,
      "app/pod.json": JSON.stringify(podNamed(undefined, "web")),
    });
    await plane.kubectl(["apply", "-n", ns.name, "-k", join(folderWith(app(1)), "app")]);
    const rowsOf = async (image) =>
      (await ns.report("check -k app", { cwd: folderWith(app(image)), env: withKubectl() })).resources;
    expect((await rowsOf(1)).map(({ name, status, warnings }) => [name, status, warnings])).toEqual([
      ["prod-web", "Progressing", undefined],
    ]);
    expect(await rowsOf(2)).toMatchObject([{ reason: "OutOfDate" }]);
  });

  it.each([
    ["app", true, /^app: kubectl kustomize failed: .*absent\.yaml/],
    ["app/kustomization.yaml", true, /-k takes the folder/],
    ["other", true, /^other: no such file/],
    ["app", false, /needs kubectl or kustomize on PATH/],
  ])("-k %s is refused with its cause", async (path, hasKubectl, cause) => {
    const cwd = folderWith({ "app/kustomization.yaml": "resources: [absent.yaml]" });
    const result = await kready(["wait", "-k", path], { cwd, env: hasKubectl ? withKubectl() : { PATH: cwd } });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  });

  it("wait with no type takes everything there, less what globs leave out", async () => {
    const [ns, other] = [await inNamespace(plane), await inNamespace(plane)];
    const labels = { team: ns.name };
    await plane.apply([podNamed(ns.name, "orphan-1", { labels }), podNamed(other.name, "web", { labels })]);
    expect(await ns.report("wait --timeout 0")).toMatchObject({ code: 1, resources: [{ name: "orphan-1" }] });
    const args = ["wait", "-A", "-l", `team=${ns.name}`, "--ignore", "po/orph*", "--timeout=0", "-o", "name"];
    const run = (...more) => kready([...args, ...more], { env: { KUBECONFIG: plane.kubeconfig } });
    expect((await run()).code).toBe(1);
    expect(await run("--exclude-namespace", `*${other.name.slice(-6)}`)).toMatchObject({
      code: 0,
      stdout: "pod/orphan-1\n",
    });
  });

  it("--exclude-namespace covers a manifest that takes its namespace from -n", async () => {
    const ns = await inNamespace(plane);
    const input = JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "absent" } });
    expect(await ns.run(`check -f - --exclude-namespace ${ns.name}`, { input })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("outside the excluded namespaces"),
    });
  });

  it("completes types, names, namespaces and contexts, in bash and for kubectl", async () => {
    const ns = await inNamespace(plane);
    await plane.apply([podNamed(ns.name, "web-1"), podNamed(ns.name, "db")]);
    const env = { ...ISOLATED_ENV, KUBECONFIG: plane.kubeconfig };
    const after = async (words) => (await kready(["__complete", ...words.split(" ")], { env })).stdout;
    expect(await after("wait deploy")).toBe("deploy\ndeployments\n:4\n");
    expect(await after(`wait -n ${ns.name} po/w`)).toBe("po/web-1\n:4\n");
    expect(await after(`check --namespace=${ns.name} pods `)).toBe("db\nweb-1\n:4\n");
    expect(await after("check -n kube-s")).toBe("kube-system\n:4\n");
    expect(await after("check --context=")).toBe("test\n:4\n");

    const cwd = folderWith();
    const script = `
      ln -s "$1" kready; ln -s "$1" kubectl-ready; ln -s "$2" kubectl_complete-ready; PATH=$PWD:$PATH
      chmod +x kready; source <(kready completion bash)
      COMP_LINE='kready wait --accept=Ready,Deg'; COMP_POINT=\${#COMP_LINE}; _kready; echo "\${COMPREPLY[@]}"
      "$3" __complete ready wait -n ${ns.name} pod/d`;
    const args = [KREADY, join(dirname(KREADY), "complete.cjs"), requireProgram("kubectl")];
    expect(await outputOf("bash", ["-c", script, "bash", ...args], { cwd, env })).toBe("Ready,Degraded\npod/db\n:4\n");
  });
});
