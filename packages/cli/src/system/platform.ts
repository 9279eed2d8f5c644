import { platform } from "node:os";

/** Whether this is Windows, where programs and the home folder are found in other ways. */
export const ON_WINDOWS: boolean = platform() === "win32";
