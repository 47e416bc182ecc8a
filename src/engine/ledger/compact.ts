export { compacted } from "../offers/compact.ts";
