# An Ingress that is created only once its certificate has been issued. The cluster must have cert-manager.

terraform {
  required_providers {
    kready     = { source = "terraform.local/kready/kready" }
    kubernetes = { source = "hashicorp/kubernetes", version = ">= 2.30" }
  }
}

variable "kubeconfig" {
  type    = string
  default = "~/.kube/config"
}

variable "domain" {
  type = string
}

variable "cluster_issuer" {
  type = string
}

provider "kubernetes" {
  config_path = var.kubeconfig
}

provider "kready" {
  config_path = var.kubeconfig
}

resource "kubernetes_manifest" "certificate" {
  manifest = {
    apiVersion = "cert-manager.io/v1"
    kind       = "Certificate"
    metadata   = { name = "web", namespace = "default" }
    spec = {
      secretName = "web-tls"
      dnsNames   = [var.domain]
      issuerRef  = { kind = "ClusterIssuer", name = var.cluster_issuer }
    }
  }
}

# In place of `kubectl wait` or a sleep. After a change of domain, the old certificate's Ready does not count.
resource "kready_wait" "certificate" {
  depends_on = [kubernetes_manifest.certificate]

  targets   = ["certificates.cert-manager.io/web"]
  namespace = "default"
  timeout   = "10m"
  triggers  = kubernetes_manifest.certificate.manifest
}

resource "kubernetes_ingress_v1" "web" {
  depends_on = [kready_wait.certificate]

  metadata {
    name      = "web"
    namespace = "default"
  }

  spec {
    tls {
      hosts       = [var.domain]
      secret_name = "web-tls"
    }

    default_backend {
      service {
        name = "web"
        port {
          number = 80
        }
      }
    }
  }
}
