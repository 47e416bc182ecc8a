import { enqueue } from "../../../foundry/commit.ts";
import { updateActor } from "../../../foundry/document-calls.ts";
import type { Movie } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import type { Rating } from "./rules.ts";

export async function rateMovie(movie: Movie, rating: Rating): Promise<void> {
  await enqueue(async () => whyNotDirect(movie) ?? updateActor(movie, { system: { rating } }));
}
