import { expect, test } from "vitest";
import { Concealer } from "./conceal.ts";

const SECRET = "s3cr3t";
const annotated = (name, text) => ({ metadata: { annotations: { [name]: text } } });

test.each([
  { kind: "Secret", metadata: { annotations: { "example.com/copy": `{"data":"${SECRET}"}` } }, data: { a: SECRET } },
  { spec: { manifest: { kind: "ConfigMap", binaryData: { a: SECRET } } } },
  { env: [{ name: "PORT", value: SECRET }] },
  { extraEnv: { A: SECRET } },
  { httpHeaders: [{ name: "Authorization", value: SECRET }] },
  { parameters: [{ name: "a", map: { b: SECRET } }] },
  { chartValues: { deep: [SECRET] } },
  { valuesContent: `a: ${SECRET}` },
  { patches: [{ patch: `values: {a: ${SECRET}}` }] },
  { adminPassword: SECRET },
  { password: { value: SECRET } },
  ...[
    `redis://:${SECRET}@db`,
    `https://${SECRET}@example.com`,
    `https://me:p@${SECRET}@example.com`,
    `https://me:p/${SECRET}@example.com`,
    `https://example.com/hook?token=${SECRET}`,
  ].map((url) => ({
    url,
  })),
  annotated(
    "kubectl.kubernetes.io/last-applied-configuration",
    JSON.stringify({ env: [{ name: "A", value: SECRET }] }),
  ),
  annotated("objectset.rio.cattle.io/applied", SECRET),
  annotated("kubernetes.io/change-cause", `kubectl set env deploy/web A=${SECRET}`),
  annotated("example.com/instances", `[{"password": "${SECRET}"}]`),
  annotated("example.com/config", `user: me\npassword: ${SECRET}`),
])("%j is hidden", (object) => {
  const concealer = new Concealer(new Set());
  expect(concealer.lineOf(concealer.conceal(object))).not.toContain(SECRET);
});

test.each([
  { selector: { set: "a", token: "b" } },
  { matchExpressions: [{ key: "app", operator: "In", values: ["web"] }] },
  {
    env: [
      { name: "LISTEN_ADDR", value: "0.0.0.0:8080" },
      { name: "A", valueFrom: { secretKeyRef: { name: "login" } } },
    ],
  },
  { url: "ssh://git@example.com/shop.git", imageID: "docker-pullable://nginx@sha256:1a2b" },
  { kind: "ConfigMap", data: { mode: "maintenance", empty: "" } },
])("%j stays", (object) => {
  const concealer = new Concealer(new Set(["maintenance"]));
  expect(JSON.parse(concealer.lineOf(concealer.conceal(object)))).toEqual(object);
});

test("equal values get one stand-in, which another recording does not share", () => {
  const [one, other] = [new Concealer(new Set()), new Concealer(new Set())];
  const hide = (concealer, token) => concealer.conceal({ token }).token;
  expect(hide(one, "a")).toBe(hide(one, "a"));
  expect(new Set([hide(one, "a"), hide(one, "b"), hide(other, "a")]).size).toBe(3);
});
