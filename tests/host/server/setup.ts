import type { Socket } from "socket.io";
import type { World } from "./world.ts";

/** Lets one page run the setup module while the others wait, and starts over if that page gives up. */
export function setupGate(world: World, isNeeded: boolean): (socket: Socket) => void {
  let isDone = !isNeeded;
  let turn = Promise.resolve();

  async function offer(socket: Socket, tell: (shouldRun: boolean) => void): Promise<void> {
    if (isDone || !socket.connected) return tell(false);
    const before = world.snapshot();
    isDone = await new Promise<boolean>((resolve) => {
      socket.once("setupEnded", resolve).once("disconnect", () => resolve(false));
      tell(true);
    });
    if (!isDone) world.restore(before);
  }

  return (socket) => {
    socket.on("claimSetup", (tell) => {
      turn = turn.then(() => offer(socket, tell));
    });
  };
}
