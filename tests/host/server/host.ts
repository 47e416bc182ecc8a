import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { Server } from "socket.io";
import { ROLES } from "../common/permissions.ts";
import type { Generation } from "../common/protocol.ts";
import { bundle } from "./bundle.ts";
import { Hub } from "./hub.ts";
import { serveJoin } from "./join.ts";
import { gamePage, PLACEHOLDER_ICON, usersPage } from "./pages.ts";
import type { Scheduler } from "./scheduler.ts";
import { setupGate } from "./setup.ts";
import { loadCheckout, loadSystem } from "./system.ts";
import { DEFAULT_USERS, type UserSpec, World, type WorldSnapshot } from "./world.ts";

export interface HostOptions {
  /** The folder that holds `system.json`. */
  system: string;
  generation: Generation;
  port?: number;
  /** Serves everything under this path, such as `/vtt`, and nothing outside it. `url` then ends with it. */
  routePrefix?: string;
  users?: UserSpec[];
  world?: WorldSnapshot;
  /** A browser module whose default export runs once, as the first GM, before any page loads the world. */
  setup?: string;
  /** A key of `PROFILES` in `client/profiles.js`. */
  profile?: string;
}

export interface Host {
  url: string;
  profile: string | undefined;
  world: World;
  scheduler: Scheduler;
  /** For a client that connects from this process, with no socket. */
  hub: Hub;
  disconnect(userName: string): void;
  close(): Promise<void>;
}

const CLIENT = fileURLToPath(new URL("../client", import.meta.url));
const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
const MAX_MESSAGE_BYTES = 100_000_000;

export async function startHost(options: HostOptions): Promise<Host> {
  if (options.profile === "lenient" && path.resolve(options.system).startsWith(PROJECT)) {
    throw new Error("The lenient profile is for other people's systems, kept outside this project");
  }
  const [system, pageScript, setupScript] = await Promise.all([
    (options.profile === "lenient" ? loadCheckout : loadSystem)(path.resolve(options.system)),
    bundle(path.join(CLIENT, "page.js")),
    options.setup && bundle(path.resolve(options.setup)),
  ]);
  const world = new World(system, options.users ?? DEFAULT_USERS, options.world);
  const hub = new Hub(world, options.generation);
  const users = () => [...world.collection("User").values()];
  const { routePrefix = "" } = options;
  const systemPrefix = `/systems/${system.manifest.id}/`;
  const serveSystem = sirv(system.folder, { dev: true, extensions: [] });
  const serveClient = sirv(CLIENT, { dev: true });

  function route(request: IncomingMessage, response: ServerResponse): void {
    const { pathname: asked, searchParams } = new URL(request.url!, "http://127.0.0.1");
    const pathname = asked.startsWith(routePrefix) ? asked.slice(routePrefix.length) : "";
    const send = (type: string, body: string) =>
      void response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body);
    const serve = (files: typeof serveSystem, prefix: string) => {
      request.url = pathname.slice(prefix.length - 1);
      files(request, response);
    };

    if (pathname === "/") {
      const isUser = world.userNamed(searchParams.get("user") ?? "");
      return send("text/html", isUser ? gamePage(system.manifest) : usersPage(system.manifest, users()));
    }
    if (pathname === "/join") return void serveJoin(hub, request, response);
    if (pathname === "/stand-in/page.js") {
      const setupUser = users().find(({ role }) => role === ROLES.GAMEMASTER)?.name;
      const settings = JSON.stringify({ profile: options.profile, setupUser });
      return send("text/javascript", `${pageScript}\nstandInBundle.openPage(${settings});`);
    }
    if (pathname === "/stand-in/setup.js" && setupScript) {
      return send("text/javascript", `${setupScript}\nexport default standInBundle.default;`);
    }
    if (pathname.startsWith("/stand-in/styles/")) return serve(serveClient, "/stand-in/");
    if (pathname.startsWith("/icons/svg/")) return send("image/svg+xml", PLACEHOLDER_ICON);
    if (systemPaths.has(pathname)) return serve(serveSystem, systemPrefix);
    response.writeHead(404).end();
  }

  const systemPaths = new Set([...system.files].map((file) => encodeURI(systemPrefix + file)));
  const server = createServer(route);
  const sockets = new Server(server, {
    path: `${routePrefix}/socket.io`,
    transports: ["websocket"],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
  sockets.on("connection", setupGate(world, Boolean(setupScript)));
  sockets.on("connection", (socket) => {
    const link = hub.connect({
      send: (text) => void socket.send(text),
      close: () => void socket.disconnect(),
    });
    socket.on("message", link.receive).on("disconnect", link.disconnect);
    socket.on("leave", () => socket.disconnect());
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${routePrefix}`,
    profile: options.profile,
    world,
    scheduler: hub.scheduler,
    hub,
    disconnect: (userName) => hub.disconnect(userName),
    async close() {
      const closed = sockets.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
