import { badInput, refuse } from "../../engine/refusal.ts";
import { report } from "../../foundry/text.ts";
import { fillSeat, setScript, signStar, startShooting } from "./casting/macro-commands.ts";
import type { Movie } from "./documents.ts";
import { currentMovie } from "./movie/current-model.ts";
import { setVillainPresence } from "./set/commands.ts";

/** This game's calls in `game.system.api`. They are promised to macros and modules; see docs/macros.md. */
export const AMW_API = {
  movie: (): Movie | null => currentMovie() ?? null,
  makeStar: (star: unknown, playbook: unknown, choices: unknown = {}): Promise<void> =>
    signStar(star, playbook, choices),
  chooseScript: setScript,
  choose: fillSeat,
  cast: startShooting,
  villainOnSet: async (isPresent: unknown = true): Promise<void> => {
    const movie = currentMovie();
    if (typeof isPresent !== "boolean") return report(badInput("isPresent", isPresent));
    return movie ? setVillainPresence(movie, isPresent) : report(refuse("noMovie"));
  },
};
