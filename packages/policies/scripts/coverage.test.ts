import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { coverageOf, readKindsWithStatus } from "./coverage.ts";

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "schemas-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const withStatus = (properties) => JSON.stringify({ properties: { status: { type: "object", properties } } });
const matching = (group, kind) => ({ spec: { match: [{ group, kind }] } });

test("counts each kind with a status once, by what judges it", () => {
  const folder = folderOf({
    "example.com/widget_v1.json": withStatus({}),
    "example.com/gadget_v1.json": withStatus({ conditions: { type: "array" } }),
    "example.com/gadget_v2.json": withStatus({}),
    "example.com/gizmo_v1.json": withStatus({ state: { type: "object" } }),
    "example.com/setting_v1.json": JSON.stringify({ properties: { spec: {} } }),
    "db.example.org/table_v1.json": withStatus({}),
    "example.org/shelf_v1.json": withStatus({}),
    "README.md": "Not a schema.",
  });
  const policies = [matching("example.com", "Widget"), matching("*.example.org", "*"), matching("*", "*")];
  const coverage = coverageOf(readKindsWithStatus(folder), policies);
  expect(coverage.withPolicy.map(({ kind }) => kind)).toEqual(["table", "widget"]);
  expect(coverage.withFallbackOnly.map(({ kind }) => kind)).toEqual(["gadget"]);
  expect(coverage.withNeither.map(({ kind }) => kind)).toEqual(["gizmo", "shelf"]);
});

test("names a schema that is not JSON", () => {
  expect(() => readKindsWithStatus(folderOf({ "example.com/widget_v1.json": "{" }))).toThrow(/widget_v1\.json: /);
});
