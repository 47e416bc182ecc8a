import { GAMES, type GameId } from "../../engine/schema/constants.ts";
import { stableId } from "../../engine/stable-id.ts";
import { PlainWindow } from "../../foundry/applications.ts";
import { playersWithoutCharacter, start, wasCutOff } from "../../foundry/commands/start.ts";
import { listingsOf, type Listing } from "../../foundry/library.ts";
import { currentGame } from "../../foundry/settings.ts";
import { SYSTEM_ID, templatePath } from "../../foundry/system.ts";
import { listed, localize } from "../../foundry/text.ts";
import { GAME_DEFINITIONS } from "../../games/definitions.ts";
import { interfaceOf } from "../game-interface.ts";
import { withLiveRedraw } from "../windows/base-window.ts";
import { dataOf, ignoreDoubleClick } from "../windows/controls.ts";
import { showingPresses } from "../windows/presses.ts";

/** The Scripts that have a box and a line of their own here. A Script's whole blurb would cost a read of its pack at log-in. */
const STOCK_SCRIPTS = [
  "the-barbarian-movie",
  "the-cop-movie",
  "the-fighting-tournament-movie",
  "the-ninja-movie",
  "the-sci-fi-flick",
  "the-war-movie",
];

function boxOf({ uuid }: Listing): { cover: string; text: string } {
  const stock = STOCK_SCRIPTS.find((slug) => uuid.endsWith(stableId(`script:${slug}`)));
  return {
    cover: `systems/${SYSTEM_ID}/assets/covers/${stock ?? "home-made"}.svg`,
    text: stock ? localize(`AMW.Start.Logline.${stock}`) : "",
  };
}

interface StartView {
  readonly headline: string;
  readonly blurb: string;
  readonly hasScripts: boolean;
  readonly scripts: readonly (Listing & ReturnType<typeof boxOf> & { readonly isChosen: boolean })[];
  readonly otherGames: readonly { readonly id: GameId; readonly label: string }[];
  /** A sentence on who will be given a character. */
  readonly players: string;
}

/** Greets the Director of an empty world. */
class StartWindow extends withLiveRedraw(PlainWindow) {
  private gameId: GameId = currentGame().id;
  /** The uuid of the first movie's Script, or "" to leave that for later. */
  private script = "";

  static override DEFAULT_OPTIONS = {
    id: "amw-start",
    classes: ["amw"],
    window: { title: "AMW.Start.title" },
    position: { width: 680, height: 690 },
    actions: showingPresses({
      chooseScript: ignoreDoubleClick(async function (this: StartWindow, _, target) {
        const uuid = dataOf(target, "script");
        this.script = uuid === this.script ? "" : uuid;
        await this.render();
      }),
      chooseGame: ignoreDoubleClick(async function (this: StartWindow, _, target) {
        this.gameId = GAMES.find((id) => id === dataOf(target, "game")) ?? this.gameId;
        await this.render();
      }),
      start: ignoreDoubleClick(function (this: StartWindow) {
        return this.begin(false);
      }),
      quickStart: ignoreDoubleClick(function (this: StartWindow) {
        return this.begin(true);
      }),
    }),
  };

  static override PARTS = { body: { template: templatePath("chrome/start") } };

  async begin(isQuick: boolean): Promise<void> {
    const chosen = interfaceOf(GAME_DEFINITIONS[this.gameId]);
    if (!(await (chosen.startWithScript?.(this.script, isQuick) ?? start(this.gameId)))) return;
    await this.close();
    await chosen.openHome();
  }

  view(): StartView {
    const players = playersWithoutCharacter().map(({ name }) => name);
    const hasScripts = interfaceOf(GAME_DEFINITIONS[this.gameId]).startWithScript !== undefined;
    const nameOf = (id: GameId): string => localize(`AMW.Game.${id}.name`);
    return {
      headline: hasScripts ? localize("AMW.Start.headline") : nameOf(this.gameId),
      blurb: localize(`AMW.Game.${this.gameId}.pitch`),
      hasScripts,
      scripts: listingsOf("script").map((script) => ({
        ...script,
        ...boxOf(script),
        isChosen: script.uuid === this.script,
      })),
      otherGames: GAMES.filter((id) => id !== this.gameId).map((id) => ({
        id,
        label: localize("AMW.Start.otherGame", { name: nameOf(id) }),
      })),
      players:
        players.length > 0
          ? localize("AMW.Start.players", { names: listed(players) })
          : localize(wasCutOff() ? "AMW.Start.resume" : "AMW.Start.noPlayers"),
    };
  }
}

let opened: StartWindow | undefined;

export async function showStart(): Promise<void> {
  if (!opened?.rendered) opened = new StartWindow();
  await opened.render({ force: true });
}
