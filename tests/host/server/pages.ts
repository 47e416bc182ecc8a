import { escape } from "es-toolkit";
import type { Source } from "../common/protocol.ts";

// Every address is relative, so that the pages work under a route prefix.

const BANNER = `<p id="stand-in-banner">Test preview. This is not Foundry VTT, and nothing is saved.</p>`;

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>${escape(title)} (test preview)</title>
<link rel="icon" href="icons/svg/d20.svg">
<style>@layer elements, interface, system, modules;</style>
<link rel="stylesheet" href="stand-in/styles/elements.css">
<link rel="stylesheet" href="stand-in/styles/windows.css">
<link rel="stylesheet" href="stand-in/styles/interface.css">
${head}
</head>
${body}
</html>`;
}

export const plainPage = (title: string, content: string): string =>
  page(title, "", `<body class="theme-dark">${BANNER}${content}</body>`);

export function usersPage(manifest: Source, users: Source[]): string {
  const links = users.map(
    ({ name }) => `<li><a href="?user=${encodeURIComponent(name)}">${escape(name)}</a></li>`,
  );
  const main = `<main id="users"><h1>${escape(manifest.title)}</h1><p>Open each user in a tab of its own.</p><ul>${links.join("")}</ul></main>`;
  return plainPage(manifest.title, main);
}

export function gamePage(manifest: Source): string {
  const imports = (manifest.styles ?? []).map((style: string | Source) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "systems/${manifest.id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  const scripts = `<script src="socket.io/socket.io.min.js"></script><script src="stand-in/page.js"></script>`;
  const body = `<body class="vtt game system-${manifest.id} theme-dark">${BANNER}${scripts}</body>`;
  return page(manifest.title, `<style>${imports.join("")}</style>`, body);
}

/** Stands in for every picture that Foundry ships under `icons/svg`. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="512" height="512"><path fill="#555" d="M0 0h64v64H0z"/><circle cx="32" cy="32" r="16" fill="#bbb"/></svg>`;
