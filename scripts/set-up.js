// Installs and builds whatever is out of date. It is plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PNPM = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).packageManager;
const SOURCES = [
  ...[
    "basics/src",
    "engine/src",
    "engine/scripts",
    "policies/catalog",
    "policies/gates",
    "policies/scripts",
    "cli/src",
    "cli/scripts",
    "terraform-provider/src",
    "terraform-provider/scripts",
  ].map((folder) => `packages/${folder}`),
  "schemas",
  "scripts",
];

// Under `npm install -g`, these would send our own install to the global prefix.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(global|prefix|location|install_links|omit)/i.test(name),
);

/**
 * Runs a step unless its stamp says that it has run on the same input.
 * @param {string} stamp @param {string | Buffer} input @param {string} command
 */
function step(stamp, input, command) {
  const [path, hash] = [join(ROOT, stamp), createHash("sha256").update(input).digest("hex")];
  if (existsSync(path) && readFileSync(path, "utf8") === hash) return;
  // The output goes to stderr, as stdout is the command's. A shell is what finds npx.cmd on Windows.
  const { status } = spawnSync(command, {
    cwd: ROOT,
    env: Object.fromEntries(inherited),
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(path, hash);
}

const lock = readFileSync(join(ROOT, "pnpm-lock.yaml"));
step(
  "node_modules/.installed",
  lock,
  `npx --yes ${PNPM} install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false`,
);

const files = SOURCES.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, `${name}`)),
);
const changes = files.filter((file) => !file.endsWith(".test.ts")).map((file) => `${file} ${statSync(file).mtimeMs}`);
step(
  "packages/engine/generated/.built",
  lock + changes.join(),
  `"${process.execPath}" node_modules/tsx/dist/cli.mjs scripts/build.ts`,
);
