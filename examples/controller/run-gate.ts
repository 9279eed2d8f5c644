// Runs a gate with the published engine alone: this host answers its probes, and has no cluster.
// Usage: tsx run-gate.ts HOST:PORT
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine, createWait, type ProbeResult, parseDocuments, planGate, type WaitEvent } from "kready/engine";
import { builtinGates } from "kready/policies/gates";

const GATE = `
apiVersion: kready/v1
kind: HealthGate
metadata: {name: database}
spec:
  params:
    address: {type: string}
  checks:
    - {name: listening, tcp: {address: "\${params.address}"}}
`;

const { gates } = parseDocuments(GATE, { source: "database.yaml" });
const { plan, diagnostics } = planGate({
  layers: [builtinGates, gates],
  name: "database",
  values: { address: process.argv[2] },
});
const { loop } = createWait({
  engine: createEngine({ layers: [] }),
  targets: [],
  gate: plan,
  timeout: 60_000,
  onChange: (change) => change.type === "check" && console.log(`${change.check.name}: ${change.check.message}`),
});
let timer: NodeJS.Timeout | undefined;

function step(...events: WaitEvent[]): void {
  if (!loop) throw new Error(diagnostics[0]?.message);
  clearTimeout(timer);
  const { demands, outcome, wakeAt } = loop.step(events, Date.now());
  if (outcome) {
    console.log(loop.report().message);
    process.exit(outcome === "passed" ? 0 : 1);
  }
  timer = setTimeout(step, wakeAt - Date.now());
  for (const demand of demands) {
    if (demand.kind === "probe" && demand.probe.type === "tcp") void keepProbing(demand.id, demand.probe.address);
  }
}

async function keepProbing(id: string, address: string): Promise<void> {
  for (;;) {
    step({ type: "probed", id, result: await dial(address) });
    await sleep(500);
  }
}

function dial(address: string): Promise<ProbeResult> {
  const { hostname, port } = new URL(`tcp://${address}`);
  return new Promise((resolve) => {
    const socket = connect(Number(port), hostname, () => {
      socket.destroy();
      resolve({ ok: true, message: "It accepts connections", data: {} });
    });
    socket.on("error", ({ message }) => resolve({ ok: false, message }));
  });
}

step();
