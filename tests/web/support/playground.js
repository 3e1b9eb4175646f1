import { AxeBuilder } from '@axe-core/playwright';
import assert from 'node:assert/strict';

// Chromium itself logs each refusal by the API. No script can prevent that.
const REFUSAL = /^Failed to load resource: the server responded with a status of 4/;

/** The playground in a tab of its own, as a person works it. */
export class Playground {
  /** Console errors, uncaught exceptions and requests to other origins. */
  faults = [];

  static async open(browser, url, { expectsRefusals = false, ...contextOptions } = {}) {
    const context = await browser.newContext(contextOptions);
    const playground = new Playground(await context.newPage(), url, expectsRefusals);
    await playground.page.goto(url);
    await playground.settled();
    return playground;
  }

  constructor(page, url, expectsRefusals) {
    this.page = page;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !(expectsRefusals && REFUSAL.test(message.text()))) {
        this.faults.push(message.text());
      }
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) {
        this.faults.push(request.url());
      }
    });
  }

  async settled() {
    await this.page.locator('#stage[aria-busy="false"]').waitFor();
  }

  field(name) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  tile(cell) {
    return this.page.locator(`[data-cell="${cell}"]`);
  }

  text(id) {
    return this.page.locator(`#${id}`).textContent();
  }

  async json() {
    return JSON.parse(await this.text('json'));
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.settled();
  }

  async select(name, option) {
    await this.page.getByRole('combobox', { name }).selectOption({ label: option });
    await this.settled();
  }

  async check(label) {
    await this.page.getByLabel(label, { exact: true }).check();
    await this.settled();
  }

  async place(tool, ...cells) {
    await this.page.getByRole('radio', { name: tool, exact: true }).check();
    for (const cell of cells) {
      await this.tile(cell).click();
      await this.settled();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  async assertAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    const findings = violations.map(({ id, nodes }) => `${id}: ${nodes.map((at) => at.target)}`);
    assert.deepEqual(findings, []);
  }
}
