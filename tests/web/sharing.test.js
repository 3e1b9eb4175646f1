// Taking a puzzle out of the playground.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { browserFlows } from './support/flows.js';

const { flow } = await browserFlows();

async function saved(tab, button) {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.push(button)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The size of an image file, and its colour at a point that is given as shares of that size. */
function lookAt(tab, type, { bytes }, point) {
  const look = async ([source, [x, y]]) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { width, colour: [...context.getImageData(x * width, y * height, 1, 1).data] };
  };
  return tab.page.evaluate(look, [`data:${type};base64,${bytes.toString('base64')}`, point]);
}

flow('the copied link opens the same puzzle', {}, async (tab) => {
  await tab.click('a1', 'h8');
  assert.equal(await tab.copiedBy('Copy link'), `${tab.home}#shape=square&from=a1&to=h8`);
});

flow('a link gives no solution away, unless that is asked for', { hash: '#to=c3' }, async (tab) => {
  const alone = `${tab.home}#shape=square&to=c3&try=true`;
  assert.equal(await tab.copiedBy('Copy as a puzzle'), alone);
  await tab.push('Try it yourself');
  await tab.click('c3');
  assert.equal(await tab.copiedBy('Copy with my moves'), `${alone}&tried=c3`);
  assert.equal(await tab.copiedBy('Copy link'), alone);
});

flow('a link is shown where the clipboard is out of reach', { hash: '#to=h8' }, async (tab) => {
  await tab.page.evaluate(() => Object.defineProperty(navigator, 'clipboard', {}));
  await tab.push('Copy link');
  const selected = await tab.page.evaluate(() => getSelection().toString());
  assert.equal(selected, `${tab.home}#shape=square&to=h8`);
});

flow('the picture is saved as it is seen, in SVG and PNG', {
  hash: '#board=3&piece=rook&side=black&from=a2&to=b2',
}, async (tab) => {
  const middle = [0.5, 0.5];
  await tab.push('Go to the end');
  const [svg, png] = [await saved(tab, 'Save SVG'), await saved(tab, 'Save PNG')];
  assert.deepEqual([svg.name, png.name], ['keima-path.svg', 'keima-path.png']);
  const drawn = await lookAt(tab, 'image/svg+xml', svg, middle);
  assert.ok(Math.max(...drawn.colour.slice(0, 3)) < 80, `no black rook is in ${drawn.colour}`);
  const doubled = { ...drawn, width: 2 * drawn.width };
  assert.deepEqual(await lookAt(tab, 'image/png', png, middle), doubled);
});
