import { badInput, refuse } from "../../engine/refusal.ts";
import { report } from "../../foundry/text.ts";
import type * as Casting from "./casting/macro-commands.ts";
import type { Movie } from "./documents.ts";
import { currentMovie } from "./movie/current-model.ts";

const loadCasting = (): Promise<typeof Casting> => import("./casting/macro-commands.ts");

/** This game's calls in `game.system.api`. They are promised to macros and modules; see docs/macros.md. */
export const AMW_API = {
  movie: (): Movie | null => currentMovie() ?? null,
  makeStar: async (star: unknown, playbook: unknown, choices: unknown = {}): Promise<void> =>
    (await loadCasting()).signStar(star, playbook, choices),
  chooseScript: async (...given: Parameters<typeof Casting.setScript>): Promise<void> =>
    (await loadCasting()).setScript(...given),
  choose: async (...given: Parameters<typeof Casting.fillSeat>): Promise<void> =>
    (await loadCasting()).fillSeat(...given),
  cast: async (...given: Parameters<typeof Casting.startShooting>): Promise<void> =>
    (await loadCasting()).startShooting(...given),
  screenplay: async (): Promise<string | null> => {
    const movie = currentMovie();
    if (movie) return (await import("./screenplay/document.ts")).fountainOf(movie);
    report(refuse("noMovie"));
    return null;
  },
  villainOnSet: async (isPresent: unknown = true): Promise<void> => {
    const movie = currentMovie();
    if (typeof isPresent !== "boolean") return report(badInput("isPresent", isPresent));
    const { setVillainPresence } = await import("./set/commands.ts");
    if (movie) await setVillainPresence(movie, isPresent);
    else report(refuse("noMovie"));
  },
};
