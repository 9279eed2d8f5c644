# Made from the table of options by `npm run generate`.

locals {
  subject = {
    targets            = var.targets
    files              = var.files
    kustomize          = var.kustomize
    helm_release       = var.helm_release
    namespace          = var.namespace
    all_namespaces     = var.all_namespaces
    exclude_namespaces = var.exclude_namespaces
    selector           = var.selector
    field_selector     = var.field_selector
    all                = var.all
    policies           = var.policies
    policies_raw       = var.policies_raw
    policy_folder      = var.policy_folder
    "for"              = var.for
    require            = var.require
    revision           = var.revision
    min_ready          = var.min_ready
    accept             = var.accept
    min                = var.min
    allow_empty        = var.allow_empty
    ignore             = var.ignore
    strict             = var.strict
    ignore_warnings    = var.ignore_warnings
    no_wait            = var.no_wait
    gate               = var.gate
    url                = var.url
    tcp                = var.tcp
    values             = var.values
    only               = var.only
    skip               = var.skip
    allow_exec         = var.allow_exec
  }

  tuning = {
    timeout      = var.timeout
    settle       = var.settle
    stable_for   = var.stable_for
    degraded_for = var.degraded_for
    fail_fast    = var.fail_fast
    logs         = var.logs
    log_lines    = var.log_lines
  }

  connection = {
    talosconfig            = var.talosconfig
    talosconfig_raw        = var.talosconfig_raw
    kubeconfig             = var.kubeconfig
    kubeconfig_raw         = var.kubeconfig_raw
    context                = var.context
    host                   = var.host
    token                  = var.token
    cluster_ca_certificate = var.cluster_ca_certificate
    client_certificate     = var.client_certificate
    client_key             = var.client_key
    insecure               = var.insecure
    tls_server_name        = var.tls_server_name
  }

  credentials = ["talosconfig_raw", "kubeconfig_raw", "token", "client_certificate", "client_key"]
}

variable "targets" {
  description = "objects as kubectl spells them, such as deploy/web; or types, with a selector"
  type        = list(string)
  default     = null
}

variable "files" {
  description = "files and folders of manifests, whose objects are looked up in the cluster"
  type        = list(string)
  default     = null
}

variable "kustomize" {
  description = "the objects of a kustomization, built by kubectl or kustomize"
  type        = string
  default     = null
}

variable "helm_release" {
  description = "the latest revision of a Helm release: its objects, its hooks and its own status"
  type        = string
  default     = null
}

variable "namespace" {
  description = "the namespace; the default is the context's"
  type        = string
  default     = null
}

variable "all_namespaces" {
  description = "look in every namespace"
  type        = bool
  default     = null
}

variable "exclude_namespaces" {
  description = "namespaces to leave out, such as kube-*"
  type        = list(string)
  default     = null
}

variable "selector" {
  description = "a label selector"
  type        = string
  default     = null
}

variable "field_selector" {
  description = "a field selector"
  type        = string
  default     = null
}

variable "all" {
  description = "every object of the type"
  type        = bool
  default     = null
}

variable "policies" {
  description = "files and folders of policies and gates"
  type        = list(string)
  default     = null
}

variable "policies_raw" {
  description = "the YAML of policies and gates, in place of files; one text or a list"
  type        = any
  default     = null
}

variable "policy_folder" {
  description = "with false, the nearest .kready/ folder is not loaded"
  type        = bool
  default     = null
}

variable "for" {
  description = "condition=…, jsonpath=…, cel=…, create or delete, in place of the policy; one text or a list"
  type        = any
  default     = null
}

variable "require" {
  description = "CEL that must be true too, beside the policy's verdict; one text or a list"
  type        = any
  default     = null
}

variable "revision" {
  description = "the commit, digest, tag, chart version or Helm revision that the targets must be at"
  type        = string
  default     = null
}

variable "min_ready" {
  description = "a workload is ready once so many of its new Pods are, such as 3 or 80%, and none is crashing"
  type        = string
  default     = null
}

variable "accept" {
  description = "statuses that pass beside Ready"
  type        = list(string)
  default     = null
}

variable "min" {
  description = "pass once this many are ready"
  type        = number
  default     = null
}

variable "allow_empty" {
  description = "a selection that matches nothing passes"
  type        = bool
  default     = null
}

variable "ignore" {
  description = "TYPE or TYPE/NAME of objects that never block; * and ? are wildcards"
  type        = list(string)
  default     = null
}

variable "strict" {
  description = "an object with a warning does not pass"
  type        = bool
  default     = null
}

variable "ignore_warnings" {
  description = "warnings to silence, such as NoPods"
  type        = list(string)
  default     = null
}

variable "timeout" {
  description = "the hard deadline, by default 5m, and 10m for verify; 0 looks once"
  type        = string
  default     = null

  validation {
    condition     = var.timeout == null || can(regex("^([-+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.timeout)))
    error_message = "The value of timeout must be a duration with a unit, such as 90s or 5m."
  }
}

variable "no_wait" {
  description = "look once, for at most 10s, and go on whatever is found"
  type        = bool
  default     = null
}

variable "settle" {
  description = "how long a new container must stay up if it has no probe, or under verify; 10s by default; 0 turns it off"
  type        = string
  default     = null

  validation {
    condition     = var.settle == null || can(regex("^([+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.settle)))
    error_message = "The value of settle must be a duration with a unit, such as 90s or 5m."
  }
}

variable "stable_for" {
  description = "pass only after everything has held for this long"
  type        = string
  default     = null

  validation {
    condition     = var.stable_for == null || can(regex("^([+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.stable_for)))
    error_message = "The value of stable_for must be a duration with a unit, such as 90s or 5m."
  }
}

variable "degraded_for" {
  description = "fail once something has been Degraded or stuck for this long; verify's default is 90s"
  type        = string
  default     = null

  validation {
    condition     = var.degraded_for == null || can(regex("^([+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.degraded_for)))
    error_message = "The value of degraded_for must be a duration with a unit, such as 90s or 5m."
  }
}

variable "fail_fast" {
  description = "with false, keep waiting when something has Failed"
  type        = bool
  default     = null
}

variable "logs" {
  description = "show the last lines of each container that is a cause; they may hold secrets"
  type        = bool
  default     = null
}

variable "log_lines" {
  description = "how many lines of logs to show, 10 by default; it turns them on"
  type        = number
  default     = null
}

variable "gate" {
  description = "a gate's name, such as cluster or talos, or its file"
  type        = string
  default     = null
}

variable "url" {
  description = "a URL, or svc/NAME:PORT/PATH, that must answer 2xx; one text or a list"
  type        = any
  default     = null
}

variable "tcp" {
  description = "HOST:PORT, or svc/NAME:PORT, that must accept a connection; one text or a list"
  type        = any
  default     = null
}

variable "set" {
  description = "the gate's params, each a string, number, bool or list"
  type        = any
  default     = {}
  nullable    = false
}

variable "values" {
  description = "YAML files of params"
  type        = list(string)
  default     = null
}

variable "only" {
  description = "only these checks, and what they need"
  type        = list(string)
  default     = null
}

variable "skip" {
  description = "not these checks, nor any that needs them"
  type        = list(string)
  default     = null
}

variable "allow_exec" {
  description = "let the gate run its commands"
  type        = bool
  default     = null
}

variable "talosconfig" {
  description = "the path of a talosconfig"
  type        = string
  default     = null
}

variable "talosconfig_raw" {
  description = "the text of a talosconfig, plain or in base64"
  type        = string
  default     = null
  sensitive   = true
}

variable "kubeconfig" {
  description = "the path of a kubeconfig; one that does not exist yet is waited for"
  type        = string
  default     = null
}

variable "kubeconfig_raw" {
  description = "the text of a kubeconfig, plain or in base64"
  type        = string
  default     = null
  sensitive   = true
}

variable "context" {
  description = "the kubeconfig context"
  type        = string
  default     = null
}

variable "host" {
  description = "the API server"
  type        = string
  default     = null
}

variable "token" {
  description = "a bearer token"
  type        = string
  default     = null
  sensitive   = true
}

variable "cluster_ca_certificate" {
  description = "the authority to trust, also for url, as PEM text, plain or in base64"
  type        = string
  default     = null
}

variable "client_certificate" {
  description = "a client certificate, as PEM text, plain or in base64"
  type        = string
  default     = null
  sensitive   = true
}

variable "client_key" {
  description = "the client certificate's key, as PEM text, plain or in base64"
  type        = string
  default     = null
  sensitive   = true
}

variable "insecure" {
  description = "do not verify the server's certificate; also for url"
  type        = bool
  default     = null
}

variable "tls_server_name" {
  description = "the name to expect in the server's certificate"
  type        = string
  default     = null
}
