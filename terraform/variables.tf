# The module's own variables. Those that it passes on to kready are in inputs.tf.

variable "mode" {
  description = "barrier waits during the apply, for later resources to depend on. report reads the health into outputs, and defaults to no_wait."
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

variable "use_environment" {
  description = "With no connection given, use KUBECONFIG, ~/.kube/config or the Pod's service account, as kubectl does."
  type        = bool
  default     = false
  nullable    = false
}
