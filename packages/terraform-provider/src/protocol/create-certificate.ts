import { generateKeyPairSync, sign } from "node:crypto";

/** The tags of the DER types that a certificate is made of. */
const TAG = {
  integer: 0x02,
  bits: 0x03,
  octets: 0x04,
  identifier: 0x06,
  text: 0x0c,
  time: 0x17,
  sequence: 0x30,
  set: 0x31,
  dnsName: 0x82,
  version: 0xa0,
  extensions: 0xa3,
};

const identifier = (hex: string): Buffer => der(TAG.identifier, Buffer.from(hex, "hex"));
const ECDSA_WITH_SHA256 = "2a8648ce3d040302";
const COMMON_NAME = "550403";
const ALTERNATIVE_NAMES = "551d11";
const DAY = 86_400_000;

/** A new self-signed certificate for `localhost` in DER, and its key in PEM. node:crypto can read one but not make it. */
export function createCertificate(): { certificate: Buffer; key: string } {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const host = Buffer.from("localhost");
  const algorithm = sequence(identifier(ECDSA_WITH_SHA256));
  const name = sequence(der(TAG.set, sequence(identifier(COMMON_NAME), der(TAG.text, host))));
  const hostNames = sequence(identifier(ALTERNATIVE_NAMES), der(TAG.octets, sequence(der(TAG.dnsName, host))));
  const [version3, serial] = [der(TAG.version, der(TAG.integer, Buffer.of(2))), der(TAG.integer, Buffer.of(1))];
  const validity = sequence(time(Date.now() - DAY), time(Date.now() + 365 * DAY));
  const key = publicKey.export({ type: "spki", format: "der" });
  const body = sequence(
    version3,
    serial,
    algorithm,
    name,
    validity,
    name,
    key,
    der(TAG.extensions, sequence(hostNames)),
  );
  return {
    certificate: sequence(body, algorithm, der(TAG.bits, Buffer.of(0), sign("sha256", body, privateKey))),
    key: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
  };
}

function der(tag: number, ...parts: readonly Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 0x80 ? [size] : size < 0x100 ? [0x81, size] : [0x82, size >> 8, size & 0xff];
  return Buffer.concat([Buffer.of(tag, ...length), content]);
}

function sequence(...parts: readonly Buffer[]): Buffer {
  return der(TAG.sequence, ...parts);
}

/** As YYMMDDhhmmssZ. */
function time(milliseconds: number): Buffer {
  const digits = new Date(milliseconds).toISOString().replace(/\D/g, "");
  return der(TAG.time, Buffer.from(`${digits.slice(2, 14)}Z`));
}
