// A sound and a notification when someone starts to wait, on the devices where the staff switch them on.
import { complain } from "./forms.js";

const NOTES = { usual: [660, 880], emergency: [990, 700, 990, 700, 990, 700] };
const SECONDS_A_NOTE = 0.2;
const SECONDS_BETWEEN_SIRENS = 20;
const button = document.getElementById("alerts");
const counts = () => document.getElementById("counts").dataset;
const isOn = () => localStorage.getItem("alerts") === "on";
const isAnEmergency = () => document.querySelector("#alarm a") !== null;
let audio;
let latest = Number(sessionStorage.getItem("latest") ?? counts().latest);

function ring() {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, { type: isAnEmergency() ? "square" : "sine" });
  const notes = isAnEmergency() ? NOTES.emergency : NOTES.usual;
  notes.forEach((hertz, place) => tone.frequency.setValueAtTime(hertz, audio.currentTime + place * SECONDS_A_NOTE));
  tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + notes.length * SECONDS_A_NOTE);
}

// It names nobody, as a locked screen shows it.
async function notify() {
  if (window.Notification?.permission !== "granted") return;
  const title = isAnEmergency() ? "🚨 EMERGÊNCIA: atenda agora" : "Um cliente espera a equipe";
  const body = `Esperando: ${counts().waiting}. Perguntas: ${counts().questions}.`;
  const options = { body, tag: "balcao", renotify: true, requireInteraction: isAnEmergency() };
  try {
    new Notification(title, options).onclick = () => window.focus();
  } catch {
    // A phone allows them only to a service worker.
    (await navigator.serviceWorker.getRegistration("/static/"))?.showNotification(title, options);
  }
}

function announceWhatIsNew() {
  const isNew = Number(counts().latest) > latest;
  latest = Math.max(latest, Number(counts().latest));
  sessionStorage.setItem("latest", latest);
  if (!isNew || !isOn()) return;
  ring();
  notify();
}

const showTheSwitch = () => button.setAttribute("aria-pressed", isOn());

button.addEventListener("click", async () => {
  localStorage.setItem("alerts", isOn() ? "off" : "on");
  showTheSwitch();
  if (!isOn()) return;
  ring();
  if ((await window.Notification?.requestPermission()) === "granted") {
    navigator.serviceWorker?.register("/static/notifications.js");
  } else {
    complain("O som está ligado, mas este navegador não permite as notificações do painel.");
  }
});
addEventListener("storage", showTheSwitch);
document.addEventListener("pointerdown", () => audio?.resume());
document.addEventListener("page:changed", announceWhatIsNew);
setInterval(() => isOn() && isAnEmergency() && ring(), SECONDS_BETWEEN_SIRENS * 1000);
showTheSwitch();
announceWhatIsNew();
