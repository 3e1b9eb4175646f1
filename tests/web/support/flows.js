import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startChromium } from './chromium.js';
import { startKeima } from './keima.js';
import { Playground } from './playground.js';

const DESKTOP = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PERMISSIONS = ['clipboard-read', 'clipboard-write'];

/** Starts keima and a browser for one file of the playground's tests. */
export async function browserFlows() {
  const browser = await startChromium();
  let server = await startKeima();
  const keima = {
    url: server.url,
    stop: () => server.stop(),
    async restart() {
      server = await startKeima(new URL(keima.url).port);
    },
  };
  after(async () => {
    await browser.close();
    await keima.stop();
  });

  async function newTab(screen, home = `${keima.url}/`) {
    const context = await browser.newContext({ ...screen, permissions: PERMISSIONS });
    return new Playground(await context.newPage(), home);
  }
  // A new tab costs as much as most tests do.
  const sharedTab = await newTab(DESKTOP);

  /** A test on a freshly loaded page, which also fails on any fault there. */
  function flow(name, { hash, expected, screen, home, hasFakeClock }, steps) {
    test(name, async (t) => {
      let tab = sharedTab;
      if (screen || home || hasFakeClock) {
        tab = await newTab(screen ?? DESKTOP, home);
        t.after(() => tab.page.context().close());
      }
      if (hasFakeClock) {
        await tab.page.clock.install();
      }
      await tab.reset(expected);
      await tab.open(hash);
      await steps(tab);
      assert.deepEqual(tab.faults, []);
    });
  }
  return { flow, keima };
}
