// @ts-check
// The players' page. All text from the game is put in as text, and never as HTML.

/** @typedef {[number, number]} Point */
/** @typedef {["heading" | "plain" | "aloud" | "alarm" | "bullet", string]} Words */
/** @typedef {{kind: "note", id: number, at: Point, number: string, who: string, text: string}} Note */
/** @typedef {{kind: "image", frame: [number, number, number, number], path: string, is_under: boolean}} Picture */
/**
 * @typedef {Note | Picture
 * | {kind: "head", region: string, party: string, date: string, weather: string, stores: string}
 * | {kind: "party", at: Point}
 * | {kind: "name", at: Point, name: string, is_a_site: boolean}
 * | {kind: "day", order: number, heading: string, words: Words[]}
 * | {kind: "handout", order: number, title: string, words: Words[], path: string | null}
 * | {kind: "recap", words: Words[]}
 * | {kind: "marking", is_allowed: boolean}
 * | {kind: "pointer", at: Point, who: string, serial: number}} Item
 */
/** @typedef {{at: Point, number: string, title: string, words: Words[]}} HexCard */

const SCALES = { least: 0.3, most: 3 };
const MARGIN_PIXELS = 200;
const TAP_PIXELS = 8;
const SILENCE_MS = 16000;
const RETRY_MS = 1000;

/** @type {Map<string, Item>} */
const items = new Map();
/** What stands on the map for each item that is in view. @type {Map<string, {item: Item, node: HTMLElement}>} */
const drawn = new Map();
const camera = { x: 0, y: 0, scale: 1, follows: true };
/** @type {HexCard | undefined} */
let chosen;

/** It shows the server which notes this browser has pinned. @type {string} */
const key = (localStorage.key_of_notes ??= crypto.getRandomValues(new Uint32Array(4)).join());

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = id => /** @type {HTMLInputElement} */ (byId(id));
const map = byId("map");

/** @param {string} tag @param {string} text @param {string} [className] @returns {HTMLElement} */
function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @param {Words[]} all @returns {HTMLElement[]} */
const paragraphs = all => all.map(([style, text]) => element(style === "heading" ? "h3" : "p", text, style));

/** @template {Item["kind"]} K @param {K} kind @returns {Extract<Item, {kind: K}>[]} */
const allOf = kind => /** @type {any[]} */ ([...items.values()].filter(item => item.kind === kind));

/** @param {HTMLElement} node @param {number[]} at */
function put(node, [x, y]) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
}

/** A picture that is there already keeps its old look until the new one has come. @param {Item} item @param {HTMLElement} [old] */
function nodeFor(item, old) {
  if (item.kind === "image") {
    const image = /** @type {HTMLImageElement} */ (old ?? element("img", "", item.is_under ? "under" : ""));
    put(image, item.frame);
    Object.assign(image.style, { width: `${item.frame[2]}px`, height: `${item.frame[3]}px` });
    image.onerror = () => setTimeout(() => image.isConnected && image.setAttribute("src", image.getAttribute("src") ?? ""), 3 * RETRY_MS);
    return Object.assign(image, { alt: "", src: item.path });
  }
  const node =
    item.kind === "party" ? old ?? element("div", "⚑", "party")
    : item.kind === "name" ? element("div", item.name, item.is_a_site ? "name" : "name label")
    : item.kind === "pointer" ? element("div", item.who, "pointer")
    : element("div", "✎", "note");
  if ("at" in item) put(node, item.at);
  return node;
}

/** Only what is in view is put on the page, since a large map has thousands of items. */
function drawMap() {
  const { width, height } = map.getBoundingClientRect();
  byId("land").style.transform = `translate(${width / 2}px, ${height / 2}px) scale(${camera.scale}) translate(${-camera.x}px, ${-camera.y}px)`;
  const [across, down] = [width, height].map(side => (side / 2 + MARGIN_PIXELS) / camera.scale);
  /** @param {Item} item */
  const isInView = item => {
    const [x, y, w = 0, h = 0] = "frame" in item ? item.frame : "at" in item ? item.at : [Infinity, 0];
    return x < camera.x + across && x + w > camera.x - across && y < camera.y + down && y + h > camera.y - down;
  };
  for (const [name, { node }] of drawn) {
    const item = items.get(name);
    if (!item || (item.kind !== "pointer" && !isInView(item))) {
      node.remove();
      drawn.delete(name);
    }
  }
  for (const [name, item] of items) {
    const old = drawn.get(name);
    if (old?.item === item || !isInView(item)) continue;
    const node = nodeFor(item, old?.node);
    if (node !== old?.node) {
      old?.node.remove();
      byId(item.kind === "image" ? "images" : "signs").append(node);
    }
    drawn.set(name, { item, node });
  }
}

/** @param {Point} at */
function lookAt([x, y]) {
  Object.assign(camera, { x, y });
  drawMap();
}

/** @param {object} mark @returns {Promise<boolean>} */
async function send(mark) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(mark) };
  const answer = await fetch("mark", request).catch(() => undefined);
  byId("refusal").textContent =
    !answer ? "The GM's computer does not answer." : answer.ok ? "" : answer.status === 413 ? "That note is far too long." : await answer.text();
  return answer?.ok ?? false;
}

/** @param {Note} note */
function noteRow(note) {
  const row = element("div", "", "pinned");
  const go = Object.assign(element("button", note.number), { onclick: () => { camera.follows = false; lookAt(note.at); } });
  const remove = Object.assign(element("button", "×"), { ariaLabel: "Take it down", onclick: () => send({ unpin: { id: note.id, key } }) });
  row.append(go, element("p", note.who ? `${note.who}: ${note.text}` : note.text));
  if (allOf("marking")[0]?.is_allowed && note.who === field("who").value.trim()) row.append(remove);
  return row;
}

/** @param {string} id @param {HTMLElement[]} nodes @param {string} ifNone */
function fill(id, nodes, ifNone) {
  byId(id).replaceChildren(...(nodes.length ? nodes : [element("p", ifNone, "faint")]));
}

function drawNotes() {
  const notes = allOf("note").sort((a, b) => b.id - a.id);
  fill("notes", notes.map(noteRow), "Nobody has pinned a note. Tap a hex to pin one.");
  byId("pinned").replaceChildren(...notes.filter(note => note.number === chosen?.number).map(noteRow));
  byId("marking").hidden = !chosen || !allOf("marking")[0]?.is_allowed;
}

/** @param {Set<Item["kind"]>} kinds These have changed. */
function drawPanels(kinds) {
  for (const head of kinds.has("head") ? allOf("head") : []) {
    document.title = byId("region").textContent = head.party ? `${head.party} in ${head.region}` : head.region;
    for (const id of /** @type {const} */ (["date", "weather", "stores"])) byId(id).textContent = head[id];
  }
  if (kinds.has("day")) {
    const days = allOf("day").sort((a, b) => a.order - b.order);
    fill("story", days.flatMap(day => [element("h2", day.heading), ...paragraphs(day.words)]), "Nothing has happened yet.");
    byId("story").scrollTop = byId("story").scrollHeight;
  }
  if (kinds.has("handout")) {
    const nodes = allOf("handout").sort((a, b) => b.order - a.order).flatMap(({ title, words, path }) => [
      element("h2", title),
      ...(path ? [Object.assign(new Image(), { src: path, alt: title })] : []),
      ...paragraphs(words),
    ]);
    fill("handouts", nodes, "The GM has handed out nothing yet.");
  }
  if (kinds.has("recap")) fill("recap", allOf("recap").flatMap(recap => paragraphs(recap.words)), "A recap comes when an evening ends.");
  if (kinds.has("note") || kinds.has("marking")) drawNotes();
}

/** @param {string} tab */
const tabButton = tab => /** @type {HTMLElement} */ (document.querySelector(`[data-tab=${tab}]`));

/** @param {string} wanted */
function openTab(wanted) {
  for (const section of document.querySelectorAll("section")) {
    section.hidden = section.id !== wanted;
    tabButton(section.id).ariaPressed = String(!section.hidden);
  }
  tabButton(wanted).classList.remove("fresh");
  if (wanted === "story") byId("story").scrollTop = byId("story").scrollHeight;
}

/** @param {Record<string, Item | null>} changes @param {boolean} isAll */
function take(changes, isAll) {
  /** @type {Set<Item["kind"]>} */
  const kinds = new Set(isAll ? ["day", "handout", "recap", "note"] : []);
  if (isAll) items.clear();
  for (const [name, item] of Object.entries(changes)) {
    const either = item ?? items.get(name);
    if (either) kinds.add(either.kind);
    if (item) items.set(name, item);
    else items.delete(name);
  }
  for (const [kind, tab] of /** @type {const} */ ([["day", "story"], ["note", "notes"], ["handout", "handouts"], ["recap", "recap"]])) {
    if (!isAll && kinds.has(kind) && byId(tab).hidden) tabButton(tab).classList.add("fresh");
  }
  drawPanels(kinds);
  const [party] = allOf("party");
  if (party && camera.follows) lookAt(party.at);
  else drawMap();
}

/** Each connection begins with everything, so a page that has been away catches up. */
function connect() {
  const source = new EventSource("events");
  let timer = 0;
  async function retry() {
    source.close();
    clearTimeout(timer);
    const answer = await fetch(".", { method: "HEAD", signal: AbortSignal.timeout(SILENCE_MS) }).catch(() => undefined);
    const isRefused = answer?.status === 403;
    byId("trouble").textContent = isRefused ? "The GM has changed the address. Ask for the new one." : "Connecting…";
    if (!isRefused) setTimeout(connect, RETRY_MS);
  }
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }
  heard();
  source.onerror = retry;
  source.addEventListener("beat", heard);
  for (const name of ["all", "changes"]) {
    source.addEventListener(name, event => {
      heard();
      byId("trouble").textContent = "";
      take(JSON.parse(event.data), name === "all");
    });
  }
}

/** @param {{clientX: number, clientY: number}} event @returns {Point} */
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = map.getBoundingClientRect();
  return [camera.x + (clientX - left - width / 2) / camera.scale, camera.y + (clientY - top - height / 2) / camera.scale];
}

/** @param {number} factor @param {Point} [fixed] */
function zoom(factor, [x, y] = [camera.x, camera.y]) {
  const scale = Math.min(SCALES.most, Math.max(SCALES.least, camera.scale * factor));
  const share = camera.scale / scale;
  camera.scale = scale;
  lookAt([x + (camera.x - x) * share, y + (camera.y - y) * share]);
}

/** @param {Point} at */
async function choose([x, y]) {
  const answer = await fetch(`hex?x=${x.toFixed(0)}&y=${y.toFixed(0)}`).catch(() => undefined);
  if (!answer?.ok) return;
  const card = (chosen = /** @type {HexCard} */ (await answer.json()));
  byId("card").replaceChildren(element("h2", `${card.number} ${card.title}`), ...paragraphs(card.words));
  byId("refusal").textContent = "";
  byId("chosen").hidden = false;
  put(byId("chosen"), card.at);
  drawNotes();
  openTab("hex");
}

/** @type {Map<number, PointerEvent>} */
const fingers = new Map();
let dragged = 0;
map.addEventListener("pointerdown", event => {
  if (event.target instanceof HTMLButtonElement) return;
  map.setPointerCapture(event.pointerId);
  dragged = fingers.size ? Infinity : 0;
  fingers.set(event.pointerId, event);
});
map.addEventListener("pointermove", event => {
  const last = fingers.get(event.pointerId);
  if (!last) return;
  const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const other = [...fingers.values()].find(finger => finger !== last);
  fingers.set(event.pointerId, event);
  dragged += Math.hypot(across, down);
  if (dragged > TAP_PIXELS) camera.follows = false;
  if (!other) return lookAt([camera.x - across / camera.scale, camera.y - down / camera.scale]);
  const [now, before] = [event, last].map(finger => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) + 1);
  zoom(now / before, pointOf(other));
});
map.addEventListener("pointercancel", event => fingers.delete(event.pointerId));
map.addEventListener("pointerup", event => fingers.delete(event.pointerId) && dragged <= TAP_PIXELS && choose(pointOf(event)));
map.addEventListener("wheel", event => { event.preventDefault(); zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, pointOf(event)); }, { passive: false });
byId("closer").onclick = () => zoom(1.4);
byId("farther").onclick = () => zoom(1 / 1.4);
byId("home").onclick = () => { camera.follows = true; allOf("party").forEach(party => lookAt(party.at)); };
new ResizeObserver(drawMap).observe(map);

for (const section of document.querySelectorAll("section")) tabButton(section.id).onclick = () => openTab(section.id);
byId("point").onclick = () => chosen && send({ point: { at: chosen.at, who: field("who").value } });
byId("marking").onsubmit = async event => {
  event.preventDefault();
  if (chosen && await send({ pin: { at: chosen.at, who: field("who").value, text: field("note").value, key } })) field("note").value = "";
};
field("who").value = localStorage.name ?? "";
field("who").addEventListener("input", () => { localStorage.name = field("who").value; });
connect();
