import { commit, enqueue } from "../../../foundry/commit.ts";
import type { Movie } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import type { Rating } from "./rules.ts";

export async function rateMovie(movie: Movie, rating: Rating): Promise<void> {
  await enqueue(async () => whyNotDirect(movie) ?? commit([], new Map([[movie, { system: { rating } }]])));
}
