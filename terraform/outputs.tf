locals {
  result = length(data.external.report) > 0 ? data.external.report[0].result : {}
  checks = { for key, value in local.result : trimprefix(key, "check.") => value if startswith(key, "check.") }
}

output "id" {
  description = "A barrier's ID, which is new each time that it waits. Otherwise null."
  value       = one(terraform_data.barrier[*].id)
}

output "ready" {
  description = "Whether everything in a report passes. Otherwise null."
  value       = tobool(lookup(local.result, "ready", null))
}

output "status" {
  description = "The worst status in a report. Otherwise null."
  value       = lookup(local.result, "status", null)
}

output "message" {
  description = "A report in one line, with what is in the way. Otherwise null."
  value       = lookup(local.result, "message", null)
}

output "checks" {
  description = "Whether each check of a report passes, by name. One that the cluster turns out not to need is true, and one that the inputs turn off is left out."
  value = {
    for name, value in local.checks : name => value != "false"
    if value != "skipped" || contains(keys(local.result), "unneeded.${name}")
  }
}

output "skipped" {
  description = "The names of a report's skipped checks."
  value       = [for name, value in local.checks : name if value == "skipped"]
}
