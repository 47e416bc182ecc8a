import { AMW_STATS } from "../../../engine/schema/constants.ts";
import type { Playbook } from "../../../engine/schema/content.ts";
import { localize, rating } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { statName } from "../../../ui/views/effects.ts";
import { currentMovie } from "../movie/current-model.ts";
import { makeStar } from "./commands.ts";

/** A star's first choices. They stay in the page until they are signed, as one write. */
export class StarMaker {
  playbook: Playbook | undefined;
  array = 0;
  moves: string[] = [];
  name = "";

  constructor(
    private readonly star: Actor.OfType<"star">,
    readonly playbooks: readonly Playbook[],
  ) {}

  choose(playbook: Playbook | undefined): void {
    this.playbook = playbook;
    this.array = 0;
    this.moves = [];
  }

  toggle(slug: string, on: boolean): void {
    this.moves = [...this.moves.filter((each) => each !== slug), ...(on ? [slug] : [])];
  }

  async sign(): Promise<void> {
    if (this.playbook) await makeStar(this.star, this.playbook, this);
  }

  view(): object {
    const { playbook, star } = this;
    const cast = currentMovie()?.system.stars ?? [];
    const others = actorsOfType("star").filter(
      (other) => other !== star && (other.hasPlayerOwner || cast.includes(other)),
    );
    const playbooks = this.playbooks.map(({ slug, name, img, text }, index) => {
      const holder = others.find(({ system }) => system.playbook.slug === slug);
      const takenBy = holder && localize("AMW.Maker.taken", { name: holder.name });
      return {
        index,
        name,
        img,
        pitch: !playbook && text,
        takenBy,
        chosen: slug === playbook?.slug,
        barred: holder && !game.user.isGM,
      };
    });
    const isFull = this.moves.length >= (playbook?.picks ?? 0);
    return {
      playbooks,
      name: this.name,
      canCancel: star.system.playbook.slug !== "",
      chosen: playbook && {
        text: playbook.text,
        primary: localize("AMW.Maker.primary", { stat: statName(playbook.primaryStat) }),
        arrays: playbook.statArrays.map((scores, index) => ({
          index,
          chosen: index === this.array,
          scores: AMW_STATS.map((stat) => ({ label: statName(stat), score: rating(scores[stat]) })),
        })),
        tally: localize("AMW.Pick.tally", { taken: this.moves.length, count: playbook.picks }),
        moves: playbook.moves.map(({ slug, name, text, taking }) => {
          const chosen = taking.automatic || this.moves.includes(slug);
          return {
            slug,
            name,
            text,
            chosen,
            barred: taking.automatic || (isFull && !chosen && !game.user.isGM),
          };
        }),
      },
    };
  }
}
