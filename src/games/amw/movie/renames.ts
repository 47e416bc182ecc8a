// A name is copied into a few places, such as the bracket, so that a finished movie keeps it. Until the wrap those
// copies follow it. A name can change by many routes, so each page compares the names after a write with those that
// it last saw, and whoever made the write brings the copies up to date.

import { isEqual } from "es-toolkit";
import type { Movie } from "../documents.ts";
import { allMovies } from "./current-model.ts";
import { publicNamesIn, type PublicNames } from "./names-model.ts";

const lastSeen = new WeakMap<Movie, { readonly names: PublicNames; readonly lead: string }>();

const loadCommands = () => import("./rename-commands.ts");

function compareNames(userId?: string): void {
  for (const movie of allMovies().filter(({ system }) => !system.isFinished)) {
    const [before, now] = [lastSeen.get(movie), { names: publicNamesIn(movie), lead: movie.system.lead }];
    lastSeen.set(movie, now);
    if (!before || !userId || isEqual(before, now)) continue;
    if (userId === game.user.id)
      void loadCommands().then(({ followNames }) => followNames(movie, before.names));
    if (game.user.isGM && !isEqual(before.names, now.names))
      void loadCommands().then(({ followNamesInPlans }) => followNamesInPlans(movie, before.names));
  }
}

export function watchRenames(): void {
  compareNames();
  Hooks.on("createActor", () => compareNames());
  Hooks.on("updateActor", (_actor, _changes, _options, userId) => compareNames(userId));
  Hooks.on("updateItem", (item, _changes, _options, userId) => {
    if (item.isType("role")) compareNames(userId);
    if (userId === game.user.id && (item.isType("script") || item.isType("playbook")))
      void loadCommands().then(({ followContent }) => followContent(item));
  });
}
