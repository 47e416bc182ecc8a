// Foundry's `/join` page. V13 has a list of users, and V14 from build 366 has a field for the name.
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { escape } from "es-toolkit";
import type { Hub } from "./hub.ts";
import { plainPage } from "./pages.ts";

/** A user who is connected cannot be chosen. */
function userList(hub: Hub): string {
  const options = [...hub.world.collection("User").values()].map(
    ({ _id, name }) =>
      `<option value="${_id}"${hub.isConnected(_id) ? " disabled" : ""}>${escape(name)}</option>`,
  );
  return `<select name="userid" aria-label="User"><option></option>${options.join("")}</select>`;
}

function joinPage(hub: Hub, problem = ""): string {
  const user =
    hub.generation === 13 ? userList(hub) : `<input id="join-username" name="username" aria-label="User">`;
  const password = `<input type="password" name="password" aria-label="Password">`;
  const notice = problem && `<ol id="notifications"><li class="notification error">${problem}</li></ol>`;
  const form = `<form method="post">${user}${password}<button name="join">Join</button></form>`;
  return plainPage("Join", `<main id="users">${form}</main>${notice}`);
}

/** The stand-in keeps no session: a user who gets in is sent to the preview's address for them. */
export async function serveJoin(hub: Hub, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const show = (problem?: string) =>
    void response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(joinPage(hub, problem));
  if (request.method !== "POST") return show();
  const form = new URLSearchParams(await text(request));
  const user =
    hub.world.collection("User").get(form.get("userid") ?? "") ??
    hub.world.userNamed(form.get("username") ?? "");
  if (!user || (user.password ?? "") !== form.get("password")) return show("Wrong user or password.");
  response.writeHead(303, { location: `./?user=${encodeURIComponent(user.name)}` }).end();
}
