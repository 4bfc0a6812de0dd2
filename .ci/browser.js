"use strict";
// Drives headless Chromium through its DevTools pipe, so that a check uses a page with real clicks, touches and keys.
const { deepStrictEqual } = require("node:assert");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { writeFileSync } = require("node:fs");
const { join, resolve } = require("node:path");

const SCREENS = {
  desktop: { width: 1280, height: 800, deviceScaleFactor: 1, mobile: false },
  phone: { width: 360, height: 660, deviceScaleFactor: 2, mobile: true },
};
const KEY_CODES = { Tab: 9, Enter: 13, Escape: 27, " ": 32 };

class Page {
  faults = [];
  #browser = spawn(join(__dirname, "browse"), ["--remote-debugging-pipe"], { stdio: ["ignore", "ignore", "inherit", "pipe", "pipe"] });
  #ended = once(this.#browser, "exit");
  #waiting = new Map();
  #sent = 0;
  #session;

  constructor(screen) {
    this.screen = screen;
    let unread = "";
    this.#browser.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      messages.forEach((message) => this.#receive(JSON.parse(message)));
    });
  }

  #receive({ id, method, params, result, error }) {
    if (method === "Runtime.exceptionThrown") this.faults.push(params.exceptionDetails.exception.description);
    if (method === "Network.requestWillBeSent" && params.type !== "Document") this.faults.push("a request for " + params.request.url);
    this.#waiting.get(id ?? method)?.({ result, error });
  }

  async #await(key) {
    const answer = new Promise((done) => this.#waiting.set(key, done));
    const { result, error } = await Promise.race([answer, this.#ended.then(() => ({ error: { message: "Chromium has ended" } }))]);
    if (error) throw new Error(error.message);
    return result;
  }

  /** Sends a command of the DevTools protocol. */
  send(method, params = {}) {
    this.#browser.stdio[3].write(JSON.stringify({ id: ++this.#sent, sessionId: this.#session, method, params }) + "\0");
    return this.#await(this.#sent);
  }

  /** Loads a file, whose name may be followed by a fragment, into a new tab. */
  async open(file) {
    this.#session = undefined;
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
    this.#session = (await this.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
    for (const domain of ["Page", "Runtime", "Network"]) await this.send(domain + ".enable");
    await this.send("Emulation.setDeviceMetricsOverride", this.screen);
    await this.send("Emulation.setTouchEmulationEnabled", { enabled: this.screen.mobile });
    await Promise.all([this.#await("Page.loadEventFired"), this.send("Page.navigate", { url: "file://" + resolve(file) })]);
  }

  async close() {
    this.#session = undefined;
    await this.send("Browser.close").catch(() => {});
    await this.#ended;
  }

  /** Calls a function in the page. Its arguments and its result travel as JSON. */
  async run(code, ...values) {
    const expression = `(${code})(...${JSON.stringify(values)})`;
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  async press(...keys) {
    for (const key of keys) {
      const event = { key, windowsVirtualKeyCode: KEY_CODES[key] };
      await this.send("Input.dispatchKeyEvent", { type: "keyDown", text: key === "Enter" ? "\r" : key.length === 1 ? key : "", ...event });
      await this.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    }
  }

  /** Presses at the first point and lets go at the last: with a finger on a phone, and otherwise with the mouse. */
  async stroke(...points) {
    const [first, ...rest] = points;
    const steps = [["touchStart", "mousePressed", first], ...rest.map((point) => ["touchMove", "mouseMoved", point]),
      ["touchEnd", "mouseReleased", points.at(-1)]];
    for (const [touch, mouse, point] of steps) {
      await (this.screen.mobile
        ? this.send("Input.dispatchTouchEvent", { type: touch, touchPoints: touch === "touchEnd" ? [] : [point] })
        : this.send("Input.dispatchMouseEvent", { type: mouse, button: "left", clickCount: 1, ...point }));
    }
    await this.run(() => new Promise(requestAnimationFrame));
  }

  /** Clicks or taps the first visible element that a selector matches. */
  async click(selector) {
    await this.stroke(await this.run((selector) => {
      const element = [...document.querySelectorAll(selector)].find((candidate) => candidate.checkVisibility());
      if (!element) throw new Error("nothing visible matches " + selector);
      element.scrollIntoView({ block: "nearest" });
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector));
  }

  /** Returns the middle of a square of the page's board. */
  square(name) {
    return this.run((name) => {
      const { x, y } = board.corner(name), point = new DOMPoint(x + 50, y + 50).matrixTransform(board.svg.getScreenCTM());
      return { x: point.x, y: point.y };
    }, name);
  }

  /** Makes a move, given in UCI, by "click" or by "drag". */
  async move(uci, how = "click") {
    await this.run(() => board.svg.scrollIntoView({ block: "nearest" }));
    const from = await this.square(uci.slice(0, 2)), to = await this.square(uci.slice(2, 4));
    if (how === "drag") {
      await this.stroke(from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to);
    } else {
      await this.stroke(from);
      await this.stroke(to);
    }
    if (uci[4]) await this.stroke(await this.square(uci[2] + (uci[3] === "8" ? "8765" : "1234")["qrbn".indexOf(uci[4])]));
  }

  async screenshot(file) {
    writeFileSync(file, (await this.send("Page.captureScreenshot")).data, "base64");
  }
}

/** Opens a file on a "desktop" or a "phone", and hands over the page. It fails if a script fails or anything is fetched. */
async function withPage(file, screen, use) {
  const page = new Page(SCREENS[screen] ?? screen);
  try {
    await page.open(file);
    await use(page);
  } finally {
    await page.close();
    deepStrictEqual(page.faults, []);
  }
}

module.exports = { withPage };
