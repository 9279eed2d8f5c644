import { ipv6Groups } from "../canonical-address.ts";
import { celError, isCelError, type Result } from "../cel.ts";
import { type Meter, Opaque } from "../values.ts";
import { global, instanceOf, method, type Overload, parsers, quoted, STRING } from "./overload.ts";

/** The length of the longest address, in characters. */
const MAX_LENGTH = 45;

class Ip extends Opaque {
  readonly bits: 32 | 128;
  readonly value: bigint;

  constructor(bits: 32 | 128, value: bigint) {
    super("net.IP", bits === 32 ? partsOf(value, 4, 8).join(".") : ipv6Text(value));
    this.bits = bits;
    this.value = value;
  }
}

class Cidr extends Opaque {
  readonly ip: Ip;
  readonly prefixLength: number;

  constructor(ip: Ip, prefixLength: number) {
    super("net.CIDR", `${ip.text}/${prefixLength}`);
    this.ip = ip;
    this.prefixLength = prefixLength;
  }
}

const IP = instanceOf(Ip);
const CIDR = instanceOf(Cidr);

/** The special blocks of both families, by the function that tests for them. */
const BLOCKS: Readonly<Record<string, readonly string[]>> = {
  isUnspecified: ["0.0.0.0/32", "::/128"],
  isLoopback: ["127.0.0.0/8", "::1/128"],
  isLinkLocalUnicast: ["169.254.0.0/16", "fe80::/10"],
};
const MULTICAST_AND_BROADCAST = ["224.0.0.0/4", "ff00::/8", "255.255.255.255/32"];

/** Kubernetes' libraries of IP addresses and CIDR blocks. */
export const NETWORK_LIBRARY: readonly Overload[] = [
  ...parsers("ip", "isIP", toIp),
  global("ip.isCanonical", [STRING], ([text]) => unlessError(toIp(text), (ip: Ip) => ip.text === text)),
  method("family", [IP], ([{ bits }]) => (bits === 32 ? 4n : 6n)),
  ...Object.entries(BLOCKS).map(([name, blocks]) => method(name, [IP], ([ip], meter) => isInAny(ip, blocks, meter))),
  // In IPv6 the third hex digit holds flags, which do not count.
  method("isLinkLocalMulticast", [IP], ([ip]) => /^(224\.0\.0\.|ff[\da-f]2:)/.test(ip.text)),
  method(
    "isGlobalUnicast",
    [IP],
    ([ip], meter) => !isInAny(ip, [...Object.values(BLOCKS).flat(), ...MULTICAST_AND_BROADCAST], meter),
  ),

  ...parsers("cidr", "isCIDR", toCidr),
  method("ip", [CIDR], ([{ ip }]) => ip),
  method("prefixLength", [CIDR], ([{ prefixLength }]) => BigInt(prefixLength)),
  method(
    "masked",
    [CIDR],
    ([{ ip, prefixLength }]) => new Cidr(new Ip(ip.bits, masked(ip, prefixLength)), prefixLength),
  ),
  method("containsIP", [CIDR, IP], ([block, ip]) => containsIp(block, ip)),
  method("containsIP", [CIDR, STRING], ([block, text]) => unlessError(toIp(text), (ip: Ip) => containsIp(block, ip))),
  method("containsCIDR", [CIDR, CIDR], ([block, other]) => containsCidr(block, other)),
  method("containsCIDR", [CIDR, STRING], ([block, text]) =>
    unlessError(toCidr(text), (other: Cidr) => containsCidr(block, other)),
  ),
];

function unlessError<T>(result: Result, use: (value: T) => Result): Result {
  return isCelError(result) ? result : use(result as T);
}

function toIp(text: string): Result {
  return parseIp(text) ?? celError(`${quoted(text)} is not an IP address`);
}

function toCidr(text: string): Result {
  return parseCidr(text) ?? celError(`${quoted(text)} is not a CIDR block`);
}

/** As in Kubernetes, a zone, a leading zero and an IPv4 address in IPv6's form are all refused. */
function parseIp(text: string): Ip | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  if (!text.includes(":")) return parseIpv4(text);
  const hasBadTail = text.includes(".") && !parseIpv4(text.slice(text.lastIndexOf(":") + 1));
  const groups = hasBadTail ? undefined : ipv6Groups(text.toLowerCase());
  const value = groups && joinParts(groups, 16);
  return value === undefined || value >> 32n === 0xffffn ? undefined : new Ip(128, value);
}

function parseIpv4(text: string): Ip | undefined {
  const parts = text.split(".");
  const valid = parts.length === 4 && parts.every((part) => /^(0|[1-9]\d*)$/.test(part) && Number(part) < 256);
  return valid ? new Ip(32, joinParts(parts.map(Number), 8)) : undefined;
}

function parseCidr(text: string): Cidr | undefined {
  const [, address = "", length] = /^([^/]*)\/(0|[1-9]\d*)$/.exec(text) ?? [];
  const ip = parseIp(address);
  return ip && Number(length) <= ip.bits ? new Cidr(ip, Number(length)) : undefined;
}

function joinParts(parts: readonly number[], width: number): bigint {
  return parts.reduce((value, part) => (value << BigInt(width)) + BigInt(part), 0n);
}

function partsOf(value: bigint, count: number, width: number): bigint[] {
  return Array.from({ length: count }, (_, index) =>
    BigInt.asUintN(width, value >> BigInt((count - 1 - index) * width)),
  );
}

/** The first of the longest runs of two or more zero groups is left out. */
function ipv6Text(value: bigint): string {
  const full = partsOf(value, 8, 16)
    .map((group) => group.toString(16))
    .join(":");
  const [longest] = [...full.matchAll(/\b0(?::0)+\b/g)].sort((a, b) => b[0].length - a[0].length);
  if (longest === undefined) return full;
  const [before, after] = [full.slice(0, longest.index), full.slice(longest.index + longest[0].length)];
  return `${before || ":"}${after || ":"}`;
}

function masked({ bits, value }: Ip, prefixLength: number): bigint {
  const hostBits = BigInt(bits - prefixLength);
  return (value >> hostBits) << hostBits;
}

function containsIp({ ip: base, prefixLength }: Cidr, ip: Ip): boolean {
  return base.bits === ip.bits && masked(base, prefixLength) === masked(ip, prefixLength);
}

function containsCidr(block: Cidr, other: Cidr): boolean {
  return block.prefixLength <= other.prefixLength && containsIp(block, other.ip);
}

function isInAny(ip: Ip, blocks: readonly string[], meter: Meter): boolean {
  meter.spend(4 * blocks.length);
  return blocks.some((block) => containsIp(parseCidr(block) as Cidr, ip));
}
