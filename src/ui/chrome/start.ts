import { wasCutOff } from "../../foundry/commands/start.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { currentGame } from "../../foundry/settings.ts";

export const openStart = async (): Promise<void> => (await import("./start-window.ts")).showStart();

export const isStarted = (): boolean => gameDataOf(currentGame()).isStarted() && !wasCutOff();
