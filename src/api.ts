import type { RollRequest } from "./engine/cards/declare.ts";
import { refuse } from "./engine/refusal.ts";
import { GAMES } from "./engine/schema/constants.ts";
import type { Posted } from "./foundry/commands/post.ts";
import { startGame } from "./foundry/commands/start.ts";
import { actorAt, isActor } from "./foundry/document-calls.ts";
import { report } from "./foundry/text.ts";
import { selfCheck } from "./ui/chrome/self-check-menu.ts";
import { loadPlay } from "./ui/load-play.ts";

/** The calls of `game.system.api` that every game has. They are promised to macros and modules; see docs/macros.md. */
export const api = {
  /** Gives the card, or null if the roll was refused. */
  async roll(who: Actor.Implementation | string, slug: unknown, options?: RollRequest): Promise<Posted> {
    const actor: unknown = typeof who === "string" ? actorAt(who) : who;
    const stat = options?.stat?.toString().trim().toLowerCase();
    if (isActor(actor))
      return (await loadPlay()).rollMove(actor, String(slug), { ...options, stat, answers: null });
    report(refuse("missing"));
    return null;
  },

  start: (id: unknown = GAMES[0]): Promise<void> => startGame(id),

  cut: async (line?: unknown): Promise<void> => (await loadPlay()).cut(line),

  selfCheck,
};
