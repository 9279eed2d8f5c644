import { expect, test } from "vitest";
import { loadParts } from "./load-parts.ts";

test("a part that is missing is named", () => {
  const command = Buffer.from('(function (module, exports, require) { require("./stock.js"); })');
  expect(() => loadParts((file) => (file === "command.js" ? command : undefined))).toThrow(
    "command/stock.js is missing",
  );
});
