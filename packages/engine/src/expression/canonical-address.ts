const LONGEST_IPV6 = "0000:0000:0000:0000:0000:ffff:255.255.255.255".length;

/** One spelling for each host name or IP address: lower case, no brackets or final dot, and IPv6 written in full. */
export function canonicalAddress(address: string): string {
  const host = address
    .trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$|\.$/, "$1");
  return (host.includes(":") && expandIpv6(host.replace(/%.*/, ""))) || host;
}

/** The eight numbers of an IPv6 address in lower case, if it is one. */
export function ipv6Groups(host: string): number[] | undefined {
  if (host.length > LONGEST_IPV6) return undefined;
  const hex = host.replace(/(?<=:)(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/, (_, a, b, c, d) =>
    [Number(a) * 256 + Number(b), Number(c) * 256 + Number(d)].map((group) => group.toString(16)).join(":"),
  );
  const [head = [], tail, extra] = hex.split("::").map((side) => (side === "" ? [] : side.split(":")));
  const gap = tail ? Math.max(1, 8 - head.length - tail.length) : 0;
  const groups = [...head, ...Array<string>(gap).fill("0"), ...(tail ?? [])];
  if (extra || groups.length !== 8 || !groups.every((group) => /^[\da-f]{1,4}$/.test(group))) return undefined;
  return groups.map((group) => Number.parseInt(group, 16));
}

function expandIpv6(host: string): string | undefined {
  const numbers = ipv6Groups(host);
  if (!numbers) return undefined;
  const full = numbers.map((group) => group.toString(16)).join(":");
  if (!full.startsWith("0:0:0:0:0:ffff:")) return full;
  return numbers
    .slice(6)
    .flatMap((group) => [group >> 8, group & 255])
    .join(".");
}
