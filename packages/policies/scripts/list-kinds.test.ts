import { expect, it } from "vitest";
import { citesController, listKinds } from "./list-kinds.ts";
import { readCatalog } from "./read-catalog.ts";

const rows = listKinds(readCatalog()).split("\n");

it("lists each kind in its group's row, by what its policy rests on", () => {
  const [, , controller, schema] = rows.find((row) => row.startsWith("| `k8up.io` |")).split("|");
  expect(controller).toContain(" [Backup](../../packages/policies/catalog/k8up.io/k8up-job.yaml),");
  expect(controller).not.toContain("[PodConfig]");
  expect(schema).toContain("_[PodConfig](../../packages/policies/catalog/k8up.io/k8up-configuration.yaml)_");
  expect(rows.filter((row) => /^\| `(certmanager\.k8s|cert-manager)\.io` .*\[Certificate\]/.test(row))).toHaveLength(2);
});

it("marks the kinds whose policy has met its controller, and names that with its version", () => {
  const path = "../../packages/policies/catalog/keda.sh/keda-scaler.yaml";
  const row = rows.find((each) => each.startsWith("| `keda.sh` |"));
  expect(row).toContain(`**[ScaledObject](${path})**`);
  expect(row).not.toContain("**_[TriggerAuthentication]");
  expect(rows).toContain(`| KEDA 2.20.2 | [keda-scaler](${path}) |`);
});

it.each([
  ["https://example.com/acme/operator/blob/HEAD/controllers/status.go", true],
  ["https://example.com/acme/operator/blob/HEAD/api/v1/status.go", false],
  ["https://example.com/acme/widget-api/blob/HEAD/v1/widget.go", false],
  ["https://example.com/acme/operator/blob/HEAD/pkg/widget_types.go", false],
  ["https://example.com/acme/operator/blob/HEAD/docs/status.md", false],
  ["No public definition was found, not even a status.go", false],
])("takes %s for the controller's source: %s", (source, expected) => {
  expect(citesController([source])).toBe(expected);
});
