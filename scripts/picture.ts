// `npm run picture`: upgrades a Helm release to a broken version on the real node, and draws what the README's one
// command prints as docs/failing-deploy.svg.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { main } from "../packages/cli/src/commands/main.ts";
import { startRealCluster } from "../test/support/node/start-node.ts";
import { requireProgram } from "../test/support/programs.ts";

const COMMAND = "verify --helm-release shop --logs -- helm upgrade --install shop ./shop";
const COLUMNS = 116;
const CELL = { width: 8.43, height: 19, margin: 16 } as const;
const COLOURS: Readonly<Record<string, string>> = { 31: "#ff7b72", 32: "#7ee787", 33: "#e3b341", 2: "#8b949e" };
const BROKEN = "echo 'listening on :8080'; sleep 3; echo 'FATAL: column orders.currency does not exist'; exit 1";

function manifestOf(script: string): string {
  const labels = { app: "web" };
  const containers = [{ name: "web", image: "lab.invalid/busybox:1", command: ["sh", "-c", script] }];
  const template = {
    metadata: { labels },
    spec: { terminationGracePeriodSeconds: 1, dnsPolicy: "Default", containers },
  };
  const objects = [
    { apiVersion: "apps/v1", kind: "Deployment", spec: { selector: { matchLabels: labels }, template } },
    { apiVersion: "v1", kind: "Service", spec: { selector: labels, ports: [{ port: 8080 }] } },
  ];
  return objects.map((object) => JSON.stringify({ ...object, metadata: { name: "web" } })).join("\n---\n");
}

function toSvg(text: string): string {
  const lines = text.trimEnd().split("\n");
  const [width, height] = [
    Math.ceil(COLUMNS * CELL.width + 2 * CELL.margin),
    lines.length * CELL.height + 2 * CELL.margin,
  ];
  // A colour lasts until the next, also past the end of a line.
  let colour: string | undefined;
  const rows = lines.map((line, index) => {
    const parts = line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").split("\x1b[");
    const spans = parts.map((part, at) => {
      const end = at === 0 ? -1 : part.indexOf("m");
      if (at > 0) colour = COLOURS[part.slice(0, end)];
      const rest = part.slice(end + 1);
      return colour && rest ? `<tspan fill="${colour}">${rest}</tspan>` : rest;
    });
    return `<text x="${CELL.margin}" y="${CELL.margin + (index + 0.75) * CELL.height}" xml:space="preserve">${spans.join("")}</text>`;
  });
  const font = 'font-family="Menlo, DejaVu Sans Mono, Consolas, monospace" font-size="14" fill="#e6edf3"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" ${font}>`,
    "<title>kready names the crashing Pod of a broken upgrade, and shows its log</title>",
    `<rect width="${width}" height="${height}" rx="8" fill="#0d1117"/>`,
    ...rows,
    "</svg>\n",
  ].join("\n");
}

const cluster = await startRealCluster();
const env = { HOME: cluster.dir, KUBECONFIG: cluster.kubeconfig, PATH: dirname(requireProgram("helm")) };

/** Installs a version, and gives what the command prints of it on a terminal. */
async function deploy(script: string): Promise<string> {
  mkdirSync(join(cluster.dir, "shop/templates"), { recursive: true });
  writeFileSync(join(cluster.dir, "shop/Chart.yaml"), "{apiVersion: v2, name: shop, version: 1.0.0}");
  writeFileSync(join(cluster.dir, "shop/templates/web.yaml"), manifestOf(script));
  const printed: string[] = [];
  const stdout = { isTTY: true, columns: COLUMNS, write: (text: string) => printed.push(text) };
  const surroundings = { env, cwd: cluster.dir, stdin: () => process.stdin, signal: new AbortController().signal };
  const stderr = { write: (text: string) => process.stderr.write(text) };
  const code = await main(COMMAND.split(" "), { ...surroundings, stdout, stderr });
  return `$ kready ${COMMAND}\n${printed.join("")}$ echo $?\n${code}`;
}

try {
  await cluster.addCni();
  await deploy("exec httpd -f -p 8080");
  writeFileSync(new URL("../docs/failing-deploy.svg", import.meta.url), toSvg(await deploy(BROKEN)));
} finally {
  await cluster.stop();
}
