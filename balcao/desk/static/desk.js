// Every page works without this. It keeps lists fresh, and sends the chat's messages without a reload.
"use strict";

const LEAST_TYPING_MS = 500;
const live = document.querySelector("[data-live]");
const isWide = matchMedia("(min-width: 861px)").matches;
const title = document.title;
const asServed = new WeakMap();
let sending = Promise.resolve();
let unanswered = 0;

function adopt(element) {
  asServed.set(element, element.outerHTML);
  if (isWide) element.querySelectorAll("details.reason").forEach((reason) => (reason.open = true));
  return element;
}

function holdsADraft(element) {
  const fields = [...(element?.querySelectorAll("textarea") ?? [])];
  return fields.some((field) => field.value || field === document.activeElement);
}

// Only what changed is replaced, so that an open box, a selection or a half-written answer stays.
function show(fresh) {
  const wasAtTheEnd = live.scrollHeight - live.scrollTop - live.clientHeight < 120;
  const old = [...live.children];
  let hasChanged = false;
  fresh.forEach((element, place) => {
    if (asServed.get(old[place]) === element.outerHTML || holdsADraft(old[place])) return;
    hasChanged = true;
    if (old[place]) old[place].replaceWith(adopt(element));
    else live.append(adopt(element));
  });
  old.slice(fresh.length).forEach((element) => element.remove());
  if (hasChanged && wasAtTheEnd) live.scrollTop = live.scrollHeight;
  const waiting = Number(live.querySelector("[data-waiting]")?.dataset.waiting ?? 0);
  document.title = waiting ? `(${waiting}) ${title}` : title;
}

async function refresh() {
  const response = await fetch(live.dataset.live);
  if (response.redirected) return location.assign(response.url);
  const holder = document.createElement("template");
  holder.innerHTML = await response.text();
  if (response.ok && !unanswered) show([...holder.content.children]);
}

async function keepFresh() {
  await refresh().catch(() => {});
  setTimeout(keepFresh, Number(live.dataset.every));
}

function addBubble(kind, text) {
  const line = Object.assign(document.createElement("li"), { className: kind });
  line.innerHTML = '<div class="bubbles"><div class="bubble"><p class="written"></p></div></div>';
  line.querySelector("p").textContent = text;
  live.append(line);
  live.scrollTop = live.scrollHeight;
}

async function post(action, body) {
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_TYPING_MS));
  const flash = document.getElementById("flash");
  try {
    const response = await fetch(action, { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.getElementById("flash")) return location.reload();
    flash.replaceChildren(...page.getElementById("flash").children);
  } catch {
    flash.innerHTML = '<div class="notice bad">Sem conexão com o painel. A mensagem não foi enviada.</div>';
  }
  if (flash.querySelector(".bad")) document.querySelector(".composer [name=text]").value ||= body.get("text") ?? "";
  await pause;
  if (--unanswered) return;
  document.getElementById("presence").textContent = "online";
  await refresh().catch(() => {});
}

function chat(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  live.querySelectorAll(".typing, .options").forEach((element) => {
    asServed.delete(element.closest("li"));
    element.remove();
  });
  if (body.has("text")) addBubble("customer mine", button?.name ? button.textContent : body.get("text"));
  addBubble("typing", "•••");
  document.getElementById("presence").textContent = "digitando…";
  if (form.elements.text?.tagName === "INPUT") form.elements.text.value = "";
  unanswered++;
  sending = sending.then(() => post(form.action, body));
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) event.preventDefault();
  if (form.classList.contains("chatting")) {
    event.preventDefault();
    chat(form, event.submitter);
  }
});

document.querySelector("nav [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
if (isWide) document.querySelector("details.summary")?.setAttribute("open", "");
if (live) {
  [...live.children].forEach(adopt);
  live.scrollTop = live.scrollHeight;
  keepFresh();
}
