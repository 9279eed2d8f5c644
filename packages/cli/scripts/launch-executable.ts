// The single executable's launcher. Like src/launch.ts it runs the command's parts, but finds them inside.
import { getRawAsset } from "node:sea";
import { loadParts } from "../src/load-parts.ts";

declare const ASSETS: readonly string[];

loadParts((file) => (ASSETS.includes(file) ? Buffer.from(getRawAsset(file) as ArrayBuffer) : undefined));
