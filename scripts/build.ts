// `pnpm build`. The steps run in order, since each imports what those before it made.
await import("../packages/engine/scripts/generate.ts");
await import("../packages/policies/scripts/generate.ts");
await import("../packages/engine/scripts/build.ts");
await import("../packages/policies/scripts/build.ts");
await import("../packages/cli/scripts/build.ts");
// esbuild works in a process of its own, so the provider is bundled while the types are written.
const bundling = (await import("../packages/terraform-provider/scripts/bundle-provider.ts")).bundleProvider();
await import("./declarations.ts");
await import("../packages/cli/scripts/fill-package.ts");
await bundling;

export {};
