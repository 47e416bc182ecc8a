import { difference } from "es-toolkit";
import { pendingAwards } from "../../../engine/offers/waiting.ts";
import { movesOn } from "../../../engine/rolls/availability.ts";
import { isBetweenEvenings } from "../../../engine/screenplay/evenings.ts";
import { afterWrites, castOf, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { listed, localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { moveOffer, type PromptView } from "../../../ui/views/moves.ts";
import { waitingView, type WaitingView } from "../../../ui/views/waiting.ts";
import {
  choices,
  dataOf,
  ignoreDoubleClick,
  valueOf,
  type Choice,
  type SelectOption,
} from "../../../ui/windows/controls.ts";
import type { Movie } from "../documents.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import { unpaidPromises } from "../owed/commands.ts";
import { costOfEnding } from "../role/commands.ts";
import { askAgain, callOffBallot, countVotes, openBallot, tallyOf, votersOf } from "./ballot-commands.ts";
import { nomineeViews, type NomineeView } from "./ballot-view.ts";
import { starsLeftOut, wrap } from "./commands.ts";
import { awardText } from "./billing-view.ts";
import { areCredits } from "./credits-rules.ts";
import {
  choicesBehind,
  hasWon,
  mostTicks,
  payWrap,
  planWrap,
  type Earnings,
  type WrapChoices,
} from "./rules.ts";

/** In the Director's choice of MVP: go by the ballot. */
const BY_BALLOT = "ballot";

interface EarningsView {
  readonly name: string;
  readonly ticks: number;
  readonly fate: string;
  readonly awards: readonly string[];
  readonly result: string;
}

interface WrapView {
  /** The moves that are made as a movie ends. */
  readonly speeches: readonly PromptView[];
  readonly waiting: readonly WaitingView[];
  /** Each with what they would win if the movie were wrapped now. */
  readonly nominees: readonly (NomineeView & { readonly wins: readonly string[] })[];
  readonly voters: readonly { readonly name: string; readonly status: string }[];
  readonly isUncounted: boolean;
  readonly ballotResult: string;
  readonly mvps: readonly Choice[];
  /** Those who are tied on ticks, if any are. */
  readonly tie: readonly Choice[];
  readonly undecided: boolean;
  readonly endsSession: boolean;
  readonly earnings: readonly EarningsView[];
  readonly warnings: readonly string[];
  /** What the Director promised the story, and has not paid off. */
  readonly promises: readonly string[];
}

/** What the preview shows. After a wrap has been taken back, it starts from the winners that it had. */
function shownChoices({ movie, wrapChoices }: MovieWindow): WrapChoices {
  const { credits } = movie.system;
  const start = choicesBehind(areCredits(credits) ? credits.cast : []);
  const endsSession = !isBetweenEvenings(movie.snapshot, currentWorld());
  const shown = { ...start, endsSession, mvp: start.mvp || BY_BALLOT, ...wrapChoices };
  // Blank is "Nobody". A star who was chosen may have left the cast since.
  return ["", ...movie.system.castUuids].includes(shown.mvp) ? shown : { ...shown, mvp: BY_BALLOT };
}

/** The same, with the ballot's winner filled in. */
function finalChoices(sheet: MovieWindow): WrapChoices {
  const shown = shownChoices(sheet);
  const [winner = "", rival] = tallyOf(sheet.movie).leaders;
  return shown.mvp === BY_BALLOT ? { ...shown, mvp: rival ? "" : winner } : shown;
}

function earningsViews(world: WorldSnapshot, earnings: readonly Earnings[]): EarningsView[] {
  const after = afterWrites(world, payWrap(world, earnings, "preview", ""));
  return earnings.map(({ uuid, ticks, dead, awards }) => ({
    name: world.find(uuid)?.name ?? "",
    ticks,
    fate: localize(dead ? "AMW.Fate.died" : "AMW.Fate.survived"),
    awards: awards.map(awardText),
    result: localize("AMW.Wrap.result", after.find(uuid)?.state.counters),
  }));
}

function warningsFor(movie: Movie): string[] {
  const { stars, actingStars } = movie.system;
  const notJoined = actingStars.filter(({ system }) => system.shooting !== movie);
  return [
    ...notJoined.map(({ name }) => localize("AMW.Wrap.notJoined", { name })),
    ...difference(stars, actingStars).map(({ name }) => localize("AMW.Wrap.elsewhere", { name })),
    ...starsLeftOut(movie).map((star) =>
      localize("AMW.Wrap.leftOut", { name: star.name, cost: costOfEnding(star) }),
    ),
  ];
}

export const wrapPreview: Panel<WrapView> = {
  template: "amw/wrap/panel",

  view(sheet) {
    const { movie } = sheet;
    const shown = shownChoices(sheet);
    const now = currentWorld();
    const { world } = pendingAwards(now, movie.uuid);
    const nameOf = (uuid: string): string => world.find(uuid)?.name ?? "";
    const named = (uuids: readonly string[]): SelectOption[] =>
      uuids.map((value) => ({ value, label: nameOf(value) }));
    const nobody = { value: "", label: localize("AMW.Wrap.nobody") };
    const tied = mostTicks(castOf(movie.uuid, world));
    const tieBreaks = [...named(tied), { ...nobody, value: "nobody" }];
    const isTieOpen = tied.length > 1 && !tieBreaks.some(({ value }) => value === shown.starPower);
    const { voted, leaders, isSealed } = tallyOf(movie);
    const result = leaders.length === 0 ? "noVotes" : leaders.length === 1 ? "winner" : "tie";
    const earnings = planWrap(world, movie.uuid, finalChoices(sheet));
    const winsOf = (uuid: string): string[] =>
      (["mvp", "starPower"] as const)
        .filter((award) => earnings.some((each) => each.uuid === uuid && hasWon(each, award)))
        .map((award) => localize(`AMW.Award.${award}`));
    return {
      nominees: nomineeViews(movie, movie.system.actingStars).map((nominee) => ({
        ...nominee,
        wins: winsOf(nominee.uuid),
      })),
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
      isUncounted: isSealed && voted.length > 0 && shown.mvp === BY_BALLOT,
      ballotResult: localize(`AMW.Ballot.${isSealed ? "sealed" : result}`, {
        names: listed(leaders.map(nameOf)),
      }),
      mvps: choices(
        [
          { value: BY_BALLOT, label: localize("AMW.Wrap.byBallot") },
          ...named(movie.system.castUuids),
          nobody,
        ],
        shown.mvp,
      ),
      tie:
        tied.length > 1
          ? choices([{ value: "", label: localize("AMW.Wrap.breakTie") }, ...tieBreaks], shown.starPower)
          : [],
      undecided: isTieOpen || (leaders.length > 1 && shown.mvp === BY_BALLOT),
      endsSession: shown.endsSession,
      earnings: earningsViews(world, earnings),
      warnings: warningsFor(movie),
      promises: unpaidPromises(movie, now),
    };
  },

  actions: {
    async openWrap() {
      if (shownChoices(this).mvp === BY_BALLOT) await openBallot(this.movie);
      await this.showTab("wrap");
    },
    async askAgain() {
      this.wrapChoices = { ...this.wrapChoices, mvp: BY_BALLOT };
      await askAgain(this.movie);
      await this.showTab("wrap");
    },
    async callOffWrap() {
      this.wrapChoices = {};
      await callOffBallot(this.movie);
      await this.showTab("");
    },
    countVotes() {
      countVotes(this.movie);
    },
    confirmWrap: ignoreDoubleClick(async function (this: MovieWindow) {
      await wrap(this.movie, finalChoices(this));
      await this.showTab("");
    }),
  },

  edits: {
    wrapChoice(control) {
      this.wrapChoices = { ...this.wrapChoices, [dataOf(control, "field")]: valueOf(control) };
    },
  },
};
