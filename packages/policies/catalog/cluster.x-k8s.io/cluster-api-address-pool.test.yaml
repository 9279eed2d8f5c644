apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: counted
    object:
      apiVersion: ipam.cluster.x-k8s.io/v1alpha2
      kind: InClusterIPPool
      status: {ipAddresses: {total: 8, free: 3}}
    expect: {status: Ready, rule: counted, warnings: []}
  - name: used up
    object:
      apiVersion: ipam.cluster.x-k8s.io/v1alpha2
      kind: InClusterIPPool
      status: {ipAddresses: {total: 8, free: 0}}
    expect: {status: Ready, rule: counted, warnings: [exhausted]}
  - name: new
    object: {apiVersion: ipam.cluster.x-k8s.io/v1alpha2, kind: InClusterIPPool, status: {}}
    expect: {status: Progressing, rule: counting}
