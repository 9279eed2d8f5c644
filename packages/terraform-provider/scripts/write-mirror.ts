import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { makeExecutable } from "../../cli/scripts/make-executable.ts";
import manifest from "../package.json" with { type: "json" };
import { BUNDLE } from "./bundle-provider.ts";

/** Go's names for what Node calls otherwise. */
const GO_NAMES: Readonly<Record<string, string>> = { win32: "windows", x64: "amd64", ia32: "386" };

export const NAME = "terraform-provider-kready";
export const VERSION = manifest.version;
/** Such as `linux_amd64`. */
export const PLATFORM = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name).join("_");

/** Makes `folder` a filesystem mirror that holds the provider for this system. Gives the executable's path. */
export function writeMirror(folder: string): string {
  const path = resolve(folder, "terraform.local/kready/kready", VERSION, PLATFORM, `${NAME}_v${VERSION}`);
  return makeExecutable(readFileSync(BUNDLE, "utf8"), path);
}
