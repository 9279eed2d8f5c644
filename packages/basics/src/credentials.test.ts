import { expect, test } from "vitest";
import { holdsCredential, withoutCredentials } from "./credentials.ts";

test.for<[string, string, boolean]>([
  ["https://me:pw@example.com/a", "https://***@example.com/a", true],
  ["https://token@example.com", "https://***@example.com", true],
  ['https://me:p/w"@d@example.com/a: no such file', "https://***@example.com/a: no such file", true],
  ["https:/me:pw@example.com/a", "https:/***@example.com/a", true],
  ["https://example.com/a?b=1&access_token=x: no such file", "https://example.com/a?***: no such file", true],
  ["https://example.com/readyz?verbose&monkey=1", "https://example.com/readyz?***", false],
  ["https://example.com:8443/chart@v1", "https://***@v1", false],
])("%s is shown as %s", ([text, shown, holds]) => {
  expect([withoutCredentials(text), holdsCredential(text)]).toEqual([shown, holds]);
});

test("a password with a space is hidden", () => {
  expect(withoutCredentials('git: "https://me:a b@example.com/a"')).toBe('git: "https://***@example.com/a"');
});

test.for([
  "ssh://git@example.com/a.git",
  "docker-pullable://example.com/nginx:1@sha256:1a2b",
  "file:///home/me@corp/a",
  "C:/Users/me@corp/a.yaml",
  "https://example.com/ or me@example.com",
  "https://example.com:8443 or me@example.com",
  "https://example.com: refused for me@example.com",
])("%s has no credential", (text) => {
  expect([withoutCredentials(text), holdsCredential(text)]).toEqual([text, false]);
});
