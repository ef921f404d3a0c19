import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';

const PROGRAM = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
export const PHONE = { width: 360, height: 740 };

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? candidates.find(existsSync);
  if (!found) throw new Error('The browser tests need chromium on PATH, or its path in CHROMIUM_PATH.');
  return found;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
}

/** Runs `merels demo` as a user would, in a process group of its own like a terminal's. */
export async function startDemo(options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  const child = spawn(process.execPath, [PROGRAM, 'demo'], { ...options, detached: true });
  const closed = once(child, 'close');
  process.once('exit', () => child.kill());
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.once('data', (text) => resolve(String(text).match(/http:\S+/)?.[0] ?? ''));
    closed.then(() => reject(new Error(`The demo ended early: ${errors}`)));
  });
  const group = -Number(child.pid);
  async function pressCtrlC() {
    if (child.exitCode === null) process.kill(group, 'SIGINT');
    return (await closed)[0];
  }
  return { url, group, errors: () => errors, pressCtrlC };
}

/** The page on a phone, and what a player does on it. */
export async function openChat(browser: Browser, url: string, options: Parameters<Browser['newPage']>[0] = {}) {
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, ...options });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  const line = page.getByRole('combobox', { name: 'Command' });
  await page.getByPlaceholder('Type / as').waitFor();
  return {
    page,
    errors,
    line,
    messages: page.getByRole('article'),
    async playAs(name: string) {
      await page.getByRole('group', { name: 'Play as' }).getByRole('button', { name }).tap();
      await page.getByPlaceholder(`Type / as ${name}`).waitFor();
    },
    async goTo(name: string) {
      await page.locator('#place').tap();
      await page.getByRole('navigation').getByRole('link', { name }).last().tap();
      await page.locator('#place').getByText(name).waitFor();
    },
    async type(text: string) {
      await line.fill(text);
      await answered(page, () => line.press('Enter'));
    },
    /** Taps the newest button with this label. */
    tap: (name: string) =>
      answered(page, () => page.getByRole('log').getByRole('button', { name, exact: true }).last().tap()),
  };
}

/** Does something, and waits until the bot's answer is on the screen. */
async function answered(page: Page, act: () => Promise<void>) {
  const before = await page.getByRole('log').innerHTML();
  const sent = page.waitForResponse((each) => /"kind":"(command|press)"/.test(each.request().postData() ?? ''));
  const [response] = await Promise.all([sent, act()]);
  const { messageId } = await response.json();
  if (!messageId) return;
  await page.locator(`#message-${messageId}`).waitFor();
  await page.waitForFunction(
    (html) => !document.querySelector('[aria-busy]') && document.getElementById('log')?.innerHTML !== html,
    before,
  );
}
