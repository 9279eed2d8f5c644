import { afterAll, beforeAll, describe } from "vitest";
import { CONTROL_PLANE_PROGRAMS, type ControlPlane, startControlPlane } from "../../support/control-plane.ts";
import { hasPrograms } from "../../support/programs.ts";
import { feedCases } from "./feed-cases.ts";
import { loginCases } from "./login-cases.ts";
import { outageCases } from "./outage-cases.ts";
import { typeCases } from "./type-cases.ts";

describe.skipIf(!hasPrograms(...CONTROL_PLANE_PROGRAMS))("on a real control plane", () => {
  let plane: ControlPlane;
  beforeAll(async () => {
    plane = await startControlPlane();
  });
  afterAll(() => plane?.stop());

  describe("logging in", () => loginCases(() => plane));
  describe("types", () => typeCases(() => plane));
  describe("feeds", () => feedCases(() => plane));
  // These come last, since they end with etcd stopped.
  describe("outages", () => outageCases(() => plane));
});
