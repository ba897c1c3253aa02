// Runs before each page's own script, and says why if that one cannot run. It must work in browsers
// too old to parse the others, so it uses nothing newer than 2013.
import { TOO_OLD } from "../api/support.js";

const BROKEN = "Tileglass could not start. Check your connection, and reload the page.";

/** In each browser, one of these is the last to have arrived of what the scripts need. */
const isRecent = "adoptedStyleSheets" in document && "DecompressionStream" in window && "toSorted" in Array.prototype;

/** Hosts and extensions add scripts too, which may fail as they please. Ours have relative addresses. */
const ownScripts: HTMLScriptElement[] = [].slice.call(
  document.querySelectorAll('script[defer][src]:not([src*="//"]):not([src^="/"])'),
);

// Those that arrive are counted, since one that does not may have said so before this script ran.
let awaited = ownScripts.length;
let hasThrown = false;
ownScripts.forEach((script) => {
  script.addEventListener("load", () => awaited--);
});
addEventListener("error", (event) => {
  if (ownScripts.some((script) => script.src === event.filename)) hasThrown = true;
});

document.addEventListener("DOMContentLoaded", () => {
  if (isRecent && awaited === 0 && !hasThrown) return;
  const main = document.createElement("main");
  const message = main.appendChild(document.createElement("p"));
  message.setAttribute("role", "alert");
  message.textContent = isRecent ? BROKEN : TOO_OLD;
  // A script that did start may yet draw in its own <main>, so that one goes.
  const own = document.querySelector("main");
  if (own?.parentNode) own.parentNode.replaceChild(main, own);
  else document.body.appendChild(main);
});
