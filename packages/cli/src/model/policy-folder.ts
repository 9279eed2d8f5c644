/** The folder of a repository's own policies, which is found without being named. */
export const POLICY_FOLDER = ".kready";

/** The folder in it that has a copy of each source. */
export const VENDOR = "vendor";

/** The file in it that says what those copies hold. */
export const LOCK = "sources.lock";
