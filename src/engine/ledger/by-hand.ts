// oxlint-disable-next-line no-restricted-imports -- the old path, until its last importer has moved
export * from "../effects/by-hand.ts";
