import { describe, expect, it } from "vitest";
import { proxyUrlFor } from "./proxy-url-for.ts";

describe("proxyUrlFor", () => {
  it("goes by the scheme, and prefers upper case", () => {
    const env = { HTTPS_PROXY: "upper", https_proxy: "lower", http_proxy: "plain" };
    expect(proxyUrlFor(new URL("https://a.test"), env)).toBe("upper");
    expect(proxyUrlFor(new URL("http://a.test"), env)).toBe("plain");
    expect(proxyUrlFor(new URL("https://a.test"), { HTTP_PROXY: "plain" })).toBeUndefined();
  });

  it.each([
    ["localhost", "", false],
    ["127.0.0.2", "", false],
    ["[::1]", "", false],
    ["a.test", "", true],
    ["a.test", "*", false],
    ["a.test", "b.test, A.TEST", false],
    ["api.a.test", "a.test", false],
    ["data.test", "a.test", true],
    ["api.a.test", ".a.test", false],
    ["api.a.test", "*.a.test", false],
    ["a.test", ".a.test", true],
    ["a.test", "a.test:443", false],
    ["a.test:6443", "a.test:443", true],
    ["10.1.2.3", "10.0.0.0/8", false],
    ["11.1.2.3", "10.0.0.0/8", true],
    ["10.1.2.3", "10.0.0.0/99,2.3", true],
    ["10.1.2.3:6443", "10.1.2.3:6443", false],
    ["[fd00::1]", "fd00::/8", false],
    ["[fd00::1]", "fd00:0::1", false],
    ["[fd00::1]:6443", "[fd00::1]:6443", false],
  ])("for %s with NO_PROXY=%s, proxied: %s", (host, NO_PROXY, proxied) => {
    expect(proxyUrlFor(new URL(`https://${host}`), { HTTPS_PROXY: "proxy", NO_PROXY })).toBe(
      proxied ? "proxy" : undefined,
    );
  });
});
