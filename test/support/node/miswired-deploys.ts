import type { Deploy } from "./deploy.ts";
import { deployment, object, SERVER, service, template } from "./manifests.ts";

const WEB = deployment(SERVER);
const at = (version: string): object =>
  deployment(
    SERVER,
    {},
    { template: template(SERVER, { terminationGracePeriodSeconds: 30 }, { app: "web", version }) },
  );
const ingress = (name: string, number: number): object =>
  object("networking.k8s.io/v1", "Ingress", "web", {
    spec: { defaultBackend: { service: { name, port: { number } } } },
  });

/** Broken deploys whose Pods are well, but which no request reaches. */
export const MISWIRED: readonly Deploy[] = [
  {
    name: "bad-selector",
    what: "The Service's selector has a typo",
    objects: [WEB, service({}, { app: "wbe" })],
    fault: { cause: /wbe/ },
  },
  {
    name: "old-selector",
    what: "The Service selects only the old version",
    before: [at("1"), service({}, { app: "web", version: "1" })],
    objects: [at("2"), service({}, { app: "web", version: "1" })],
    fault: { cause: /version/ },
  },
  {
    name: "bad-port",
    what: "The Service names a port that no Pod has",
    objects: [WEB, service({ targetPort: "htpp" })],
    fault: { cause: /htpp/ },
  },
  {
    name: "bad-number",
    what: "The Service leads to another port number",
    objects: [WEB, service({ targetPort: 3000 })],
    fault: { cause: /3000/ },
  },
  {
    name: "bad-protocol",
    what: "The Service has another protocol",
    objects: [WEB, service({ targetPort: 8080, protocol: "UDP" })],
    fault: { cause: /UDP/ },
  },
  {
    name: "no-backend",
    what: "The Ingress names a Service that is missing",
    objects: [WEB, service(), ingress("shop", 80)],
    fault: { cause: /shop/ },
  },
  {
    name: "no-backend-port",
    what: "The Ingress names a port that is missing",
    objects: [WEB, service(), ingress("web", 443)],
    fault: { cause: /443/ },
  },
];
