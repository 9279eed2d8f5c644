import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { KINDS_PAGE, listKinds } from "./list-kinds.ts";
import { readCatalog } from "./read-catalog.ts";

it("lists each kind in its group's row, with configuration apart", () => {
  const rows = listKinds(readCatalog()).split("\n");
  const [, , judged, configuration] = rows.find((row) => row.startsWith("| core |")).split("|");
  expect(judged).toContain("[Pod](../packages/policies/catalog/core/pod.yaml)");
  expect(judged).not.toContain("[ConfigMap]");
  expect(configuration).toContain("[ConfigMap]");
  expect(rows.filter((row) => /^\| `(certmanager\.k8s|cert-manager)\.io` .*\[Certificate\]/.test(row))).toHaveLength(2);
});

it("is what the manual has", () => {
  expect(readFileSync(KINDS_PAGE, "utf8"), "run `npm run kinds`").toBe(listKinds(readCatalog()));
});
