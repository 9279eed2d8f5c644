# Made from the flags of `kready wait` by `npm run generate`.
name: kready
description: Waits until Kubernetes resources or a cluster are ready, and writes the report to the job summary.
inputs:
  command:
    description: verify or wait; the default is verify if there is a deploy, and else wait
  targets:
    description: "as for kubectl, separated by white space: deploy/web job/migrate"
  deploy:
    description: "for verify, the command that makes the deploy: split at white space, and quotes mean nothing; if an argument has a space, write one word to a line"
  filename:
    description: the objects named in a file, a folder or - for stdin; one to a line
  kustomize:
    description: the objects of a kustomization, built by kubectl or kustomize
  helm-release:
    description: "the latest revision of a Helm release: its objects, its hooks and its own status"
  local:
    description: judge the contents of -f or -k, with no cluster (true or false)
  namespace:
    description: the namespace; the default is the context's
  all-namespaces:
    description: look in every namespace (true or false)
  exclude-namespace:
    description: namespaces to leave out, such as kube-*; one to a line
  selector:
    description: a label selector
  field-selector:
    description: a field selector
  all:
    description: every object of the type (true or false)
  policy:
    description: a file or folder of policies and gates; one to a line
  no-policy-folder:
    description: do not load the nearest .kready/ folder (true or false)
  for:
    description: condition=…, jsonpath=…, cel=…, create or delete, in place of the policy; one to a line
  require:
    description: CEL that must be true too, beside the policy's verdict; one to a line
  revision:
    description: the commit, digest, tag, chart version or Helm revision that the targets must be at
  min-ready:
    description: a workload is ready once so many of its new Pods are, such as 3 or 80%, and none is crashing
  accept:
    description: statuses that pass beside Ready; one to a line
  min:
    description: pass once this many are ready
  allow-empty:
    description: a selection that matches nothing passes (true or false)
  ignore:
    description: objects that never block; * and ? are wildcards; one to a line
  strict:
    description: an object with a warning does not pass (true or false)
  ignore-warning:
    description: warnings to silence, such as NoPods; one to a line
  timeout:
    description: the hard deadline, by default 5m, and 10m for verify; 0 looks once
  no-wait:
    description: look once, for at most 10s, and exit 0 whatever is found (true or false)
  settle:
    description: how long a new container must stay up if it has no probe, or under verify; 10s by default; 0 turns it off
  stable-for:
    description: pass only after everything has held for this long
  degraded-for:
    description: fail once something has been Degraded or stuck for this long; verify's default is 90s
  no-fail-fast:
    description: do not stop as soon as something has Failed (true or false)
  output:
    description: "the format of the result: table, wide, name, json, yaml, ndjson, junit, markdown, html, prometheus"
  report:
    description: also write the result to a file, in one of those formats; one to a line
  problems:
    description: leave out what is ready and has no warning, and put the worst first (true or false)
  logs:
    description: show the last lines of each container that is a cause; they may hold secrets (true or false)
  log-lines:
    description: how many lines of logs to show, 10 by default; it turns them on
  record:
    description: write what the run sees to a file, for kready replay
  gate:
    description: a gate, such as cluster or talos
  url:
    description: a URL, or svc/NAME:PORT/PATH, that must answer 2xx; one to a line
  tcp:
    description: HOST:PORT, or svc/NAME:PORT, that must accept a connection; one to a line
  set:
    description: a param of the gate, with commas for a list; one to a line
  values:
    description: a YAML file of params; one to a line
  only:
    description: only these checks, and what they need; one to a line
  skip:
    description: not these checks, nor any that needs them; one to a line
  allow-exec:
    description: let the gate run its commands (true or false)
  talosconfig:
    description: for talos checks; the default is TALOSCONFIG, then ~/.talos/config
  contexts:
    description: several kubeconfig contexts, by name or glob, all of which must pass; one to a line
  kubeconfig:
    description: the kubeconfig; the default is KUBECONFIG, then ~/.kube/config, then in-cluster
  context:
    description: the kubeconfig context
  cluster:
    description: the kubeconfig cluster
  user:
    description: the kubeconfig user
  server:
    description: the API server
  token:
    description: a bearer token
  username:
    description: for basic authentication
  password:
    description: for basic authentication
  certificate-authority:
    description: the authority to trust; also for --url
  client-certificate:
    description: a client certificate
  client-key:
    description: the client certificate's key
  insecure-skip-tls-verify:
    description: do not verify the server's certificate; also for --url (true or false)
  tls-server-name:
    description: the name to expect in the server's certificate
  as:
    description: a user to impersonate
  as-group:
    description: a group to impersonate; one to a line
  as-uid:
    description: a uid to impersonate
  request-timeout:
    description: how long one request may stall
  disable-compression:
    description: ask for answers that are not compressed (true or false)
outputs:
  ready:
    description: "\"true\" or \"false\""
  exit-code:
    description: kready's exit code
runs:
  using: node24
  main: action/main.js
