import { fileURLToPath } from "node:url";
import { type HostOptions, startHost } from "../tests/host/server/host.ts";
import { startingWorld, WorldError } from "./preview-world.ts";

const DEFAULT_PORT = 30087;

/** Another system's folder, to check the stand-in against. Its world starts empty. */
const foreign = process.env["FOREIGN_SYSTEM"];

function chosenWorld(): Pick<HostOptions, "setup" | "world"> {
  // npm runs a script in the project's root, and INIT_CWD is where the user typed the command.
  const folder = process.env["INIT_CWD"] ?? ".";
  try {
    return startingWorld(process.env["WORLD"] || (foreign && "empty"), folder);
  } catch (error) {
    if (!(error instanceof WorldError)) throw error;
    console.error(error.message);
    return process.exit(1);
  }
}

const { url } = await startHost({
  ...(foreign
    ? { system: foreign, profile: "lenient" }
    : { system: fileURLToPath(new URL("../dist", import.meta.url)) }),
  ...chosenWorld(),
  generation: process.env["GENERATION"] === "13" ? 13 : 14,
  port: Number(process.env["PORT"] ?? DEFAULT_PORT),
});

console.log(`The test preview is at ${url}`);
console.log(`  Director: ${new URL("/?user=Director", url).href}`);
console.log(`  Player:   ${new URL("/?user=Player 1", url).href}`);
