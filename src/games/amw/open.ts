import { toast } from "../../foundry/text.ts";
import { openStart } from "../../ui/chrome/start.ts";
import { currentMovie } from "./movie/current-model.ts";

export async function openMovie(): Promise<void> {
  const movie = currentMovie();
  if (movie) await movie.sheet?.render(true);
  else if (game.user.isGM) await openStart();
  else toast("warn", "AMW.Refusal.noMovie");
}

export const openStore = async (): Promise<void> => (await import("./store/window.ts")).showStore();
