import { AxeBuilder } from '@axe-core/playwright';
import assert from 'node:assert/strict';

// Chromium itself logs each call that fails. No script can prevent that.
export const REFUSALS = /^Failed to load resource: the server responded with a status of 4/;
export const OUTAGES = /^Failed to load resource: (net::ERR_|.* status of (429|50[0234]))/;

// Once the page has loaded, it only asks questions. A long one is a POST, with no query to match.
const QUESTION_CALLS = '**';

/** The playground in a tab, as a person works it. Each action waits for its answer. */
export class Playground {
  /** Console errors, uncaught exceptions and requests to anywhere else. */
  faults = [];
  /** Console errors that the test provokes. */
  expected;
  #isHeld = false;

  constructor(page, home) {
    this.page = page;
    this.home = home;
    page.setDefaultTimeout(20000);
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => {
      if (message.type() === 'error' && !this.expected?.test(message.text())) {
        this.faults.push(`${message.text()} ${message.location().url}`);
      }
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(home)) {
        this.faults.push(request.url());
      }
    });
  }

  /** Lets every call through again, also after a test that failed while it held them. */
  async reset(expected) {
    this.#isHeld = false;
    await this.page.unrouteAll({ behavior: 'ignoreErrors' });
    Object.assign(this, { expected, faults: [] });
  }

  /** Loads the page afresh, even if only the hash differs. */
  async open(hash = '') {
    await this.page.goto('about:blank');
    await this.follow(hash);
  }

  /** Follows a link within the page. */
  async follow(hash) {
    await this.page.goto(this.home + hash);
    await this.settled();
  }

  async settled() {
    if (!this.#isHeld) {
      await this.page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
    }
  }

  /** Keeps every question from the server until the returned function is called. */
  async holdAnswers() {
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    await this.page.route(QUESTION_CALLS, (route) => gate.then(() => route.continue()));
    this.#isHeld = true;
    return async () => {
      this.#isHeld = false;
      open();
      await this.page.unrouteAll({ behavior: 'wait' });
      await this.settled();
    };
  }

  /** Runs steps while no call reaches keima, and then waits for the page to catch up. */
  async withoutServer(steps) {
    await this.page.route(QUESTION_CALLS, (route) => route.abort());
    this.#isHeld = true;
    await steps();
    this.#isHeld = false;
    await this.page.unrouteAll({ behavior: 'wait' });
    await this.settled();
  }

  field(label) {
    return this.page.locator(`label:has(> span:text-is("${label}")) > :not(span)`);
  }

  value(label) {
    return this.field(label).inputValue();
  }

  text(id) {
    return this.page.locator(`#${id}`).textContent();
  }

  async json() {
    return JSON.parse(await this.text('json'));
  }

  async says(sentence) {
    const check = sentence instanceof RegExp ? assert.match : assert.equal;
    check(await this.text('summary'), sentence);
  }

  count(selector) {
    return this.page.locator(`#board ${selector}`).count();
  }

  /** The middle of the first match on the board, in the window's pixels. */
  middleOf(selector) {
    return this.page.evaluate((wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }, selector);
  }

  placeOf(cell) {
    return this.middleOf(`[data-cell="${cell}"]`);
  }

  #placesOf(cellsOrPoints) {
    return Promise.all(cellsOrPoints.map((at) => (Array.isArray(at) ? at : this.placeOf(at))));
  }

  /** The cells on which the matching parts of the picture are seen, in the order of their names. */
  cellsUnder(selector) {
    return this.page.locator(`#board ${selector}`).evaluateAll((parts) => {
      const cells = parts.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).dataset.cell;
      });
      return cells.sort();
    });
  }

  /** The cell on which the piece that moves is seen. */
  async moverCell() {
    return (await this.cellsUnder('.mover'))[0];
  }

  async type(label, text) {
    await this.page.locator('#puzzle details').evaluate((details) => (details.open = true));
    await this.field(label).fill(text);
    await this.settled();
  }

  async select(label, option) {
    await this.field(label).selectOption(option);
    await this.settled();
  }

  async check(label) {
    await this.page.getByLabel(label, { exact: true }).check();
    await this.settled();
  }

  async push(name) {
    await this.page.getByRole('button', { name, exact: true }).click();
    await this.settled();
  }

  async click(...cells) {
    for (const cell of cells) {
      await this.page.mouse.click(...(await this.placeOf(cell)));
      await this.settled();
    }
  }

  /** In one jump, between cells or points of the window. */
  async drag(...ends) {
    const [from, to] = await this.#placesOf(ends);
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to);
    await this.page.mouse.up();
    await this.settled();
  }

  /** Fingers that go through lists of cells or points, with one entry in each for each finger. */
  async touch(...stages) {
    const screen = await this.page.context().newCDPSession(this.page);
    const places = await Promise.all(stages.map((stage) => this.#placesOf(stage)));
    for (const [i, points] of places.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      const type = i === 0 ? 'touchStart' : 'touchMove';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await this.settled();
  }

  /** With the keyboard, wherever the focus is. */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    const address = this.page.url();
    await this.page.keyboard.press('ControlOrMeta+v');
    await this.page.waitForURL((url) => url.href !== address);
    await this.settled();
  }

  /** Leaves the dialog open if the text does not set up the board. */
  async submitInDialog(text, legend) {
    await this.push('Paste a FEN, PGN or drawing…');
    await this.field('FEN, PGN or drawing').fill(text);
    if (legend !== undefined) {
      await this.field('Legend').fill(legend);
    }
    await this.push('Set up the board');
  }

  async pasteInDialog(text, legend) {
    await this.submitInDialog(text, legend);
    await this.page.locator('#paste-dialog').waitFor({ state: 'hidden' });
    await this.settled();
  }

  /** What a button puts on the clipboard. */
  async copiedBy(name) {
    await this.push(name);
    await this.page.getByText('Copied').waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  isShown(button) {
    return this.page.getByRole('button', { name: button, exact: true }).isVisible();
  }

  /** The moves that are listed for a game or a try. */
  score() {
    return this.page.locator('#score li').allTextContents();
  }

  /** The fields of the puzzle that its link holds. */
  async link() {
    const hash = await this.page.evaluate(() => location.hash);
    return Object.fromEntries(new URLSearchParams(hash.slice(1)));
  }

  /** The cells of the pieces that match, in the order of their names. */
  async cellsOf(selector) {
    const pieces = this.page.locator(`#board .piece${selector}`);
    return (await pieces.evaluateAll((all) => all.map(({ dataset }) => dataset.on))).sort();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  async back() {
    await this.page.goBack();
    await this.settled();
  }

  async assertAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const findings = violations.map(({ id, nodes }) => `${id}: ${nodes.map((at) => at.target)}`);
    assert.deepEqual(findings, []);
  }
}
