// The expressions for Flux, run by the API server's cel-go, against what the engine says of the same objects.
import { describe, expect, test } from "vitest";
import { catalogue, compareWithFlux, describeDifference, faultsIn } from "../../support/exports/compare.ts";
import { HARD_CASES, HARD_POLICIES, NULL_CASES, ODD_CASES } from "../../support/exports/hard-cases.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

/** The server takes minutes to compile the whole catalogue, which `npm run exports -- --compare` waits for. */
const FOLDERS =
  /^(cert-manager\.io|batch|kafka\.strimzi\.io|serving\.knative\.dev|velero\.io|keda\.sh|karpenter\.sh)\b/;

describe.skipIf(!canRunPlane())("under the API server's CEL", () => {
  const plane = sharedPlane();

  test("errors, nulls, stale conditions, skipped rules and hostile text get the engine's answer", async () => {
    const cases = [...HARD_CASES, ...NULL_CASES, ...ODD_CASES];
    const compared = await compareWithFlux(plane, [HARD_POLICIES], cases);
    const odd = new Set(ODD_CASES.map(({ id }) => id));
    const differing = compared.filter(({ id, cause }) => (odd.has(id) ? cause === "false pass" : cause));
    expect(differing.map(describeDifference)).toEqual([]);
    expect(compared).toHaveLength(cases.length);
  });

  test("so do the cases of some folders of the catalogue", async () => {
    const { policies, cases } = catalogue();
    const compared = await compareWithFlux(
      plane,
      [policies],
      cases.filter(({ id }) => FOLDERS.test(id)),
    );
    expect(faultsIn(compared)).toEqual([]);
    expect(new Set(compared.map(({ answer }) => answer))).toEqual(new Set(["Current", "Failed", "InProgress"]));
  });
});
