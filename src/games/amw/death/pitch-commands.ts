import { declareMove } from "../../../engine/cards/declare.ts";
import { isRefusal, refuse } from "../../../engine/refusal.ts";
import { asLine } from "../../../engine/screenplay/words.ts";
import { answer } from "../../../foundry/commands/answer.ts";
import { acting } from "../../../foundry/commands/play.ts";
import { post, PUBLIC } from "../../../foundry/commands/post.ts";
import { cardOf } from "../../../foundry/models/card.ts";
import { crewJobOf } from "./crew-rules.ts";
import { pitchTo } from "./pitch-rules.ts";

/**
 * Uses a star's crew job on one hero, and says whether its card was posted. A pitch is made aloud, so it is public
 * in any roll mode. If the second step is cut off, the card still asks whom it is for.
 */
export async function pitch(star: Actor.Implementation, hero: string, text: string): Promise<boolean> {
  const words = asLine(text);
  const message = await acting(star, (context, overruled) => {
    const job = crewJobOf(context.actor);
    if (isRefusal(words)) return words;
    const declared = job ? declareMove(context, job, {}, overruled) : refuse("notOnOffer");
    return isRefusal(declared) ? declared : post(declared.cardFor([]), PUBLIC);
  });
  const card = message && cardOf(message);
  if (!card || isRefusal(words)) return false;
  await answer(card, (state) => pitchTo(state, hero, words));
  return true;
}
