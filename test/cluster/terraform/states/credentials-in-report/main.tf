module "health" {
  source = "MODULE"

  mode    = "report"
  targets = ["ns/default"]
  host    = "https://127.0.0.1:1"
  token   = "A stored token"
}
