export * from "../effects/by-hand.ts";
