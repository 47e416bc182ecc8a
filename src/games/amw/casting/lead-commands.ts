import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { idOf, updateActor } from "../../../foundry/document-calls.ts";
import { placeItems } from "../../../foundry/embedded-items.ts";
import { runLongStep, untilSettled } from "../../../foundry/long-step.ts";
import { localize, refusalText, report } from "../../../foundry/text.ts";
import { careerOf } from "../career/commands.ts";
import type { Movie, Star } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { leadOf } from "./choice-commands.ts";
import { hasOnLoan } from "./loan-commands.ts";

/** A death before Action! was only practice. */
export const whyNotLead = (movie: Movie, { name, system }: Star): Refusal | undefined =>
  movie.system.phase !== "casting" && system.state.dead ? refuse("dead", name) : undefined;

function costOfNewLead(movie: Movie, lead: Star): string[] {
  const { phase, stars } = movie.system;
  const old = phase === "shooting" && stars.find(({ id }) => id === leadOf(movie));
  return old && old !== lead
    ? [localize("AMW.Casting.Replaces.lead", { name: lead.name, old: old.name })]
    : [];
}

/** A star who was taken out keeps their role, and may come back. */
async function markLead(movie: Movie, leadId: string | null): Promise<void> {
  for (const star of movie.system.starsWithRoles) {
    const { role } = star.system;
    if (role) await placeItems(star, [{ _id: idOf(role), system: { lead: star.id === leadId } }]);
  }
}

/** Once shooting has begun the roles follow at once, so that the Lead's rules never cover the wrong star. */
export async function chooseLead(movie: Movie, lead: Star): Promise<void> {
  // Refused here, since inside a step the Director would be offered the chance to overrule it.
  const bar = whyNotLead(movie, lead);
  if (bar) return report(bar);
  await runLongStep({
    title: "AMW.Casting.makeLead",
    check() {
      // They may have died while the question was open.
      if (whyNotLead(movie, lead)) return refuse("notOnOffer");
      const barred = careerOf(lead).borrowed.filter(
        (move) => !move.taking.leadMayTake && hasOnLoan(movie, lead, move),
      );
      const reasons = barred.map(({ name }) => refusalText(refuse("notForLead", name)));
      return (
        whyNotDirect(movie) ?? [
          ...costOfNewLead(movie, lead),
          ...reasons.map((reason) => localize("AMW.Casting.againstRules", { name: lead.name, reason })),
        ]
      );
    },
    async run() {
      await markLead(movie, lead.id);
      await updateActor(movie, { system: { lead: lead.id } });
      await untilSettled(
        () => markLead(movie, movie.system.lead),
        () => [movie.system.lead, movie.system.starsWithRoles.map(({ system }) => system.role?.system.lead)],
      );
    },
  });
}
