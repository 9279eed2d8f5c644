# How it runs

variable "mode" {
  description = "barrier waits during the apply, for later resources to depend on. report reads the health into outputs."
  type        = string
  default     = "barrier"
  nullable    = false

  validation {
    condition     = contains(["barrier", "report"], var.mode)
    error_message = "The mode is barrier or report."
  }
}

variable "enabled" {
  description = "With false, kready is not run at all."
  type        = bool
  default     = true
  nullable    = false
}

variable "no_wait" {
  description = "Look once, for at most 10 seconds, and succeed whatever is found. The default is true for a report, and false for a barrier."
  type        = bool
  default     = null
}

variable "triggers" {
  description = "Any value whose change makes a barrier wait again, such as a Helm release's revision. Only its hash is stored."
  type        = any
  default     = null
}

variable "command" {
  description = "The program and its first arguments. The default is node with the kready installed around this module, else kready on PATH."
  type        = list(string)
  default     = null
}

# What to judge

variable "gate" {
  description = "A gate's name, such as cluster or talos, or its file."
  type        = string
  default     = null
}

variable "set" {
  description = "The gate's params, each a string, number, bool or list."
  type        = any
  default     = {}
  nullable    = false
}

variable "values" {
  description = "Files of params."
  type        = list(string)
  default     = null
}

variable "only" {
  description = "Only these checks, and what they need."
  type        = list(string)
  default     = null
}

variable "skip" {
  description = "Not these checks, nor any that needs them."
  type        = list(string)
  default     = null
}

variable "allow_exec" {
  description = "Let the gate run its commands."
  type        = bool
  default     = null
}

variable "url" {
  description = "A URL that must answer 2xx, or a list of them."
  type        = any
  default     = null
}

variable "tcp" {
  description = "A HOST:PORT that must accept a connection, or a list of them."
  type        = any
  default     = null
}

variable "targets" {
  description = "Objects as kubectl spells them, such as deploy/web; or types, with a selector or all."
  type        = list(string)
  default     = null
}

variable "files" {
  description = "Files and folders of manifests, whose objects are looked up in the cluster."
  type        = list(string)
  default     = null
}

variable "kustomize" {
  description = "A folder with a kustomization, which kubectl or kustomize builds."
  type        = string
  default     = null
}

variable "helm_release" {
  description = "A Helm release, whose latest revision is judged with its objects and hooks."
  type        = string
  default     = null
}

variable "namespace" {
  description = "The namespace. The default is the context's."
  type        = string
  default     = null
}

variable "all_namespaces" {
  description = "Look in every namespace."
  type        = bool
  default     = null
}

variable "exclude_namespaces" {
  description = "Names or globs of namespaces to leave out."
  type        = list(string)
  default     = null
}

variable "selector" {
  description = "A label selector."
  type        = string
  default     = null
}

variable "field_selector" {
  description = "A field selector."
  type        = string
  default     = null
}

variable "all" {
  description = "Every object of the types in targets."
  type        = bool
  default     = null
}

variable "policies" {
  description = "Files and folders of policies and gates."
  type        = list(string)
  default     = null
}

variable "policies_raw" {
  description = "The YAML of policies and gates, in place of files."
  type        = list(string)
  default     = null
}

variable "policy_folder" {
  description = "With false, the nearest .kready/ folder is not loaded."
  type        = bool
  default     = null
}

# What passes

variable "for" {
  description = "A condition=, jsonpath=, cel=, create or delete in place of the policy's verdict, or a list of them."
  type        = any
  default     = null
}

variable "accept" {
  description = "Statuses that pass beside Ready."
  type        = list(string)
  default     = null
}

variable "min" {
  description = "Pass once this many objects are ready."
  type        = number
  default     = null
}

variable "allow_empty" {
  description = "A selection that matches nothing passes."
  type        = bool
  default     = null
}

variable "ignore" {
  description = "TYPE or TYPE/NAME of objects that never block, with * and ? as wildcards."
  type        = list(string)
  default     = null
}

variable "strict" {
  description = "An object with a warning does not pass."
  type        = bool
  default     = null
}

variable "ignore_warnings" {
  description = "The reasons of warnings to silence."
  type        = list(string)
  default     = null
}

variable "timeout" {
  description = "The hard deadline, such as 10m. The default is 5m."
  type        = string
  default     = null

  validation {
    condition     = var.timeout == null || can(regex("^([-+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.timeout)))
    error_message = "The timeout must be a duration with a unit, such as 90s or 5m."
  }
}

variable "settle" {
  description = "How long a container with no probe must stay up. The default is 10s."
  type        = string
  default     = null

  validation {
    condition     = var.settle == null || can(regex("^([+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.settle)))
    error_message = "The value of settle must be a duration with a unit, such as 90s or 5m."
  }
}

variable "stable_for" {
  description = "Pass only after everything has held for this long."
  type        = string
  default     = null

  validation {
    condition     = var.stable_for == null || can(regex("^([+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.stable_for)))
    error_message = "The value of stable_for must be a duration with a unit, such as 90s or 5m."
  }
}

variable "degraded_for" {
  description = "Fail once something has been Degraded for this long."
  type        = string
  default     = null

  validation {
    condition     = var.degraded_for == null || can(regex("^([+]?(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+))?$", trimspace(var.degraded_for)))
    error_message = "The value of degraded_for must be a duration with a unit, such as 90s or 5m."
  }
}

variable "fail_fast" {
  description = "With false, keep waiting when something has Failed."
  type        = bool
  default     = null
}

# Saying why

variable "logs" {
  description = "Show the last lines of each container that is a cause. They may hold secrets."
  type        = bool
  default     = null
}

variable "log_lines" {
  description = "How many lines of logs to show. The default is 10."
  type        = number
  default     = null
}
