# Talos with no CNI: wait for the API, install Cilium, wait for the rest.
# The machines must be up in maintenance mode.

terraform {
  required_providers {
    kready = { source = "terraform.local/kready/kready" }
    talos  = { source = "siderolabs/talos", version = ">= 0.7" }
    helm   = { source = "hashicorp/helm", version = "~> 3.0" }
  }
}

variable "control_plane_nodes" {
  description = "Hostnames or addresses."
  type        = list(string)
}

variable "worker_nodes" {
  description = "Hostnames or addresses."
  type        = list(string)
  default     = []
}

variable "install_disk" {
  type    = string
  default = "/dev/sda"
}

locals {
  name  = "example"
  first = var.control_plane_nodes[0]
  roles = merge(
    { for node in var.control_plane_nodes : node => "controlplane" },
    { for node in var.worker_nodes : node => "worker" },
  )
  client = talos_cluster_kubeconfig.this.kubernetes_client_configuration
}

resource "talos_machine_secrets" "this" {}

data "talos_client_configuration" "this" {
  cluster_name         = local.name
  client_configuration = talos_machine_secrets.this.client_configuration
  endpoints            = var.control_plane_nodes
  nodes                = keys(local.roles)
}

data "talos_machine_configuration" "this" {
  for_each = toset(["controlplane", "worker"])

  cluster_name     = local.name
  cluster_endpoint = "https://${strcontains(local.first, ":") ? "[${local.first}]" : local.first}:6443"
  machine_type     = each.key
  machine_secrets  = talos_machine_secrets.this.machine_secrets
  config_patches = [yamlencode({
    machine = { install = { disk = var.install_disk } }
    cluster = { network = { cni = { name = "none" } }, proxy = { disabled = true } }
  })]
}

resource "talos_machine_configuration_apply" "this" {
  for_each = local.roles

  node                        = each.key
  client_configuration        = talos_machine_secrets.this.client_configuration
  machine_configuration_input = data.talos_machine_configuration.this[each.value].machine_configuration
}

resource "talos_machine_bootstrap" "this" {
  depends_on = [talos_machine_configuration_apply.this]

  node                 = local.first
  client_configuration = talos_machine_secrets.this.client_configuration
}

resource "talos_cluster_kubeconfig" "this" {
  depends_on = [talos_machine_bootstrap.this]

  node                 = local.first
  client_configuration = talos_machine_secrets.this.client_configuration
}

# In place of talos_cluster_kubeconfig's `wait`. It passes while the nodes are NotReady.
resource "kready_wait" "api" {
  gate    = "talos"
  only    = ["api", "etcd"]
  timeout = "10m"

  cluster {
    kubeconfig_raw  = talos_cluster_kubeconfig.this.kubeconfig_raw
    talosconfig_raw = data.talos_client_configuration.this.talos_config
  }
}

provider "helm" {
  kubernetes = {
    host                   = local.client.host
    cluster_ca_certificate = base64decode(local.client.ca_certificate)
    client_certificate     = base64decode(local.client.client_certificate)
    client_key             = base64decode(local.client.client_key)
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

  # Talos mounts the cgroups itself, lets no Pod load kernel modules, and proxies the API on port 7445.
  values = [yamlencode({
    ipam                 = { mode = "kubernetes" }
    kubeProxyReplacement = true
    k8sServiceHost       = "localhost"
    k8sServicePort       = 7445
    cgroup               = { autoMount = { enabled = false }, hostRoot = "/sys/fs/cgroup" }
    securityContext = { capabilities = {
      cleanCiliumState = ["NET_ADMIN", "SYS_ADMIN", "SYS_RESOURCE"]
      ciliumAgent = [
        "CHOWN", "DAC_OVERRIDE", "FOWNER", "IPC_LOCK", "KILL", "NET_ADMIN", "NET_RAW",
        "SETGID", "SETUID", "SYS_ADMIN", "SYS_RESOURCE",
      ]
    } }
  })]
}

# In place of talos_cluster_health. Whatever needs a working cluster depends on this.
resource "kready_wait" "cluster" {
  gate      = "talos"
  set       = { controlPlaneNodes = var.control_plane_nodes, workerNodes = var.worker_nodes, kubeProxy = "off" }
  targets   = ["daemonset/cilium"]
  namespace = "kube-system"
  timeout   = "15m"
  triggers  = helm_release.cilium.metadata.revision

  cluster {
    kubeconfig_raw  = talos_cluster_kubeconfig.this.kubeconfig_raw
    talosconfig_raw = data.talos_client_configuration.this.talos_config
  }
}

# Read in every plan. A sick cluster shows here, and blocks nothing.
data "kready_health" "now" {
  depends_on = [kready_wait.cluster]

  gate = "talos"
  set  = { controlPlaneNodes = var.control_plane_nodes, workerNodes = var.worker_nodes, kubeProxy = "off" }

  cluster {
    kubeconfig_raw  = talos_cluster_kubeconfig.this.kubeconfig_raw
    talosconfig_raw = data.talos_client_configuration.this.talos_config
  }
}

check "health" {
  assert {
    condition     = data.kready_health.now.ready
    error_message = data.kready_health.now.message
  }
}

output "health" {
  value = data.kready_health.now.checks
}

output "kubeconfig" {
  value     = talos_cluster_kubeconfig.this.kubeconfig_raw
  sensitive = true
}
