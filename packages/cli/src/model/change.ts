export type { Change } from "@kready/engine";
