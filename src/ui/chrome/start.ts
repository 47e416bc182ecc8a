import { GAMES, type GameId } from "../../engine/schema/constants.ts";
import { PlainWindow } from "../../foundry/applications.ts";
import { playersWithoutCharacter, start } from "../../foundry/commands/start.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { currentGame } from "../../foundry/settings.ts";
import { templatePath } from "../../foundry/system.ts";
import { listed, localize } from "../../foundry/text.ts";
import { characterOf } from "../../foundry/world.ts";
import { interfaceOf } from "../game-interface.ts";
import { withLiveRedraw } from "../windows/base-window.ts";
import { ignoreDoubleClick, type Control, type Edit } from "../windows/controls.ts";

interface StartView {
  readonly games: readonly { id: GameId; name: string; pitch: string; chosen: boolean }[];
  /** A sentence on who will be given a character. */
  readonly players: string;
}

/** Greets the Director of an empty world. */
class StartWindow extends withLiveRedraw(PlainWindow) {
  private chosen: GameId = currentGame().id;

  static override DEFAULT_OPTIONS = {
    id: "amw-start",
    classes: ["amw"],
    window: { title: "AMW.Start.title" },
    position: { width: 520 },
    actions: {
      start: ignoreDoubleClick(async function (this: StartWindow) {
        await start(this.chosen);
        await this.close();
        await interfaceOf(currentGame()).openHome();
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("chrome/start") } };

  override get edits(): Record<string, Edit<StartWindow>> {
    return { game: (control: Control) => (this.chosen = control.value as GameId) };
  }

  view(): StartView {
    const players = playersWithoutCharacter().map(({ name }) => name);
    return {
      games: GAMES.map((id) => ({
        id,
        name: localize(`AMW.Game.${id}.name`),
        pitch: localize(`AMW.Game.${id}.pitch`),
        chosen: id === this.chosen,
      })),
      players:
        players.length > 0
          ? localize("AMW.Start.players", { names: listed(players) })
          : localize(wasCutOff() ? "AMW.Start.resume" : "AMW.Start.noPlayers"),
    };
  }
}

let opened: StartWindow | undefined;

export async function openStart(): Promise<void> {
  await (opened ??= new StartWindow()).render({ force: true });
}

/** Start's last write gives every player their sheet, so with sheets made and none given it was cut off. */
function wasCutOff(): boolean {
  const players = game.users.filter((user) => !user.isGM && characterOf(user) !== undefined);
  return players.length > 0 && players.every(({ character }) => !character);
}

export const isStarted = (): boolean => gameDataOf(currentGame()).isStarted() && !wasCutOff();
