import { expect, test } from "vitest";
import { namesRevision } from "./revision.ts";

const SHA = "1a2b3c4d5e6f".padEnd(40, "0");

test.each([
  [SHA, SHA, true],
  ["1A2B3C4", SHA, true],
  ["1a2b3c", SHA, false],
  ["2b3c4d5", SHA, false],
  ["1a2b3c4", `main@sha1:${SHA}`, true],
  ["sha1:1a2b3c4", `main@sha1:${SHA}`, true],
  ["1a2b3c4", `feature/x/${SHA}`, true],
  ["v1.2.0", `refs/tags/v1.2.0@sha1:${SHA}`, true],
  ["v1.2", `v1.2.0@sha256:${SHA}`, false],
  ["1.2.0", "1.2.0+1a2b3c4d5e6f", true],
  [SHA, "1.2.0+1a2b3c4d5e6f", true],
  ["1.2.0+1", "1.2.0+2", false],
  [SHA.slice(0, 16), "1.2.0+1a2b3c4d5e6f", true],
  ["1a2b3c4d5e60", "1.2.0+1a2b3c4d5e6f", false],
  [SHA, "1.2.0+1a2b3c4d5e6f.3", true],
  ["1.2.0+1a2b3c4d5e6f.4", "1.2.0+1a2b3c4d5e6f.3", false],
  ["2.0.0+1a2b3c4d5e6f", "1.2.0+1a2b3c4d5e6f", false],
  ["1234567", "1.2.0+123456789012", true],
  ["123456789012".padEnd(40, "a"), "1.2.0+123456789012", true],
  ["shop@1.2.0", `shop@1.2.0@sha1:${SHA}`, true],
  ["shop", `shop@1.2.0@sha1:${SHA}`, false],
  ["v1.2.0+hotfix", `v1.2.0+hotfix@sha1:${SHA}`, true],
  ["v1.2.0", `v1.2.0+hotfix@sha1:${SHA}`, false],
  ["v1.2.0", "1.2.0+1a2b3c4d5e6f", true],
  ["1.2.0+7", `1.2.0_7@sha256:${SHA}`, true],
  ["1.2.0", "1.2.0-rc.1", false],
  ["v1.2.0", `v1.2.0@${SHA}`, true],
  [`main@sha1:${SHA}`, SHA, true],
  [`main@sha1:${"f".repeat(40)}`, `main@sha1:${SHA}`, false],
  ["sha256:1a2b3c4", `sha256:${SHA}`, true],
  ["1a2b3c4", `${SHA}@sha256:${"f".repeat(64)}`, true],
  ["stable", `stable/${"f".repeat(64)}`, true],
  ["fix/1a2b3c4", SHA, false],
  ["1", "12", false],
  ["2026010", "20260101", false],
  ["2026010112", "202601011230", false],
])("%s names %s: %s", (wanted, revision, names) => {
  expect(namesRevision(wanted, revision)).toBe(names);
});
