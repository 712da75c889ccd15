// Keeps the page as the desk has it now, without disturbing what is being typed, played or read.
import { holdsADraft, isEdited, restoreDrafts } from "./drafts.js";

const SECONDS_BETWEEN_POLLS = document.querySelector(".lines") ? 2 : 3;
const SECONDS_FOR_A_PAGE = 15;
const part = (id, page = document) => page.getElementById(id);
let title = document.title.slice(part("counts").dataset.title.length);
let version = "";
let latest = 0; // a page that was asked for before this one is out of date
let pauses = 0;

export const here = () => location.pathname + location.search;
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

export function signInAgain() {
  location.assign(`/entrar?${new URLSearchParams({ back: here() })}`);
}

export async function whilePaused(work) {
  pauses++;
  latest++;
  try {
    return await work();
  } finally {
    pauses--;
  }
}

function staysForItsDraft(node) {
  const stays = node instanceof Element && holdsADraft(node);
  if (stays) node.classList.add("stale");
  return stays;
}

function morph(id, page, isAPoll) {
  if (!part(id, page)) return;
  const isLeftAlone = (node) =>
    node.matches("[data-keep]") ||
    (node.matches("input:not([type=hidden]), textarea, select") && isEdited(node)) ||
    (isAPoll && node.matches("[name=nonce]"));
  Idiomorph.morph(part(id), part(id, page), {
    callbacks: {
      beforeNodeMorphed: (node) => !(node instanceof Element && isLeftAlone(node)),
      beforeNodeRemoved: (node) => !staysForItsDraft(node),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
}

function show(page, isAPoll) {
  document.dispatchEvent(new CustomEvent("page:changing"));
  for (const id of ["counts", "alarm", "content"]) morph(id, page, isAPoll);
  if (!isAPoll && part("flash", page)) part("flash").replaceChildren(...part("flash", page).children);
  const { csrf, title: counts } = part("counts").dataset;
  document.querySelectorAll("[name=csrf]").forEach((field) => (field.value = csrf));
  if (page.title) title = page.title.slice(counts.length);
  document.title = counts + title;
  restoreDrafts();
  document.dispatchEvent(new CustomEvent("page:changed", { detail: page }));
}

// After a form, the whole page. In a poll, only the header of one that does not change by itself.
export async function refresh(isAPoll = false) {
  const mine = ++latest;
  const address = isAPoll && !part("content").hasAttribute("data-live") ? "/contagem" : here();
  const headers = isAPoll ? { "X-Balcao": "poll", "If-None-Match": version } : { "X-Balcao": "form" };
  try {
    const response = await fetch(address, { headers, signal: AbortSignal.timeout(SECONDS_FOR_A_PAGE * 1000) });
    const html = await response.text();
    part("offline").hidden = response.status < 500;
    if (response.status === 401) return signInAgain();
    if (response.status === 304 || response.status >= 500 || mine !== latest) return;
    version = response.headers.get("ETag") ?? "";
    show(parse(html), isAPoll);
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    part("offline").hidden = false;
  }
}

export async function keepFresh() {
  const poll = () => pauses || refresh(true);
  addEventListener("input", () => document.querySelector(".stale") && (version = "")); // it goes once it is emptied
  addEventListener("online", poll);
  addEventListener("offline", () => (part("offline").hidden = false));
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, SECONDS_BETWEEN_POLLS * 1000));
    await poll();
  }
}
