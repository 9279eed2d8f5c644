# k0s with a custom CNI. The provider's own wait for workers could never end, as they are NotReady until the CNI is
# installed, so it is turned off and kready waits in two steps.

terraform {
  required_providers {
    kready = { source = "terraform.local/kready/kready" }
    k0s    = { source = "alessiodionisi/k0s" }
    helm   = { source = "hashicorp/helm", version = "~> 3.0" }
  }
}

variable "controllers" {
  description = "Addresses that accept SSH as root."
  type        = list(string)
}

variable "workers" {
  description = "Addresses that accept SSH as root, and that the nodes report to Kubernetes."
  type        = list(string)
}

variable "ssh_key_path" {
  type    = string
  default = "~/.ssh/id_ed25519"
}

variable "no_wait" {
  description = "End the apply without waiting for the workers."
  type        = bool
  default     = false
}

locals {
  roles = merge(
    { for address in var.controllers : address => "controller" },
    { for address in var.workers : address => "worker" },
  )
  cluster {
    kubeconfig = yamldecode(k0s_cluster.this.kubeconfig)
  }
}

resource "k0s_cluster" "this" {
  name    = "example"
  version = "1.33.4+k0s.0"
  no_wait = true

  hosts = [for address, role in local.roles : {
    role = role
    ssh  = { address = address, port = 22, user = "root", key_path = var.ssh_key_path }
  }]

  config = yamlencode({
    apiVersion = "k0s.k0sproject.io/v1beta1"
    kind       = "ClusterConfig"
    metadata   = { name = "k0s" }
    spec       = { network = { provider = "custom" } }
  })
}

resource "kready_wait" "api" {
  gate = "cluster"
  only = ["api"]

  cluster {
    kubeconfig_raw = k0s_cluster.this.kubeconfig
  }
}

provider "helm" {
  kubernetes = {
    host                   = local.kubeconfig.clusters[0].cluster.server
    cluster_ca_certificate = base64decode(local.kubeconfig.clusters[0].cluster["certificate-authority-data"])
    client_certificate     = base64decode(local.kubeconfig.users[0].user["client-certificate-data"])
    client_key             = base64decode(local.kubeconfig.users[0].user["client-key-data"])
  }
}

resource "helm_release" "cilium" {
  depends_on = [kready_wait.api]

  name       = "cilium"
  namespace  = "kube-system"
  repository = "https://helm.cilium.io"
  chart      = "cilium"
  version    = "1.18.3"
  wait       = false
  values     = [yamlencode({ ipam = { mode = "kubernetes" } })]
}

# Whatever needs a working cluster depends on this. k0s's controllers are neither nodes nor Pods.
resource "kready_wait" "cluster" {
  gate     = "cluster"
  set      = { workerNodes = var.workers, controlPlane = "off" }
  timeout  = "15m"
  no_wait  = var.no_wait
  triggers = helm_release.cilium.metadata.revision

  cluster {
    kubeconfig_raw = k0s_cluster.this.kubeconfig
  }
}

output "kubeconfig" {
  value     = k0s_cluster.this.kubeconfig
  sensitive = true
}
