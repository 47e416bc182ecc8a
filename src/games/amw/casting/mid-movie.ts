// The Casting tab stays open while the movie is shot, where one stray press would change it for everyone.

import { confirm, localize } from "../../../foundry/text.ts";
import { billedVillain } from "../box/model.ts";
import type { Movie } from "../documents.ts";
import { changeScript } from "../quick-start/commands.ts";

const agrees = async (movie: Movie, what: "script" | "villain", name: string): Promise<boolean> =>
  movie.system.phase !== "shooting" ||
  name === "" ||
  confirm(
    `AMW.Casting.Step.${what}.name`,
    localize(`AMW.Casting.Replaces.${what}`, { name }),
    localize("AMW.Step.question"),
  );

export async function replaceScript(movie: Movie, uuid: string): Promise<void> {
  const { script } = movie.system;
  if (uuid === script.uuid || (await agrees(movie, "script", script.name))) await changeScript(movie, uuid);
}

export async function replaceVillain(
  movie: Movie,
  isSame: boolean,
  replace: () => Promise<void>,
): Promise<void> {
  if (isSame || (await agrees(movie, "villain", billedVillain(movie)?.name ?? ""))) await replace();
}
