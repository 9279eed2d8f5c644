import { ON_WINDOWS } from "../platform.ts";
import { type Launch, windowsLaunch } from "./windows-launch.ts";

/** How to start a program with no shell, on this platform. Throws if it cannot be. */
export function launchOf(plain: Launch, cwd: string): Launch {
  // Node's own error would quote the argument, which may be a secret.
  if ([plain.file, ...plain.args, ...Object.entries(plain.env).flat()].some((text) => text?.includes("\0"))) {
    throw new Error("an argument or a variable holds a null character");
  }
  return ON_WINDOWS ? windowsLaunch(plain, cwd) : plain;
}
