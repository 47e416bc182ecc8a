import { pendingAwards } from "../../../engine/offers/waiting.ts";
import { movesOn } from "../../../engine/rolls/availability.ts";
import { afterWrites, castOf } from "../../../engine/snapshots.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { listed, localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { moveOffer } from "../../../ui/views/moves.ts";
import { waitingView } from "../../../ui/views/waiting.ts";
import { choices, ignoreDoubleClick, valueOf } from "../../../ui/windows/controls.ts";
import { BY_BALLOT, type Board, type Panel } from "../movie/panel.ts";
import { askForVotes, countVotes, tallyOf, votersOf } from "./ballot-commands.ts";
import { wrap } from "./commands.ts";
import { mostTicks, payWrap, planWrap, type Award, type Verdict } from "./rules.ts";

export const awardText = ({ why, source, xp }: Award): string =>
  localize("AMW.Wrap.award", { xp, reason: localize(`AMW.Award.${why}`, { source }) });

function verdictOf({ movie, verdict }: Board): Verdict {
  const { leaders } = tallyOf(movie);
  return verdict.mvp === BY_BALLOT
    ? { ...verdict, mvp: leaders.length === 1 ? (leaders[0] ?? "") : "" }
    : verdict;
}

export const wrapPreview: Panel = {
  template: "amw/wrap/panel",

  view(board) {
    const { movie, verdict } = board;
    const now = currentWorld();
    const { world } = pendingAwards(now, movie.uuid);
    const payslips = planWrap(world, movie.uuid, verdictOf(board));
    const after = afterWrites(world, payWrap(world, payslips, "preview", ""));
    const nameOf = (uuid: string): string => world.find(uuid)?.name ?? "";
    const named = (uuids: readonly string[]): { value: string; label: string }[] =>
      uuids.map((value) => ({ value, label: nameOf(value) }));
    const nobody = { value: "", label: localize("AMW.Wrap.nobody") };
    const brightest = mostTicks(castOf(movie.uuid, world));
    const { voted, leaders, isSealed } = tallyOf(movie);
    const result = leaders.length === 0 ? "noVotes" : leaders.length === 1 ? "winner" : "tie";
    return {
      speeches: castOf(movie.uuid, now).flatMap((snapshot) =>
        movesOn(snapshot, now, ["movie-end"]).map((move) =>
          moveOffer({ actor: snapshot, world: now, foes: [] }, move),
        ),
      ),
      waiting: waitingView(now, movie.uuid),
      voters: votersOf(movie).map((user) => ({
        name: user.name,
        status: localize(
          `AMW.Ballot.${voted.includes(idOf(user)) ? "voted" : user.active ? "thinking" : "away"}`,
        ),
      })),
      isUncounted: isSealed && voted.length > 0 && verdict.mvp === BY_BALLOT,
      ballotResult: localize(`AMW.Ballot.${isSealed ? "sealed" : result}`, {
        names: listed(leaders.map(nameOf)),
      }),
      mvps: choices(
        [
          { value: BY_BALLOT, label: localize("AMW.Wrap.byBallot") },
          ...named(castOf(movie.uuid, world).map(({ uuid }) => uuid)),
          nobody,
        ],
        verdict.mvp,
      ),
      tie:
        brightest.length > 1 &&
        choices(
          [
            { value: "", label: localize("AMW.Wrap.breakTie") },
            ...named(brightest),
            { ...nobody, value: "nobody" },
          ],
          verdict.starPower,
        ),
      undecided:
        (brightest.length > 1 && !verdict.starPower) || (leaders.length > 1 && verdict.mvp === BY_BALLOT),
      endsSession: verdict.endsSession,
      payslips: payslips.map(({ uuid, ticks, dead, awards }) => ({
        name: nameOf(uuid),
        ticks,
        fate: localize(dead ? "AMW.Fate.died" : "AMW.Fate.survived"),
        awards: awards.map(awardText),
        result: localize("AMW.Wrap.result", after.find(uuid)?.state.counters),
      })),
    };
  },

  actions: {
    async openWrap() {
      askForVotes(this.movie);
      await this.showTab("wrap");
    },
    countVotes() {
      countVotes(this.movie);
    },
    confirmWrap: ignoreDoubleClick(async function (this: Board) {
      await wrap(this.movie, verdictOf(this));
      await this.showTab("");
    }),
  },

  edits: {
    verdict(control) {
      this.verdict = { ...this.verdict, [control.dataset["field"] ?? ""]: valueOf(control) };
    },
  },
};
