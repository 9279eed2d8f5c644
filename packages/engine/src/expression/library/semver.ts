import { celError, isCelError, type Result } from "../cel.ts";
import { Opaque } from "../values.ts";
import {
  BOOL,
  comparisons,
  global,
  instanceOf,
  method,
  type Overload,
  order,
  parsers,
  quoted,
  STRING,
} from "./overload.ts";

/** Characters in a version that `semver` reads. */
const MAX_LENGTH = 256;

const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-([\w.-]+))?(?:\+([\w.-]+))?$/;

type Numbers = readonly [major: bigint, minor: bigint, patch: bigint];

class Semver extends Opaque {
  readonly numbers: Numbers;
  readonly prerelease: readonly string[];

  constructor(text: string, numbers: Numbers, prerelease: readonly string[]) {
    super("kubernetes.Semver", text, [...numbers, ...prerelease].join("."));
    this.numbers = numbers;
    this.prerelease = prerelease;
  }
}

const SEMVER = instanceOf(Semver);

/** Kubernetes' library of semantic versions. */
export const SEMVER_LIBRARY: readonly Overload[] = [
  ...parsers("semver", "isSemver", (text) => toSemver(text, false)),
  global("semver", [STRING, BOOL], ([text, normalize]) => toSemver(text, normalize)),
  global("isSemver", [STRING, BOOL], ([text, normalize]) => !isCelError(toSemver(text, normalize))),
  ...comparisons(SEMVER, compare),
  method("major", [SEMVER], ([{ numbers }]) => numbers[0]),
  method("minor", [SEMVER], ([{ numbers }]) => numbers[1]),
  method("patch", [SEMVER], ([{ numbers }]) => numbers[2]),
];

function toSemver(text: string, normalize: boolean): Result {
  const version = text.length > MAX_LENGTH ? undefined : parse(normalize ? normalized(text) : text);
  return version ?? celError(`${quoted(text)} is not a semantic version`);
}

function parse(text: string): Semver | undefined {
  const match = VERSION.exec(text);
  if (match === null || text.includes("_")) return undefined;
  const [, major = "", minor = "", patch = "", prerelease, build] = match;
  const numbers = [BigInt(major), BigInt(minor), BigInt(patch)] as const;
  const identifiers = prerelease?.split(".") ?? [];
  const hasEmptyPart = identifiers.includes("") || build?.split(".").includes("");
  const hasLeadingZero = identifiers.some((each) => /^0\d+$/.test(each));
  if (hasEmptyPart || hasLeadingZero || numbers.some((each) => each >= 2n ** 63n)) return undefined;
  return new Semver(text, numbers, identifiers);
}

/** Drops a `v` and leading zeros, and fills in a missing minor or patch number. */
function normalized(text: string): string {
  const [major = "", minor = "0", patch = "0", ...rest] = text.replace(/^v/, "").split(".");
  return [...[major, minor, patch].map((part) => part.replace(/^0+(?=\d)/, "")), ...rest].join(".");
}

function compare(a: Semver, b: Semver): number {
  const byNumbers = a.numbers.map((number, index) => order(number, b.numbers[index] ?? 0n)).find(Boolean);
  if (byNumbers) return byNumbers;
  const [left, right] = [a.prerelease, b.prerelease];
  // A release comes after its prereleases.
  if (left.length === 0 || right.length === 0) return Math.sign(right.length - left.length);
  const byIdentifiers = left.map((each, index) => compareIdentifiers(each, right[index] ?? each)).find(Boolean);
  return byIdentifiers ?? Math.sign(left.length - right.length);
}

/** Numbers compare as numbers, and come before words. */
function compareIdentifiers(a: string, b: string): number {
  const [aIsNumber, bIsNumber] = [/^\d+$/.test(a), /^\d+$/.test(b)];
  if (aIsNumber && bIsNumber) return order(BigInt(a), BigInt(b));
  return Number(bIsNumber) - Number(aIsNumber) || order(a, b);
}
