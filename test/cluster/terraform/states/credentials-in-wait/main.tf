resource "kready_wait" "it" {
  targets = ["ns/default"]
  no_wait = true

  cluster {
    host  = "https://127.0.0.1:1"
    token = "A stored token"
  }
}
