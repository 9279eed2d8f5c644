import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { crdOf, custom, podNamed } from "../../support/objects.ts";
import { kready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const metadata = { labels: { app: "web" }, annotations: { "example.com/tier": "gold" } };
const STATUS = {
  phase: "Running",
  replicas: 2,
  serving: true,
  nested: { note: " padded " },
  parts: [
    { name: "x", state: "up" },
    { name: "y", state: "down" },
  ],
  conditions: [
    { type: "Ready", status: "True" },
    { type: "Synced", status: "False" },
    { type: "Old", status: "True", observedGeneration: 0 },
  ],
};

/** Commands on which the two agree, each with whether it passes. */
const SAME = [
  ["widget/a --for=condition=Ready", true],
  ["widget/a --for=condition=ready=TRUE", true],
  ["widget/a --for=condition=Synced", false],
  ["widget/a --for=condition=Synced=False", true],
  ["widget/a --for=condition=Absent=False", false],
  ["widget/a --for=condition=Old", false],
  ["widget/a --for condition=Ready --timeout=1m30s", true],
  ["widget/a --for=condition=Ready --timeout=-1s", true],
  ["widget/a --for=condition=Synced --timeout=700ms", false],
  ["widget/a --for=jsonpath={.status.phase}=Running", true],
  ["widget/a --for=jsonpath=.status.phase=Running", true],
  ["widget/a --for=jsonpath=status.phase=running", false],
  ["widget/a --for=jsonpath={.status.replicas}=2", true],
  ["widget/a --for=jsonpath={.status.serving}=true", true],
  ["widget/a --for=jsonpath={.status.nested.note}=padded", true],
  ["widget/a --for=jsonpath={.status.nested}", true],
  ["widget/a --for=jsonpath={.status.absent}", false],
  ["widget/a --for=jsonpath={.status.parts[-1].state}=down", true],
  ["widget/a --for=jsonpath={.status.parts[*].state}=up", false],
  ["widget/a --for=jsonpath={..note}=padded", true],
  ['widget/a --for=jsonpath={.status.parts[?(@.name=="x")].state}=up', true],
  ["widget/a --for=jsonpath={.status.parts[?(@.name=='y')].state}=up", false],
  ["widget/a --for=jsonpath={.metadata.annotations.example\\.com/tier}=gold", true],
  ["widget/a --for=create --timeout=10s", true],
  ["widget/none --for=create --timeout=700ms", false],
  ["widget/a --for=delete", false],
  ["widgets -l app=none --for=delete --timeout=10s", true],
  ["widgets a b --for=condition=Ready", true],
  ["widget/a widgets.example.com/b --for=condition=Ready", true],
  ["widgets -l app=web --for=condition=Ready", true],
  ["widgets --field-selector metadata.name=b --for=condition=Ready", true],
  ["widgets --all -A --for=condition=Ready", true],
  ["widgets -l app=none --for=condition=Ready", false],
  ["widgets,pods -l app=web --for=jsonpath={.metadata.name}", true],
  ["-f FILE --for=condition=Ready", true],
  ["widget/a --for=condition=Ready -o name", true],
];

/** The differences that the manual lists, each with kubectl's exit code and ours. */
const DIFFERENT = [
  ["namespace/default", 1, 0],
  ["widget/a --for=cel=status.replicas>1", 1, 0],
  ["widget/a --for=jsonpath={.status.parts[*].name}=x --for=condition=Ready", 0, 1],
  ["widget/a --for=jsonpath={.status.conditions[?(@.status=='True')].status}=True", 1, 0],
  ["widget/a --for=jsonpath={.status[}", 1, 2],
  ["widget/a --for=jsonpath='{.status.phase}'=Running", 1, 0],
  ["widget/a --for=condition=Ready --token=wrong", 1, 4],
  ["pod/dead --for=condition=Ready", 1, 3],
];

describe.skipIf(!canRunPlane())("beside kubectl wait", () => {
  const plane = sharedPlane();
  beforeAll(async () => {
    const widgets = ["a", "b"].map((name) => custom("Widget", "default", name, { metadata }));
    await plane.apply([crdOf("Widget"), ...widgets, podNamed("default", "p", metadata), podNamed("default", "dead")]);
    for (const name of ["a", "b"])
      await plane.patchStatus(`/apis/example.com/v1/namespaces/default/widgets/${name}`, STATUS);
    await plane.patchStatus("/api/v1/namespaces/default/pods/dead", { phase: "Failed" });
    writeFileSync(join(plane.dir, "a.json"), JSON.stringify(widgets[0]));
  });

  function both(command) {
    const args = [
      "wait",
      "--timeout=0",
      ...command.split(" ").map((word) => word.replace("FILE", join(plane.dir, "a.json"))),
    ];
    return Promise.all([plane.kubectl(args), kready(args, { env: { KUBECONFIG: plane.kubeconfig } })]);
  }

  it.each(SAME)("%s passes: %s", async (command, passes) => {
    const [theirs, ours] = (await both(command)).map(({ code, stdout }) => [code, stdout.split("\n").sort()]);
    expect(ours).toEqual(theirs);
    expect(ours[0]).toBe(passes ? 0 : 1);
  });

  it.each(DIFFERENT)("%s exits with %i there and %i here", async (command, ...codes) => {
    expect((await both(command)).map(({ code }) => code)).toEqual(codes);
  });

  it.each([
    "jsonpath='{.status.phase}'=Running",
    "jsonpath='{.status.phase}=Running'",
    "jsonpath={.status.phase}='Running'",
  ])("takes %s with the quotes that cmd.exe leaves", async (wanted) =>
    expect((await both(`widget/a --for=${wanted}`))[1].code).toBe(0),
  );
});
