export { prepareUpgrade as giveFaces } from "../upgrade/commands.ts";
