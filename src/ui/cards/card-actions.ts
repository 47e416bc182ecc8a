import {
  allParts,
  allSteps,
  type Part,
  type Reading,
  type ReadStep,
  type Strike,
} from "../../engine/cards/read.ts";
import {
  applyAll,
  applyPart,
  cancelCard,
  restoreCard,
  settle,
  takeStep,
  undoSteps,
  withdraw,
} from "../../engine/cards/settle.ts";
import { reaim, retargeted } from "../../engine/hits/aim.ts";
import type { Aim, Write } from "../../engine/ledger/entries.ts";
import { refuse, type Refusal } from "../../engine/refusal.ts";
import { answer, reroll } from "../../foundry/commands/answer.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { report } from "../../foundry/text.ts";
import { dataOf, ignoreDoubleClick, type Action, type Control, type Edit } from "../windows/controls.ts";

type Decision = Write[] | Refusal;

function answering(element: Element, decide: (reading: Reading, overruled: boolean) => Decision): unknown {
  const message = game.messages.get(dataOf(element, "message"));
  const card = message && cardOf(message);
  return card ? answer(card, decide) : report(refuse("missing"));
}

const onCard = (decide: (reading: Reading) => Decision): Action =>
  ignoreDoubleClick((_, target) => answering(target, decide));

const onStep = (
  decide: (reading: Reading, step: ReadStep, choice: string, overruled: boolean) => Decision,
): Action =>
  ignoreDoubleClick((_, target) => {
    // Read now: the markup may be redrawn before this click's turn comes.
    const [wanted, choice] = [dataOf(target, "step"), dataOf(target, "choice")];
    return answering(target, (reading, overruled) => {
      const step = allSteps(reading).find(({ key }) => key === wanted);
      return step ? decide(reading, step, choice, overruled) : refuse("missing");
    });
  });

const onPart = (decide: (reading: Reading, step: ReadStep, part: Part) => Decision): Action =>
  ignoreDoubleClick((_, target) => {
    const wanted = dataOf(target, "ref");
    return answering(target, (reading) => {
      const found = allSteps(reading).flatMap((step) => allParts(step).map((part) => ({ step, part })));
      const { step, part } = found.find((each) => each.part.ref === wanted) ?? {};
      return step && part?.target ? decide(reading, step, part) : refuse("missing");
    });
  });

export const CARD_ACTIONS: Record<string, Action> = {
  takeStep: onStep(takeStep),
  undoStep: onStep((reading, step) => undoSteps(reading, [step])),
  applyPart: onPart(applyPart),
  withdrawPart: onPart((reading, _, part) => withdraw(reading, part)),
  applyAll: onCard((reading) => applyAll(reading)),
  settleCard: onCard(settle),
  cancelCard: onCard(cancelCard),
  restoreCard: onCard(restoreCard),
  reroll: ignoreDoubleClick((_, target) => {
    const message = game.messages.get(dataOf(target, "message"));
    const card = message && cardOf(message);
    return card && reroll(message, card, Number(dataOf(target, "die")));
  }),
};

const onAim =
  (change: (control: Pick<Control, "value" | "checked">, strike: Strike, id: string) => Aim): Edit =>
  (control) => {
    const { value, checked } = control;
    const id = control.dataset["id"] ?? "";
    const aimId = dataOf(control, "aim");
    return answering(control, (reading) =>
      reaim(reading, aimId, (strike) => change({ value, checked }, strike, id)),
    );
  };

export const CARD_EDITS: Record<string, Edit> = {
  aimWeapon: onAim(({ value }) => ({ weapon: value, base: null })),
  aimBase: onAim(({ value }) => ({ base: value === "" ? null : Number(value) })),
  aimSwitch: onAim(({ checked }, _, id) => ({ switches: { [id]: checked } })),
  aimVictim: onAim(({ value }, strike, from) => retargeted(strike, from, value)),
};
