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
  ["1", "12", false],
  ["2026010", "20260101", false],
  ["2026010112", "202601011230", false],
])("%s names %s: %s", (wanted, revision, names) => {
  expect(namesRevision(wanted, revision)).toBe(names);
});
