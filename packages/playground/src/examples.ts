import type { Work } from "./work.ts";

const POLICY = `apiVersion: kready/v1
kind: HealthPolicy
metadata:
  name: database
spec:
  match:
    - {group: db.example.com, kind: Database}
  variables:
    wanted: spec.?instances.orValue(1)
    serving: status.?readyInstances.orValue(0)
  rules:
    - name: restore-failed
      when: status.?phase.orValue('') == 'RestoreFailed'
      status: Failed
    - name: serving
      when: isTrue('Ready') && variables.serving >= variables.wanted
      status: Ready
    - name: starting
      status: Progressing
      message: \${variables.serving} of \${variables.wanted} instances are ready
`;

const database = (seen: number, ready: number): string => `apiVersion: db.example.com/v1
kind: Database
metadata:
  name: orders
  generation: 2
spec:
  instances: 3
status:
  observedGeneration: ${seen}
  readyInstances: ${ready}
  conditions:
    - type: Ready
      status: "True"
`;

const POD = `apiVersion: v1
kind: Pod
metadata:
  name: web
  labels: {app: web}
status:
  phase: Pending
  containerStatuses:
    - name: web
      image: shop/web:1.4
      state:
        waiting:
          reason: ImagePullBackOff
          message: Back-off pulling the image
`;

const SERVICE = `apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {app: wbe}
`;

/** Starting points. */
export const EXAMPLES: Readonly<Record<string, Work>> = {
  "Scaling up": { policy: POLICY, objects: database(2, 2) },
  "A stale status": { policy: POLICY, objects: database(1, 3) },
  "A typo": { policy: POLICY.replace("status.?phase.orValue('')", "status.phse"), objects: database(2, 3) },
  "A built-in policy": { policy: "", objects: POD },
  "Related objects": { policy: "", objects: `${SERVICE}---\n${POD}` },
  "No policy at all": { policy: "", objects: database(2, 3) },
};
