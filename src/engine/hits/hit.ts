export type { HitLink } from "../ledger/hit.ts";
