import { spawn } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { Client, credentials, status } from "@grpc/grpc-js";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLE } from "../../scripts/bundle-provider.ts";
import { createCertificate } from "./create-certificate.ts";
import { encodeMessage } from "./messages.ts";

const pemOf = (der) => Buffer.from(new X509Certificate(der).toString());
const same = (bytes) => bytes;

test("it answers only the client that started it, also at length, and survives a call that fails", async () => {
  const [own, stranger] = [createCertificate(), createCertificate()];
  const child = spawn(process.execPath, [BUNDLE], { env: { PLUGIN_CLIENT_CERT: pemOf(own.certificate).toString() } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [, , , address, , theirs] = String(await once(child.stdout, "data")).split("|");
  const options = {
    "grpc.ssl_target_name_override": "localhost",
    "grpc.enable_http_proxy": 0,
    "grpc.max_receive_message_length": -1,
  };
  function call(who, method, request = Buffer.alloc(0)) {
    const identity = who ? [Buffer.from(who.key), pemOf(who.certificate)] : [];
    const client = new Client(
      address,
      credentials.createSsl(pemOf(Buffer.from(theirs, "base64")), ...identity),
      options,
    );
    onTestFinished(() => client.close());
    return new Promise((resolve) =>
      client.makeUnaryRequest(`/tfplugin6.Provider/${method}`, same, same, request, (error, bytes) =>
        resolve(error ? status[error.code] : bytes.length),
      ),
    );
  }
  expect(await call(stranger, "StopProvider")).toBe("UNAVAILABLE");
  expect(await call(undefined, "StopProvider")).toBe("UNAVAILABLE");
  expect(await call(own, "CallFunction")).toBe("UNIMPLEMENTED");
  expect(await call(own, "ReadDataSource")).toBe("INTERNAL");
  const long = encodeMessage("OfType", { values: { msgpack: Buffer.alloc(20e6) } });
  expect(await call(own, "ReadResource", long)).toBeGreaterThan(20e6);
});
