// The few messages that go by socket. A chat message or a flag would store who wrote it, and these must not.

import * as v from "valibot";
import { optional } from "./optional.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

const messageSchema = v.variant("kind", [
  v.object({
    kind: v.picklist(["timeOut", "goOn"]),
    ids: v.pipe(v.array(v.pipe(v.string(), v.maxLength(16))), v.maxLength(100)),
  }),
  /** From a page that has just loaded. The server replays nothing, so those in a Time out tell it again. */
  v.object({ kind: v.literal("arrived") }),
  v.object({ kind: v.picklist(["lines", "veils"]), text: v.string() }),
]);

export type Message = v.InferOutput<typeof messageSchema>;

/** Every page but this one receives it. Gives false if it could not be sent. */
export async function broadcast(message: Message): Promise<boolean> {
  const isSent = await optional("game.socket.emit", () => {
    game.socket.emit(CHANNEL, message);
    return true;
  });
  return isSent === true;
}

/** The server adds the sender's id as a second argument. It is dropped here, so that nothing can show or save it. */
export function listen(receive: (message: Message) => unknown): void {
  game.socket.on(CHANNEL, (sent: unknown) => {
    const { success, output } = v.safeParse(messageSchema, sent);
    if (success) receive(output);
  });
}
