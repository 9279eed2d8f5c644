import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NAME, PLATFORM, VERSION } from "../../../packages/terraform-provider/scripts/write-mirror.ts";
import { writeArchive, writeChecksums } from "../../../packages/terraform-provider/scripts/write-release.ts";
import { hasPrograms } from "../../support/programs.ts";
import { folderWith, ISOLATED_ENV } from "../../support/run-kready.ts";
import { outputOf, runProgram } from "../../support/run-program.ts";
import { block, passed, providerMirror, providerProject } from "./project.ts";

const ADDRESS = "terraform.local/kready/kready";
const executable = () => join(providerMirror(), ADDRESS, VERSION, PLATFORM, `${NAME}_v${VERSION}`);

test.skipIf(!hasPrograms("terraform", "sha256sum"))(
  "the archive installs and runs, and the checksums hold",
  async () => {
    const other = `${NAME}_${VERSION}_plan9_386.zip`;
    const mirror = folderWith({ [`${ADDRESS}/${other}`]: "Another system's" });
    const cwd = join(mirror, ADDRESS);
    await writeArchive(executable(), cwd);
    writeChecksums(cwd);
    const [sums, manifest] = ["SHA256SUMS", "manifest.json"].map((end) => `${NAME}_${VERSION}_${end}`);
    const checked = await outputOf("sha256sum", ["--check", sums], { cwd, env: ISOLATED_ENV });
    expect(checked.trim().split("\n").sort()).toEqual(
      [`${NAME}_${VERSION}_${PLATFORM}.zip`, manifest, other].map((file) => `${file}: OK`).sort(),
    );
    expect(JSON.parse(readFileSync(join(cwd, manifest), "utf8")).metadata.protocol_versions).toEqual(["6.0"]);

    const project = await providerProject("terraform", block('resource "kready_wait" "it"', "enabled = false"), {
      mirror,
    });
    expect(passed(await project.apply())).toContain("1 added");
    const installed = readdirSync(join(project.dir, ".terraform/providers", ADDRESS, VERSION, PLATFORM));
    expect(installed.sort()).toEqual(["LICENSE", "THIRD-PARTY-LICENSES", `${NAME}_v${VERSION}`]);
  },
);

test.skipIf(!hasPrograms("terraform"))("run by hand, it says what it is", async () => {
  expect(await runProgram(executable(), [], { env: ISOLATED_ENV })).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("This is a provider"),
  });
});
