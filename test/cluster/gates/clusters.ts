import { condition, POD_READY, podNamed, ROLLED_OUT, workload } from "../../support/objects.ts";

const SYSTEM = "/namespaces/kube-system";
const NO_CNI = {
  reason: "KubeletNotReady",
  message: "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady",
};
const ON_EVERY_NODE = {
  observedGeneration: 1,
  desiredNumberScheduled: 1,
  currentNumberScheduled: 1,
  updatedNumberScheduled: 1,
  numberReady: 1,
  numberAvailable: 1,
};

/** Builds up a cluster on a control plane without controllers, by writing what its kubelets and add-ons would. */
export function clusterOn(plane) {
  const names = [];
  return {
    /** Registers a node that has no CNI. */
    async join(name, ...addresses) {
      const status = {
        ...condition("Ready", "False", NO_CNI),
        addresses: addresses.map((address) => ({ type: /[:]|\d$/.test(address) ? "InternalIP" : "Hostname", address })),
      };
      await plane.api("POST", "/api/v1/nodes", { metadata: { name }, status });
      names.push(name);
    },
    async installCni() {
      for (const name of names) await plane.patchStatus(`/api/v1/nodes/${name}`, condition("Ready", "True"));
    },
    /** The static Pods of a control plane node, under the label that its installer uses. */
    async staticPods(node, label, parts = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"]) {
      for (const part of parts) {
        await plane.apply(podNamed("kube-system", `${part}-${node}`, { labels: { [label]: part } }));
        await plane.patchStatus(`/api/v1${SYSTEM}/pods/${part}-${node}`, POD_READY);
      }
    },
    async addOn(kind, name, { up = true, labels = {} } = {}) {
      await plane.apply({
        ...workload(kind, "kube-system", name),
        metadata: { name, namespace: "kube-system", labels },
      });
      const status = kind === "DaemonSet" ? ON_EVERY_NODE : ROLLED_OUT;
      if (up) await plane.patchStatus(`/apis/apps/v1${SYSTEM}/${kind.toLowerCase()}s/${name}`, status);
    },
    async remove() {
      const apps = ["deployments", "daemonsets"].map((plural) => `/apis/apps/v1${SYSTEM}/${plural}`);
      for (const path of ["/api/v1/nodes", `/api/v1${SYSTEM}/pods`, ...apps]) await plane.api("DELETE", path);
      names.length = 0;
    },
  };
}
