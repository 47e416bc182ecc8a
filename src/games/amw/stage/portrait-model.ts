import type { ListedMember } from "../../../engine/set/members.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { genreOf } from "../box/genre-rules.ts";
import type { Movie } from "../documents.ts";
import { portraitOf } from "../figures/rules.ts";
import { isHostile } from "../set/rules.ts";

/** The picture by which the table knows someone on set: on the stage, on the strip and on a card. */
export function portraitOnSet(movie: Movie, member: ListedMember): string {
  const sheet = actorAt(member.actor);
  return portraitOf({
    img: sheet ? publicFace(sheet).img : member.img,
    seed: member.uuid,
    genre: genreOf(movie.system.script.img),
    side: isHostile(member) ? "foe" : "hero",
  });
}
