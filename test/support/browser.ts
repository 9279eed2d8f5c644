import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** A real Chromium that asks nothing of the network by itself. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram("chromium"),
    args: OFFLINE,
    chromiumSandbox: process.getuid() !== 0,
  });
}
