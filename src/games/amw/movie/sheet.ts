import { range } from "es-toolkit";
import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import { actorAt, update } from "../../../foundry/document-calls.ts";
import { templatePath } from "../../../foundry/system.ts";
import { localize, rating } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { CARD_ACTIONS } from "../../../ui/cards/card-actions.ts";
import { AmwActorSheet } from "../../../ui/sheets/actor-sheet.ts";
import { welcome } from "../../../ui/views/desk.ts";
import type { Edit } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";
import { AMW_ACTIONS } from "../actions.ts";
import { roleIn } from "../casting/action-commands.ts";
import { chooseScript, leadOf, setVillain, type Movie } from "../casting/choice-commands.ts";
import type { Verdict } from "../wrap/rules.ts";
import { seat } from "./commands.ts";
import { currentMovie } from "./current-model.ts";
import { BY_BALLOT, type Board } from "./panel.ts";
import { PANEL_ACTIONS, PANEL_EDITS, PANELS } from "./panels.ts";

/** The letters that fit on three lines at the top of the poster, at full size. */
const ROOMY_BILLING = 70;

export class MovieSheet extends AmwActorSheet implements Board {
  verdict: Verdict = { starPower: "", mvp: BY_BALLOT, endsSession: true };
  spotlight = "";
  private phase = "";

  static override DEFAULT_OPTIONS = {
    position: { width: 1000, height: 720 },
    actions: {
      ...CARD_ACTIONS,
      ...AMW_ACTIONS,
      ...PANEL_ACTIONS,
      welcome,
      makeCurrent(this: MovieSheet): Promise<void> {
        return update(this.movie, { system: { number: (currentMovie()?.system.number ?? 0) + 1 } });
      },
    },
  };

  static override PARTS = { body: { template: templatePath("amw/movie/sheet") } };

  get movie(): Movie {
    return this.document as Movie;
  }

  override get edits(): Record<string, Edit<never>> {
    return { ...super.edits, ...PANEL_EDITS };
  }

  protected override receiveActor(actor: Actor.Implementation): Promise<unknown> {
    if (!game.user.isGM || !this.isEditable) return this.refuseDrop(actor);
    if (actor.isType("villain")) return setVillain(this.movie, actor);
    return actor.isType("star") && !actor.pack ? seat(this.movie, [actor]) : this.refuseDrop(actor);
  }

  protected override receiveItem(item: Item.Implementation): Promise<unknown> {
    return item.isType("script") && game.user.isGM && this.isEditable
      ? chooseScript(this.movie, item.uuid)
      : this.refuseDrop(item);
  }

  /** The one that suits the moment comes first. */
  private get tabIds(): string[] {
    const { phase, script } = this.movie.system;
    const tournament = script.hasBracket ? ["bracket"] : [];
    if (phase === "wrapped") return ["credits", "board", ...tournament];
    if (this.movie !== currentMovie()) return ["board", ...tournament];
    if (phase === "casting") return ["casting", "board"];
    if (!game.user.isGM) {
      const isLate = this.movie.system.stars.some((star) => star.isOwner && !roleIn(this.movie, star));
      return isLate ? ["casting", "board", ...tournament] : ["board", ...tournament, "casting"];
    }
    return ["desk", "board", ...tournament, "casting", ...(this.chosenTab === "wrap" ? ["wrap"] : [])];
  }

  async view(): Promise<object> {
    const { movie } = this;
    const { phase, script, villain, stars, camaraderie, act } = movie.system;
    if (phase !== this.phase) this.chosenTab = "";
    this.phase = phase;
    const { tab, tabs } = this.tabsOf(this.tabIds);
    const isCurrent = movie === currentMovie();
    const foe = actorAt(villain.uuid);
    const face = foe && publicFace(foe);
    const lead = leadOf(movie);
    return {
      ...this.face,
      ...(await PANELS[tab]?.view(this)),
      tabs,
      panel: partial(PANELS[tab]?.template ?? ""),
      isDirector: game.user.isGM,
      canMakeCurrent: game.user.isGM && !isCurrent && phase !== "wrapped" && !movie.pack,
      canAdjust: game.user.isGM && phase !== "wrapped",
      poster: {
        art: face?.img ?? (villain.img || script.img || movie.img),
        billing: stars
          .toSorted((a, b) => Number(b.id === lead) - Number(a.id === lead))
          .map(({ name }) => name),
        isCrowded: stars.map(({ name }) => name).join(" ").length > ROOMY_BILLING,
        script: script.name,
        genre: script.img,
        stage:
          phase === "shooting"
            ? localize(`AMW.Act.${act}`)
            : localize(phase === "wrapped" ? "AMW.Movie.wrapped" : "AMW.Movie.casting"),
        size: movie.name.length > 60 ? "tiny" : movie.name.length > 24 ? "small" : "big",
      },
      // A finished movie keeps the name of a villain who has since been deleted.
      villain: (foe || !villain.uuid || phase === "wrapped") &&
        (face ?? villain).name && { name: (face ?? villain).name, uuid: foe?.visible && foe.uuid },
      camaraderie: rating(camaraderie.value),
      gauge: range(CAMARADERIE.min, CAMARADERIE.max + 1).map((score) => ({
        label: rating(score),
        lit: score <= camaraderie.value,
        here: score === camaraderie.value,
      })),
    };
  }
}
